"""From scores for each word to targets, for the windows that the gate let through."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from barbwatch.pipeline.outputs import DECISION, KIND_COLUMNS, KINDS, Kind
from barbwatch.pipeline.windows import Ints, starts_of

Scores = NDArray[np.float64]

# What may stand between two words of one phrase: "my boss", "self-made", "U.S", "Tom & Jerry".
_JOINT = re.compile(r"[^\S\r\n]*+(?:[&$][^\S\r\n]*+)?|[-./]")
_REFINEMENTS = 6


class Target(NamedTuple):
    start: int
    end: int
    score: float
    kind: Kind


def likeliest_words(scores: Scores, counts: Ints) -> tuple[NDArray[np.bool_], Scores]:
    """In each run of `counts` words, the choice with the best expected Dice, and that Dice.

    The best set is the words that score above half of its own Dice, so it is never empty and there
    is no threshold to tune. Starting from all words, a few rounds of that rule settle on it.
    """
    starts = starts_of(counts)
    expected_size = np.add.reduceat(scores, starts)
    chosen = np.ones(len(scores), bool)
    for _ in range(_REFINEMENTS):
        overlap = np.add.reduceat(scores * chosen, starts)
        dice = 2 * overlap / (np.add.reduceat(chosen, starts, dtype=np.int64) + expected_size)
        chosen = scores >= np.repeat(dice / 2, counts)
    return chosen, dice


def extract(
    texts: Sequence[str],
    post_of_word: Ints,
    spans: Ints,
    columns: Scores,
    counts: Ints,
    weakest: float = 0,
) -> Iterator[tuple[int, Target]]:
    """Yield each target with its post's index. `columns` is the word head's output, by word.

    Phrases are often rivals, of which only one is meant. So a phrase is dropped if it scores less
    than `weakest` times the best one of its window.
    """
    chosen = np.flatnonzero(likeliest_words(columns[:, DECISION], counts)[0])
    posts = post_of_word[chosen].tolist()
    starts, ends = spans[chosen].T.tolist()
    firsts = [
        word
        for word, post in enumerate(posts)
        if word == 0
        or post != posts[word - 1]
        or not _JOINT.fullmatch(texts[post], ends[word - 1], starts[word])
    ]
    sizes = np.diff(firsts, append=len(posts))
    means = np.add.reduceat(columns[chosen], firsts) / sizes[:, None]
    scores = means[:, DECISION].round(3).tolist()
    kinds = means[:, KIND_COLUMNS].argmax(axis=1).tolist()
    window = np.searchsorted(np.cumsum(counts), chosen[firsts], side="right")
    best = np.zeros(len(counts))
    np.maximum.at(best, window, means[:, DECISION])
    strong = (means[:, DECISION] >= weakest * best[window]).tolist()
    phrases = zip(firsts, sizes.tolist(), scores, kinds, strict=True)
    for first, size, score, kind in compress(phrases, strong):
        yield posts[first], Target(starts[first], ends[first + size - 1], score, KINDS[kind])
