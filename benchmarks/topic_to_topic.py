"""`make bench-kafka`: a Redis in trouble, two workers, and a backlog of a million."""

import json
import os
import re
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.outsider import Outsider
from benchmarks.posts import distinct_posts, table
from deploy.local.processes import wait_for
from deploy.local.servers import Kafka, Redis
from deploy.local.stack import Daemon, Stack

Posts = Sequence[dict[str, Any]]
_POSTS = 20_000
_BACKLOG = 1_000_000


class Drained(NamedTuple):
    rate: float
    hits: float
    """The share of posts that the cache had."""
    answers: dict[str, Any]
    megabytes: float


def peak_megabytes(pid: int) -> float:
    """The most that a process has held so far, or 0 once it has ended."""
    peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    return int(peak[1]) * 1024 / 1e6 if peak else 0


class Bench:
    """Real servers, and ways to time a worker on them."""

    def __init__(self, kafka: Kafka, folder: Path, outsider: Outsider) -> None:
        self.kafka, self.folder, self.outsider = kafka, folder, outsider

    def stack(self, **settings: Any) -> Stack:
        return Stack(self.kafka, self.folder, **settings)

    def wait_until_done(self, topic: str, group: object) -> None:
        self.outsider.wait_for_commit(topic, str(group), 900)

    def drain(self, daemon: Daemon, topic: str, group: object, records: int) -> float:
        """Records a second, from when the daemon is ready until it has committed them all."""
        began = time.perf_counter()
        self.wait_until_done(topic, group)
        seconds = time.perf_counter() - began
        daemon.wait_until_ready()
        return records / seconds

    def backlog(self, posts: Posts, **settings: Any) -> Drained:
        """A fresh worker answers posts that wait in its topic."""
        with self.stack(**settings) as stack:
            self.outsider.send_all(stack.posts, posts)
            worker = stack.worker()
            rate = self.drain(worker, stack.posts, stack.settings["group"], len(posts))
            hits = worker.metric("cache_lookups_total", result="hit") / len(posts)
            megabytes = peak_megabytes(worker.child.pid)
            answers = self.outsider.values(stack.annotations)
        if sorted(each["id"] for each in answers) != sorted(post["id"] for post in posts):
            sys.exit("not every post was answered exactly once")
        by_id = {each["id"]: each | {"source": None} for each in answers}
        return Drained(rate, hits, by_id, megabytes)

    def paced(self, stack: Stack, posts: Posts, rate: float, topic: str) -> list[tuple[float, Any]]:
        """Send at a steady rate. Returns each record of `topic`, with when it was read."""
        seen = []
        with closing(self.outsider.consumer(topic)) as consumer:
            began, sent = time.time(), 0
            while time.time() < began + len(posts) / rate + 2:
                due = min(len(posts), int((time.time() - began) * rate))
                for post in posts[sent:due]:
                    self.outsider.send(stack.posts, post)
                sent = due
                messages = consumer.consume(1000, 0.005)
                seen += [(time.time(), each.value()) for each in messages if not each.error()]
        self.outsider.flush()
        return [(read_at, json.loads(value)) for read_at, value in seen]

    def latency(self, posts: Posts, rate: float) -> str:
        """From a fresh worker's very first post on."""
        with Redis(self.folder) as cache, self.stack(redis_url=cache.url) as stack:
            stack.worker()
            seen = self.paced(stack, posts, rate, stack.annotations)
        delays = [read_at - each["source"]["timestamp_ms"] / 1000 for read_at, each in seen]
        return f"Topic to topic at {rate:,.0f} posts a second, cold cache: {percentiles(delays)}"


@contextmanager
def servers() -> Iterator[Bench]:
    with (
        TemporaryDirectory(prefix="barbwatch-") as name,
        Kafka(Path(name)) as kafka,
        closing(Outsider(kafka.address)) as outsider,
    ):
        yield Bench(kafka, Path(name), outsider)


def percentiles(seconds: Sequence[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms"


def _rates(bench: Bench, cache: Redis, posts: Posts) -> None:
    bench.backlog(posts[:3000])  # the broker's first requests are slow
    runs = {"no Redis": bench.backlog(posts)}
    with cache.client() as client:
        client.config_set("maxmemory-policy", "noeviction", "maxmemory", 1)
        runs["Redis full"] = bench.backlog(posts, redis_url=cache.url)
    cache.freeze()
    runs["Redis frozen"] = bench.backlog(posts, redis_url=cache.url)
    cache.kill()
    runs["Redis killed"] = bench.backlog(posts, redis_url=cache.url)
    cache.start()
    runs["cold cache"] = bench.backlog(posts, redis_url=cache.url)
    runs["second pass, by a new worker"] = bench.backlog(posts, redis_url=cache.url)
    base, _, expected, _ = runs["no Redis"]
    table(
        ["", "posts a second", "ratio", "cache hits", "annotations equal to the first row's"],
        [
            [
                name,
                f"{rate:,.0f}",
                f"{rate / base:.2f}",
                f"{hits:.0%}",
                f"{sum(answers[key] == expected[key] for key in expected):,}",
            ]
            for name, (rate, hits, answers, _) in runs.items()
        ],
    )


def _scaling(bench: Bench, posts: Posts) -> None:
    """The workers have their partitions before the clock starts, so no rebalance is timed."""
    rates = []
    for count in (1, 2):
        with Redis(bench.folder) as cache, bench.stack(redis_url=cache.url) as stack:
            cores = sorted(os.sched_getaffinity(0))[:count]
            workers = [stack.worker(prefix=["taskset", "-c", str(core)]) for core in cores]
            wait_for(partial(_share_evenly, workers), "the rebalance")
            began = time.perf_counter()
            bench.outsider.send_all(stack.posts, posts)
            bench.wait_until_done(stack.posts, stack.settings["group"])
            rates.append(len(posts) / (time.perf_counter() - began))
            with cache.client() as client:
                entry_bytes = client.info("memory")["used_memory"] / client.dbsize()
            sizes = [len(each.value()) for each in bench.outsider.read(stack.annotations)]
    table(
        ["workers, each pinned to a core", "posts a second", "ratio"],
        [[n, f"{rate:,.0f}", f"{rate / rates[0]:.2f}"] for n, rate in enumerate(rates, 1)],
    )
    print(
        f"A post takes {entry_bytes:,.0f} bytes of Redis, and its annotation "
        f"{statistics.mean(sizes):,.0f} bytes of Kafka.\n"
    )


def _share_evenly(workers: list[Daemon]) -> bool:
    shares = {len(worker.series("barbwatch_consumer_lag")) for worker in workers}
    return len(shares) == 1 and 0 not in shares


def _memory(bench: Bench, cache: Redis, posts: Posts) -> None:
    """Every post has an id and an author of its own, and one text in twenty is new."""
    backlog = (
        {
            "id": n,
            "author": f"user{n}",
            "text": posts[n % len(posts)]["text"] + f" {n}" * (n % 20 == 0),
        }
        for n in range(_BACKLOG)
    )
    with bench.stack(redis_url=cache.url) as stack:
        bench.outsider.send_all(stack.posts, backlog)
        worker, rows = stack.worker(), []
        for mark in (_BACKLOG // 10, _BACKLOG // 4, _BACKLOG // 2, _BACKLOG * 3 // 4, _BACKLOG):
            while worker.metric("posts_total") < mark:
                time.sleep(1)
            [resident] = worker.series("process_resident_memory_bytes")
            rows.append([f"{mark:,}", f"{resident / 1e6:.0f} MB"])
    table(["posts of the backlog done", "resident memory"], rows)


def main(corpora: Path) -> None:
    posts = distinct_posts(corpora, _POSTS)
    with servers() as bench, Redis(bench.folder) as cache:
        _rates(bench, cache, posts)
        _scaling(bench, posts)
        _memory(bench, cache, posts)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
