"""For whoever runs the service: is it keeping up, and if not, where does the time go?"""

from deploy.grafana.panels import (
    dashboard_json,
    graph,
    number,
    percentiles,
    quantile,
    rate,
    series,
    shares,
)

_WORKERS = 'job="barbwatch-worker"'
_BOTH = 'job=~"barbwatch-(worker|alerts)"'
_POSTS = "barbwatch_posts_total"
_LAG = "barbwatch_consumer_lag"

_NOW = [
    number("Workers", "Those that answer Prometheus.", "none", f"sum({series('up', _WORKERS)})"),
    number("Records a second", "However they ended.", "short", rate(_POSTS)),
    number("Lag", "Posts not yet read.", "short", f"sum({series(_LAG, _WORKERS)})"),
    number(
        "Latency",
        "99% of posts are published within this time of reaching the input topic.",
        "s",
        quantile(0.99, "barbwatch_end_to_end_seconds"),
    ),
]
_FLOW = [
    graph(
        "Records a second",
        "By how they ended. A replay counts again.",
        "short",
        {"{{outcome}}": rate(_POSTS, by="outcome")},
        stacked=True,
    ),
    graph(
        "Lag",
        "Records not yet read. A partition that no process holds is missing from the sum.",
        "short",
        {"{{job}}": f"sum by (job) ({series(_LAG)})"},
    ),
    graph(
        "Lag by partition",
        "One line above the rest is a hot key or a slow worker.",
        "short",
        {"{{partition}}": f"max by (partition) ({series(_LAG, _WORKERS)})"},
    ),
]
_TIME = [
    graph(
        "End to end",
        "From an input record's timestamp to its publishing.",
        "s",
        percentiles("barbwatch_end_to_end_seconds"),
    ),
    graph(
        "Latency by stage",
        "The 99th percentile of one batch's time in each of the worker's stages.",
        "s",
        {"{{stage}}": quantile(0.99, "barbwatch_stage_seconds", _WORKERS, by="stage")},
    ),
    graph(
        "Where the time goes",
        "Seconds spent in each stage, each second, over all workers and their threads.",
        "short",
        {"{{stage}}": rate("barbwatch_stage_seconds_sum", _WORKERS, by="stage")},
        stacked=True,
    ),
]
_BATCHES_AND_CACHE = [
    graph(
        "Records in a batch",
        "Batches grow with the load, until they reach batch_tokens.",
        "short",
        percentiles("barbwatch_batch_posts"),
    ),
    graph(
        "Cache look-ups",
        "A hit skips the encoder.",
        "percentunit",
        {"{{result}}": shares("barbwatch_cache_lookups_total", by="result")},
        stacked=True,
    ),
    graph(
        "Models",
        "Workers on each model and engine. There are two during a roll.",
        "none",
        {"{{model}} on {{engine}}": f"sum by (model, engine) ({series('barbwatch_model_info')})"},
        stacked=True,
    ),
]
_ERRORS = [
    graph(
        "Dead letters a second",
        "`barbwatch dead-letters list` shows each one.",
        "short",
        {"{{reason}}": rate(_POSTS, 'outcome="dead_letter"', by="reason") + " > 0"},
        stacked=True,
    ),
    graph(
        "Failed calls a second",
        "To each service that barbwatch depends on.",
        "short",
        {
            "Kafka, from {{job}}": rate("barbwatch_kafka_errors_total", by="job"),
            "cache {{operation}}": rate("barbwatch_cache_errors_total", by="operation"),
            "alert state": rate("barbwatch_alert_state_errors_total"),
            "webhook": rate("barbwatch_webhook_attempts_total", 'result!="delivered"'),
        },
    ),
    graph(
        "Prometheus alerts",
        "docs/runbook.md has a section on each.",
        "none",
        {
            "{{alertname}}, {{alertstate}}": "sum by (alertname, alertstate) ({})".format(
                series("ALERTS", 'alertname=~"Barbwatch.+"')
            )
        },
        stacked=True,
    ),
]
_RESOURCES = [
    graph(
        "CPU",
        "Cores in use.",
        "short",
        {"{{job}} {{instance}}": rate("process_cpu_seconds_total", _BOTH, by="job, instance")},
    ),
    graph(
        "Memory",
        "Resident in each process.",
        "bytes",
        {"{{job}} {{instance}}": series("process_resident_memory_bytes", _BOTH)},
    ),
    graph(
        "GPU memory",
        "Held by each worker; 0 on a CPU.",
        "bytes",
        {"{{instance}}": series("barbwatch_gpu_memory_bytes")},
    ),
    graph(
        "GPU use",
        "Empty without NVIDIA's DCGM exporter.",
        "percent",
        # Which label holds the pod's namespace depends on how the exporter is scraped.
        {
            "{{Hostname}} GPU {{gpu}}": 'DCGM_FI_DEV_GPU_UTIL{exported_namespace="$namespace"} or '
            + series("DCGM_FI_DEV_GPU_UTIL")
        },
    ),
]


def operations() -> str:
    rows = {
        "Now": _NOW,
        "Throughput and lag": _FLOW,
        "Latency": _TIME,
        "Batches, cache and models": _BATCHES_AND_CACHE,
        "Errors": _ERRORS,
        "Resources": _RESOURCES,
    }
    return dashboard_json("operations", "1h", rows)
