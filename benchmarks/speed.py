"""`make bench` and `make bench-gpu`: the peers and the product in one run, on distinct posts."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

from benchmarks import contender
from benchmarks.posts import distinct_posts, table
from benchmarks.topic_to_topic import Posts, peak_megabytes, servers
from deploy.local.servers import Redis
from deploy.local.stack import BARBWATCH

_POSTS = 50_000
_WARM_UP_POSTS = 6_000
_LONGEST_TEXT, _LONG_POSTS = 20_000, 100
_BEST_PEER = "OpenVINO, static int8"
_GPU_PEER = "transformers, float16, CUDA"
# The slow peers read fewer. The posts are in random order, so those are a fair sample.
_ON_A_CPU = {
    "transformers `pipeline`": 2_000,
    "ONNX Runtime, int8": 15_000,
    _BEST_PEER: _POSTS,
    "Python API": _POSTS,
}
_ON_A_GPU = {_GPU_PEER: _POSTS, "Python API, CUDA": _POSTS}


class Result(NamedTuple):
    name: str
    rate: float
    megabytes: float
    one_post_seconds: float | None = None


class _Finished(NamedTuple):
    output: bytes
    seconds: float
    megabytes: float


def _run(*command: object) -> _Finished:
    with TemporaryFile() as output, TemporaryFile() as errors:
        began, peak = time.perf_counter(), 0.0
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=errors)
        while process.poll() is None:
            peak = max(peak, peak_megabytes(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.05)
        seconds = time.perf_counter() - began
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(errors.read().decode())
        return _Finished(output.read(), seconds, peak)


def _contend(name: str, folder: Path, count: int) -> _Finished:
    return _run(sys.executable, "-m", contender.__name__, name, folder, count)


def _libraries(counts: dict[str, int], folder: Path) -> Iterator[Result]:
    for name, count in counts.items():
        finished = _contend(name, folder, count)
        rate, one_post = json.loads(finished.output)
        yield Result(name, rate, finished.megabytes, one_post)


def _write(path: Path, posts: Posts) -> Path:
    path.write_text("".join(json.dumps(post) + "\n" for post in posts))
    return path


def _annotate(posts: Posts, folder: Path, device: str) -> _Finished:
    """The whole process: start-up, reading and writing too."""
    finished = _run(
        BARBWATCH, "annotate", _write(folder / "input.jsonl", posts), "--device", device
    )
    if finished.output.count(b"\n") != len(posts):
        sys.exit("barbwatch annotate did not answer every post")
    return finished


def _through_kafka(posts: Posts, others: Posts) -> tuple[list[Result], str]:
    with servers() as bench, Redis(bench.folder) as cache:
        bench.backlog(others)  # the broker's first requests are slow
        runs = {"`exactly_once`": bench.backlog(posts, redis_url=cache.url, exactly_once=True)}
        with cache.client() as client:
            client.flushall()
        runs["cold cache"] = bench.backlog(posts, redis_url=cache.url)
        runs["warm cache"] = bench.backlog(posts, redis_url=cache.url)
        latency = bench.latency(posts[:30_000], runs["cold cache"].rate / 2)
    results = [Result(f"Kafka, {name}", run.rate, run.megabytes) for name, run in runs.items()]
    return results, latency


def _sizes(posts: Posts, folder: Path, device: str) -> None:
    ten = statistics.median(_annotate(posts[:10], folder, device).seconds for _ in range(3))
    joined = " ".join(post["text"] for post in posts)
    longest = [
        {"id": str(number), "text": joined[number * _LONGEST_TEXT : (number + 1) * _LONGEST_TEXT]}
        for number in range(_LONG_POSTS)
    ]
    each = (_annotate(longest, folder, device).seconds - ten) / _LONG_POSTS
    table(
        ["`barbwatch annotate`", "time"],
        [
            ["10 posts, start to exit", f"{ten:.1f} s"],
            [f"each post of {_LONGEST_TEXT:,} characters", f"{each * 1000:.0f} ms"],
        ],
    )


def _rates(results: Sequence[Result], peer: str) -> None:
    [base] = (each.rate for each in results if each.name == peer)
    table(
        ["", "posts a second", "ratio", "peak memory", "one post, median"],
        [
            [
                name,
                f"{rate:,.0f}",
                f"{rate / base:.2f}",
                f"{megabytes:,.0f} MB",
                f"{one * 1000:.1f} ms" if one else "",
            ]
            for name, rate, megabytes, one in results
        ],
    )


def main(corpora: Path, device: str) -> None:
    posts = distinct_posts(corpora, _POSTS + _WARM_UP_POSTS)
    posts, others = posts[:_POSTS], posts[_POSTS:]
    with TemporaryDirectory(prefix="barbwatch-") as name:
        folder = Path(name)
        _write(folder / contender.POSTS, posts)
        _write(folder / contender.WARM_UP, others)
        if device == "cpu":
            _contend(contender.PREPARE, folder, 0)
        results = list(_libraries(_ON_A_CPU if device == "cpu" else _ON_A_GPU, folder))
        command = _annotate(posts, folder, device)
        results.append(Result("`barbwatch annotate`", _POSTS / command.seconds, command.megabytes))
        if device == "cpu":
            topics, latency = _through_kafka(posts, others)
            _rates(results + topics, _BEST_PEER)
            print(latency, end="\n\n")
        else:
            _rates(results, _GPU_PEER)
        _sizes(posts, folder, device)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
