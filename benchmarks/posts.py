"""Real posts to measure with."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from barbwatch.training.corpora import Corpora


def distinct_posts(corpora: Path, count: int) -> list[dict[str, Any]]:
    """A seeded sample of the sarcasm and target corpora, with no text twice."""
    rows = Corpora(corpora, held_out_folds=(), languages=["en"])
    names = [name for name in rows.names if name.startswith(("sarcasm/", "target/", "load/"))]
    texts = sorted({row["text"] for name in names for row in rows.rows(name)})
    sample = random.Random(0).sample(texts, count)
    return [{"id": str(number), "text": text} for number, text in enumerate(sample)]


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    for cells in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, cells)), "|")
    print(flush=True)
