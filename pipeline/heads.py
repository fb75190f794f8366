"""The gate, the signals and the extractor: small linear heads on a batch's embeddings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from barbwatch.pipeline.bundle import HEADS, Bundle
from barbwatch.pipeline.embeddings import Embedded, window_record, word_record
from barbwatch.pipeline.extractor import Scores, Target, extract
from barbwatch.pipeline.outputs import (
    DECISION,
    EMBEDDING_SCALE,
    KIND_COLUMNS,
    KINDS,
    SIGNAL_COLUMNS,
    Kind,
)
from barbwatch.pipeline.windows import starts_of

PARENT_HEAD = "parent_head.weight"


class Reading(NamedTuple):
    """What the model makes of one text. It is INSIDE exactly when it has targets."""

    inside_score: float | None
    """None from a model that gives only signals."""
    targets: list[Target]
    outside_kind: Kind
    signals: dict[str, float]
    groups: dict[str, float]


def with_parent(own: np.ndarray, parent: np.ndarray) -> np.ndarray:
    """What the parent head reads: the parent's embedding, and how the reply's agrees with it."""
    return np.hstack((parent, own.astype(np.int32) * parent // EMBEDDING_SCALE))


class _Head:
    def __init__(self, arrays: dict[str, np.ndarray], name: str) -> None:
        # In double precision these sums are exact, whatever order a batch's shape gives them.
        self._weight = arrays[f"{name}.weight"].astype(np.float64)
        self._bias = arrays[f"{name}.bias"]

    def __call__(self, vectors: np.ndarray) -> Scores:
        # einsum keeps clear of BLAS, whose own threads would spin on the engine's cores.
        sums = np.einsum("ij,kj->ik", vectors.astype(np.float64), self._weight)
        logits: Scores = sums / EMBEDDING_SCALE + self._bias
        return logits


def _columns(logits: Scores) -> Scores:
    """Probabilities, but for the kinds, which are only ever compared and stay as logits."""
    columns: Scores = 1 / (1 + np.exp(-logits))
    columns[:, KIND_COLUMNS] = logits[:, KIND_COLUMNS]
    return columns


class Heads:
    def __init__(self, bundle: Bundle) -> None:
        arrays = bundle.arrays(HEADS)
        self._window_head = _Head(arrays, "window_head")
        self._word_head = _Head(arrays, "word_head")
        self._parent_head = _Head(arrays, "parent_head") if PARENT_HEAD in arrays else None
        self.reads_parents = self._parent_head is not None
        self._threshold = bundle.manifest.inside_threshold
        self._weakest = bundle.manifest.weakest_target
        self._outputs = bundle.manifest.outputs
        self._window_record = window_record(self._outputs)
        self._word_record = word_record(self._outputs)

    def __call__(
        self, texts: Sequence[str], embedded: Sequence[Embedded], parents: Mapping[int, Embedded]
    ) -> list[Reading | None]:
        """A reading for each text, or None for one without words. `parents` is by text's index."""
        if not texts:
            return []
        windows = np.frombuffer(b"".join(each.windows for each in embedded), self._window_record)
        words = np.frombuffer(b"".join(each.words for each in embedded), self._word_record)
        windows_per_post = np.array([len(each.windows) for each in embedded]) // windows.itemsize
        counts = windows["words"].astype(np.int64)
        post_of_window = np.repeat(np.arange(len(texts)), windows_per_post)

        logits = self._window_head(windows["vector"])
        if parents and self._parent_head:
            replies = np.isin(post_of_window, list(parents))
            openings = (parents[post].windows for post in post_of_window[replies].tolist())
            theirs = b"".join(each[: windows.itemsize] for each in openings)
            both = with_parent(
                windows["vector"][replies], np.frombuffer(theirs, self._window_record)["vector"]
            )
            logits[replies, self._outputs.column("sarcasm")] += self._parent_head(both)[:, 0]
        by_window = _columns(logits).round(3)
        by_window[counts == 0, DECISION] = 0
        # A barb anywhere in a long post counts in full: a mean would drown it.
        by_post = np.maximum.reduceat(by_window, starts_of(windows_per_post))

        targets: list[list[Target]] = [[] for _ in texts]
        inside = by_window[:, DECISION] >= self._threshold
        if inside.any():
            post_of_word = np.repeat(post_of_window[inside], counts[inside])
            words = words[np.repeat(inside, counts)]
            columns = _columns(self._word_head(words["vector"]))
            for post, target in extract(
                texts, post_of_word, words["span"], columns, counts[inside], self._weakest
            ):
                targets[post].append(target)

        signals, groups = self._outputs.signals, self._outputs.groups
        return [
            Reading(
                inside_score,
                found,
                KINDS[kind],
                dict(zip(signals, scores, strict=False)),
                dict(zip(groups, scores[len(signals) :], strict=True)),
            )
            if post.words
            else None
            for post, found, inside_score, kind, scores in zip(
                embedded,
                targets,
                by_post[:, DECISION].tolist(),
                by_post[:, KIND_COLUMNS].argmax(axis=1).tolist(),
                by_post[:, SIGNAL_COLUMNS].tolist(),
                strict=True,
            )
        ]
