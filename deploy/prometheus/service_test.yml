# promtool test rules deploy/prometheus/*_test.yml
# In each case the namespace `bad` must fire, and the others, which come close, must not.
rule_files: [rules.yml]
tests:
  - name: a job is down when no process answers, and when none is left
    interval: 1m
    input_series:
      - {series: 'up{namespace="bad", job="barbwatch-worker", instance="a"}', values: 1 0x20}
      - {series: 'up{namespace="bad", job="barbwatch-alerts", instance="a"}', values: 1 stale}
      - {series: 'up{namespace="bad", job="other", instance="a"}', values: 0x20}
      - {series: 'up{namespace="half", job="barbwatch-worker", instance="a"}', values: 0x20}
      - {series: 'up{namespace="half", job="barbwatch-worker", instance="b"}', values: 1x20}
    alert_rule_test:
      - {alertname: BarbwatchDown, eval_time: 3m}
      - alertname: BarbwatchDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: {namespace: bad, job: barbwatch-worker, severity: critical}
            exp_annotations:
              summary: No process of barbwatch-worker answers.
              runbook: docs/runbook.md#barbwatchdown
          - exp_labels: {namespace: bad, job: barbwatch-alerts, severity: critical}
            exp_annotations:
              summary: No process of barbwatch-alerts answers.
              runbook: docs/runbook.md#barbwatchdown

  - name: one stalled process shows beside a healthy one, and a restart is no stall
    interval: 1m
    input_series:
      - series: barbwatch_stage_seconds_count{namespace="bad", job="w", instance="a", stage="commit"}
        values: 0+300x5 1500x10
      - series: barbwatch_stage_seconds_count{namespace="bad", job="w", instance="b", stage="commit"}
        values: 0+300x5 0+300x10
    alert_rule_test:
      - {alertname: BarbwatchStalled, eval_time: 8m}
      - alertname: BarbwatchStalled
        eval_time: 15m
        exp_alerts:
          - exp_labels: {namespace: bad, job: w, instance: a, severity: critical}
            exp_annotations:
              summary: w at a has stopped committing.
              runbook: docs/runbook.md#barbwatchstalled

  - name: Kafka errors that go on, but not a broker's restart
    interval: 1m
    input_series:
      - {series: 'barbwatch_kafka_errors_total{namespace="bad", job="w"}', values: 0+2x15}
      - {series: 'barbwatch_kafka_errors_total{namespace="once", job="w"}', values: 0x8 5 9x6}
    alert_rule_test:
      - alertname: BarbwatchKafkaErrors
        eval_time: 13m
        exp_alerts:
          - exp_labels: {namespace: bad, job: w, severity: critical}
            exp_annotations:
              summary: w keeps going back to its last commit.
              runbook: docs/runbook.md#barbwatchkafkaerrors

  - name: lag that is large and grows, summed over partitions
    interval: 1m
    input_series:
      - {series: 'barbwatch_consumer_lag{namespace="bad", job="w", partition="0"}', values: 0+500x30}
      - {series: 'barbwatch_consumer_lag{namespace="bad", job="w", partition="1"}', values: 0+500x30}
      - {series: 'barbwatch_consumer_lag{namespace="small", job="w"}', values: 0+100x30}
      - {series: 'barbwatch_consumer_lag{namespace="shrinking", job="w"}', values: 900000-1000x30}
    alert_rule_test:
      - {alertname: BarbwatchLagGrowing, eval_time: 15m}
      - alertname: BarbwatchLagGrowing
        eval_time: 25m
        exp_alerts:
          - exp_labels: {namespace: bad, job: w, severity: warning}
            exp_annotations:
              summary: w is 25k records behind, and losing ground.
              runbook: docs/runbook.md#barbwatchlaggrowing

  - name: 2% of posts are slow, against 0.5%
    interval: 1m
    input_series:
      - {series: 'barbwatch_end_to_end_seconds_bucket{namespace="bad", le="10.0"}', values: 0+980x20}
      - {series: 'barbwatch_end_to_end_seconds_bucket{namespace="bad", le="60.0"}', values: 0+1000x20}
      - {series: 'barbwatch_end_to_end_seconds_bucket{namespace="bad", le="+Inf"}', values: 0+1000x20}
      - {series: 'barbwatch_end_to_end_seconds_bucket{namespace="few", le="10.0"}', values: 0+995x20}
      - {series: 'barbwatch_end_to_end_seconds_bucket{namespace="few", le="60.0"}', values: 0+1000x20}
      - {series: 'barbwatch_end_to_end_seconds_bucket{namespace="few", le="+Inf"}', values: 0+1000x20}
    alert_rule_test:
      - alertname: BarbwatchLatencyHigh
        eval_time: 20m
        exp_alerts:
          - exp_labels: {namespace: bad, severity: warning}
            exp_annotations:
              summary: Over 1% of posts wait more than 10 s for their annotation.
              runbook: docs/runbook.md#barbwatchlatencyhigh

  - name: dead letters need both a share and a number
    interval: 1m
    input_series:
      - {series: 'barbwatch_posts_total{namespace="bad", outcome="annotated"}', values: 0+950x15}
      - {series: 'barbwatch_posts_total{namespace="bad", outcome="dead_letter"}', values: 0+50x15}
      - {series: 'barbwatch_posts_total{namespace="busy", outcome="annotated"}', values: 0+9950x15}
      - {series: 'barbwatch_posts_total{namespace="busy", outcome="dead_letter"}', values: 0+50x15}
      - {series: 'barbwatch_posts_total{namespace="quiet", outcome="annotated"}', values: 0+1x15}
      - {series: 'barbwatch_posts_total{namespace="quiet", outcome="dead_letter"}', values: 0x7 2x7}
    alert_rule_test:
      - alertname: BarbwatchDeadLettersRising
        eval_time: 15m
        exp_alerts:
          - exp_labels: {namespace: bad, severity: warning}
            exp_annotations:
              summary: 5% of records end as dead letters.
              runbook: docs/runbook.md#barbwatchdeadlettersrising

  - name: a cache that stays down, but not one that restarts
    interval: 1m
    input_series:
      - {series: 'barbwatch_cache_errors_total{namespace="bad"}', values: 0+15x15}
      - {series: 'barbwatch_cache_errors_total{namespace="once"}', values: 0x11 15+15x3}
    alert_rule_test:
      - alertname: BarbwatchCacheDown
        eval_time: 15m
        exp_alerts:
          - exp_labels: {namespace: bad, severity: warning}
            exp_annotations:
              summary: The workers go on without their Redis cache.
              runbook: docs/runbook.md#barbwatchcachedown
