"""`make bench`: `barbwatch annotate` and the Python API against a transformers pipeline."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import barbwatch
from benchmarks.posts import distinct_posts, table
from deploy.local.stack import BARBWATCH

_POSTS = 20_000
# The peer is too slow for them all. The posts are in random order, so these are a fair sample.
_PEER_POSTS = 3_000
_PEER = "sentence-transformers/all-MiniLM-L6-v2"


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _command_seconds(posts: list[dict[str, Any]]) -> float:
    """The whole process: start-up, reading and writing too."""
    with TemporaryDirectory() as folder:
        source, output = Path(folder, "posts.jsonl"), Path(folder, "annotations.jsonl")
        source.write_text("".join(json.dumps(post) + "\n" for post in posts))
        with output.open("wb") as file:
            command = [BARBWATCH, "annotate", str(source)]
            seconds = _seconds(lambda: subprocess.run(command, stdout=file, check=True))
        if output.read_bytes().count(b"\n") != len(posts):
            sys.exit("barbwatch annotate did not answer every post")
    return seconds


def _peer_rate(texts: list[str]) -> float:
    """Text in, a score for each token out, in batches of 32. Loading is not counted."""
    import transformers

    transformers.logging.set_verbosity_error()
    peer = transformers.pipeline("token-classification", _PEER, batch_size=32, device="cpu")
    peer(texts[:64])
    return len(texts) / _seconds(lambda: peer(texts))


def main(corpora: Path) -> None:
    posts = distinct_posts(corpora, _POSTS)
    texts = [post["text"] for post in posts]
    command = _POSTS / _command_seconds(posts)
    start_up = _command_seconds(posts[:1])
    joined = " ".join(texts)
    longest = [{"id": str(n), "text": joined[n * 20_000 : (n + 1) * 20_000]} for n in range(50)]
    long_seconds = (_command_seconds(longest) - start_up) / len(longest)

    annotator = barbwatch.load()
    api = _POSTS / _seconds(lambda: annotator.annotate(texts))
    fresh = barbwatch.load()
    single = statistics.median(_seconds(lambda t=t: fresh.annotate([t])) for t in texts[:1000])  # type: ignore[misc]
    peer = _peer_rate(texts[:_PEER_POSTS])

    rates = {"transformers `pipeline`": peer, "`barbwatch annotate`": command, "Python API": api}
    table(
        ["", "posts a second", "ratio"],
        [[name, f"{rate:,.0f}", f"{rate / peer:.1f}"] for name, rate in rates.items()],
    )
    table(
        ["", "time"],
        [
            ["`barbwatch annotate`, one post, start to exit", f"{start_up:.1f} s"],
            [
                "`barbwatch annotate`, each post of 20,000 characters",
                f"{long_seconds * 1000:.0f} ms",
            ],
            ["Python API, one post, median", f"{single * 1000:.1f} ms"],
        ],
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
