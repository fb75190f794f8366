"""`make bench-alerts`: the thresholds, incidents found, false alerts, speed and delay."""

import json
import subprocess
import sys
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any

import barbwatch
from barbwatch.training.corpora import Corpora
from barbwatch.training.evaluate import MODEL_LABELLED
from benchmarks.posts import distinct_posts, table
from benchmarks.topic_to_topic import Bench, Posts, percentiles, servers
from benchmarks.traffic import SCORING_FOLD, TUNING_FOLD, Traffic, TrafficMaker
from deploy.local.servers import Redis
from deploy.local.stack import BARBWATCH

_POSTS = 100_000


def thresholds(corpora: Corpora) -> None:
    rows = [row for row in corpora.held_out(MODEL_LABELLED) if row["fold"] == TUNING_FOLD]
    signals: list[Any] = [
        each["signals"] for each in barbwatch.load().annotate(row["text"] for row in rows)
    ]
    lines = []
    for threshold in (0.15, 0.2, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9):
        line = [str(threshold)]
        for name, level in (("mockery", 1), ("hurt", 2)):
            pairs = zip(rows, signals, strict=True)
            flagged = [
                row["hurt"] >= level for row, each in pairs if each.get(name, 0) >= threshold
            ]
            positives = sum(row["hurt"] >= level for row in rows)
            precision = (
                f"{sum(flagged) / len(flagged):.2f} of {len(flagged)}" if flagged else "none"
            )
            line += [precision, f"{sum(flagged) / positives:.2f}"]
        lines.append(line)
    print(f"{len(rows)} model-labelled rows of fold {TUNING_FOLD}\n")
    table(["from", "`mockery` precision", "recall", "`hurt` precision", "recall"], lines)


def _pipe(command: list[str], records: Posts) -> list[Any]:
    lines = "".join(json.dumps(record) + "\n" for record in records).encode()
    done = subprocess.run(
        [BARBWATCH, *command, "-"], input=lines, stdout=subprocess.PIPE, check=True
    )
    return list(map(json.loads, done.stdout.splitlines()))


def _quality(traffic: Traffic, alerts: list[Any]) -> None:
    """An alert is true when most of its posts are one planted incident's."""
    found, false = set[int](), Counter[tuple[str, str]]()
    for alert in alerts:
        posts = set(alert["post_ids"])
        planted = [
            n for n, (_, ids) in enumerate(traffic.incidents) if 2 * len(ids & posts) >= len(posts)
        ]
        found.update(n for n in planted if traffic.incidents[n][0] == alert["rule"])
        if not planted:
            [(kind, _)] = Counter(traffic.kinds[post] for post in posts).most_common(1)
            false[kind, "severe" if alert["rule"] == "severe" else "other"] += 1
    rules = Counter(rule for rule, _ in traffic.incidents)
    hits = Counter(traffic.incidents[number][0] for number in found)
    rows = [[f"`{rule}`", count, hits[rule]] for rule, count in rules.items()]
    table(["rule", "planted", "found"], [*rows, ["all", rules.total(), len(found)]])
    sizes = Counter(kind for kind in traffic.kinds.values() if kind != "planted")
    table(
        ["traffic", "posts", "false alerts", "`severe` alerts"],
        [
            [kind, f"{size:,}", false[kind, "other"], false[kind, "severe"]]
            for kind, size in sizes.items()
        ],
    )


def _speed(
    bench: Bench, state: Redis, annotations: Posts, alerts: list[Any], posts: Posts
) -> float:
    worker_rate = bench.backlog(posts).rate
    # One partition keeps the file's order, so the alerts must be the backtest's very own.
    with bench.stack(partitions=1, state_redis_url=state.url, max_clock_skew_seconds=1e10) as stack:
        bench.outsider.send_all(stack.annotations, annotations)
        group = stack.settings["alerts_group"]
        rate = bench.drain(stack.alerter(), stack.annotations, group, len(annotations))
        live = bench.outsider.values(stack.alerts, len(alerts))
    if sorted(each["id"] for each in live) != sorted(each["id"] for each in alerts):
        sys.exit("the live consumer's alerts are not the backtest's")
    print(
        f"The consumer reads {rate:,.0f} annotations a second, {rate / worker_rate:.1f} times "
        f"a worker's {worker_rate:,.0f}, and raised the backtest's {len(alerts)} alerts.\n"
    )
    return worker_rate


def _delay(bench: Bench, state: Redis, posts: Posts, rate: float) -> None:
    """Every tenth post mocks an account, and each account is mocked five times."""
    mixed = [
        post
        if number % 10
        else post
        | {"text": f"@target{number // 50} wow, you really are a genius", "author": post["id"]}
        for number, post in enumerate(posts)
    ]
    with bench.stack(state_redis_url=state.url) as stack:
        stack.worker()
        stack.alerter()
        seen = bench.paced(stack, mixed, rate, stack.alerts)
    delays = [at - datetime.fromisoformat(alert["received_at"]).timestamp() for at, alert in seen]
    print(
        f"From the deciding post to its alert, over {len(delays)} alerts at {rate:,.0f} posts a "
        f"second: {percentiles(delays)}"
    )


def main(folder: Path) -> None:
    corpora = Corpora(folder, (TUNING_FOLD, SCORING_FOLD), ["en"])
    thresholds(corpora)
    traffic = TrafficMaker(corpora, SCORING_FOLD).make(_POSTS)
    annotations = _pipe(["annotate"], traffic.posts)
    alerts = _pipe(["alerts", "replay"], annotations)
    _quality(traffic, alerts)
    posts = distinct_posts(folder, 15_000)
    with servers() as bench, Redis(bench.folder, durable=True) as state:
        worker_rate = _speed(bench, state, annotations, alerts, posts)
        _delay(bench, state, posts, worker_rate / 2)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
