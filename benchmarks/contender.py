"""Times one library on a file of posts, in a process of its own so that its memory is its own."""

import json
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import barbwatch
from benchmarks import peers

WARM_UP, POSTS = "warm-up.jsonl", "posts.jsonl"
PREPARE = "prepare"
_SINGLE_POSTS = 1000

CONTENDERS: dict[str, Callable[[Path], peers.Run]] = {
    "transformers `pipeline`": peers.transformers_pipeline,
    "ONNX Runtime, int8": peers.onnx_runtime,
    "OpenVINO, static int8": peers.openvino_static,
    "Python API": lambda _: barbwatch.load(device="cpu").annotate,
    "transformers, float16, CUDA": peers.transformers_half,
    "Python API, CUDA": lambda _: barbwatch.load(device="cuda").annotate,
}


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def main(name: str, folder: Path, count: int) -> None:
    """Loading is not timed, and each contender first reads other posts."""
    others, texts = (
        [json.loads(line)["text"] for line in (folder / file).read_text().splitlines()]
        for file in (WARM_UP, POSTS)
    )
    if name == PREPARE:
        peers.prepare(folder, others[:300])
        return
    run = CONTENDERS[name](folder)
    run(others[_SINGLE_POSTS : _SINGLE_POSTS + count // 10])
    rate = count / _seconds(partial(run, texts[:count]))
    singles = others[: min(_SINGLE_POSTS, count // 10)]
    one = statistics.median(_seconds(partial(run, [text])) for text in singles)
    print(json.dumps([rate, one]))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
