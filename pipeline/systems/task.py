"""What a system predicts, and the form of its answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from barbwatch.pipeline import words
from barbwatch.pipeline.extractor import Scores, Target, extract
from barbwatch.pipeline.outputs import DECISION, KIND_COLUMNS, KINDS, WORD_COLUMNS, Kind
from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems.specs import Model, Network, Spec, TwoPhase, Vote

TaskKind = Literal["spans", "binary", "multi-label", "regression"]
Metric = Literal["dice", "accuracy", "balanced_accuracy", "f1", "macro_f1", "rmse"]

# The first paper's limit. TC-LSTM's work grows with its square.
MAX_WORDS = 250
THRESHOLD = 0.5
# These systems learn no kinds, and this one points at no account.
UNKNOWN_KIND: Kind = "thing"

_METRICS: dict[TaskKind, tuple[Metric, ...]] = {
    "spans": ("dice",),
    "binary": ("f1", "macro_f1", "accuracy", "balanced_accuracy"),
    "multi-label": ("macro_f1",),
    "regression": ("rmse",),
}


class Task(Spec):
    kind: TaskKind
    label: str = "targets"
    """The field or column that holds the label."""
    signal: str | None = None
    """The name under which a binary or regression task's score is published."""
    groups: tuple[str, ...] = ()
    """A multi-label task's classes: items of the label, or else columns of their own."""
    unless: dict[str, Any] = Field(default_factory=dict)
    """A row whose fields have these values belongs to no group."""
    scale: tuple[float, float] = (0, 1)
    """The lowest and highest label of a regression, which are published as 0 and 1."""
    metric: Metric | None = None
    """What every choice on the validation rows goes by."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.kind in ("binary", "regression") and self.signal in (None, "groups"):
            raise ValueError(f"a {self.kind} task needs a signal's name, other than 'groups'")
        if (self.kind == "multi-label") != bool(self.groups):
            raise ValueError("groups are for a multi-label task, which needs them")
        if self.main_metric not in _METRICS[self.kind]:
            raise ValueError(f"the metric must be one of: {', '.join(_METRICS[self.kind])}")
        if self.scale[0] >= self.scale[1]:
            raise ValueError("a scale runs from low to high")
        return self

    @property
    def main_metric(self) -> Metric:
        return self.metric or _METRICS[self.kind][0]

    @property
    def columns(self) -> int:
        return len(self.groups) or 1


TARGETS = Task(kind="spans")
GATE = Task(kind="binary", signal="inside", metric="balanced_accuracy")


def parts_of(spec: Model, task: Task) -> dict[str, tuple[Model, Task]]:
    """The models inside this one by name, each with what it predicts."""
    match spec:
        case Vote():
            return {name: (member, task) for name, member in spec.members.items()}
        case TwoPhase():
            return {"gate": (spec.gate, GATE), "extractor": (spec.extractor, task)}
        case Network() if spec.tuned:
            return {"tuned": (spec.tuned, task)}
    return {}


class Prediction(NamedTuple):
    posts: Scores
    """A row for each post, from 0 to 1. For spans, its one column is the chance of INSIDE."""
    words: Scores = np.empty(0)
    """For spans: a score for each of `read_words`, post after post."""


class System(Protocol):
    @property
    def spec(self) -> Model:
        """With whatever a search or a vote has settled."""

    @property
    def parts(self) -> Sequence["System"]:
        """The trained systems inside this one."""

    def predict(self, posts: Sequence[Passage]) -> Prediction:
        """Takes at least one post."""

    def save(self, folder: Path) -> None:
        """Write its own weights, and not its parts'."""


class Words(NamedTuple):
    spellings: list[str]
    spans: NDArray[np.int64]
    can_be_target: NDArray[np.bool_]


def read_words(text: str) -> Words:
    """Never empty: a text without words is read as a full stop."""
    parts = words.split(text)[: 2 * MAX_WORDS]
    found = parts[1::2] or ["."]
    ends = np.cumsum([len(part) for part in parts])[: 2 * len(found)]
    return Words(
        [words.normalise(word) for word in found],
        np.resize(ends, (len(found), 2)),
        np.array([words.can_be_target(word) for word in found]),
    )


def from_word_scores(posts: Sequence[Passage], scores: Sequence[Scores]) -> Prediction:
    """Without a gate, a post is INSIDE if any of its words looks like a target."""
    inside = [
        each.max(initial=0, where=read_words(post.text).can_be_target)
        for post, each in zip(posts, scores, strict=True)
    ]
    return Prediction(np.array(inside)[:, None], np.concatenate(scores))


def targets_of(posts: Sequence[Passage], prediction: Prediction) -> list[list[Target]]:
    """For each INSIDE post, the words with the best expected Dice, joined into phrases."""
    read = [read_words(post.text) for post in posts]
    post_of_word = np.repeat(np.arange(len(posts)), [len(each.spellings) for each in read])
    kept = np.concatenate([each.can_be_target for each in read])
    kept &= prediction.posts[post_of_word, 0] >= THRESHOLD
    targets: list[list[Target]] = [[] for _ in posts]
    if kept.any():
        columns = np.zeros((kept.sum(), WORD_COLUMNS))
        columns[:, DECISION] = np.maximum(prediction.words[kept], 1e-9)
        columns[:, KIND_COLUMNS.start + KINDS.index(UNKNOWN_KIND)] = 1
        spans = np.concatenate([each.spans for each in read])[kept]
        counts = np.unique_counts(post_of_word[kept]).counts
        texts = [post.text for post in posts]
        for post, target in extract(texts, post_of_word[kept], spans, columns, counts):
            targets[post].append(target)
    return targets
