"""Every measure, for every task. Each is a function of per-post figures, so it can be resampled."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.extractor import Scores, Target
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.systems.task import THRESHOLD, Prediction, Task, read_words, targets_of
from barbwatch.pipeline.windows import Ints
from barbwatch.training.cases import Case, posts_of, values_of
from barbwatch.training.examples import Span

Means = Callable[[str], Scores]


def dice(predicted: Iterable[str], labelled: Iterable[str]) -> float:
    """The overlap of two lists of phrases, as sets of case-folded words. Both empty is right."""
    ours, theirs = (
        set(re.findall(r"\w+", " ".join(side).casefold())) for side in (predicted, labelled)
    )
    return 2 * len(ours & theirs) / (len(ours) + len(theirs)) if ours or theirs else 1.0


def covered(text: str, spans: Iterable[Span]) -> NDArray[np.bool_]:
    """Which of the text's `read_words` are in a target."""
    words = read_words(text)
    inside = np.zeros(len(words.spans), bool)
    for start, end in spans:
        inside |= (words.spans[:, 0] < end) & (words.spans[:, 1] > start)
    return inside & words.can_be_target


def _f1(mean: Means, hit: str) -> Scores:
    doubled = 2 * mean(hit)
    return doubled / np.maximum(doubled + mean("false_yes") + mean("false_no"), 1e-12)


def _macro_f1(mean: Means) -> Scores:
    """Over the two classes, or over the groups."""
    yes = _f1(mean, "true_yes")
    return yes if len(yes) > 1 else (yes + _f1(mean, "true_no")) / 2


def _balanced_accuracy(mean: Means) -> Scores:
    right = np.concatenate((mean("true_yes"), mean("true_no")))
    total = right + np.concatenate((mean("false_no"), mean("false_yes")))
    recalls: Scores = right[total > 0] / total[total > 0]
    return recalls


class Measure(NamedTuple):
    title: str
    of: Callable[[Means], Scores]


MEASURES = {
    "dice": Measure("Dice", lambda mean: mean("dice")),
    "word_accuracy": Measure("per-word accuracy", lambda mean: mean("word_accuracy")),
    "exact_match": Measure("exact match", lambda mean: mean("exact_match")),
    "accuracy": Measure("accuracy", lambda mean: mean("true_yes") + mean("true_no")),
    "balanced_accuracy": Measure("balanced accuracy", _balanced_accuracy),
    "f1": Measure("F1", lambda mean: _f1(mean, "true_yes")),
    "outside_f1": Measure("F1 of OUTSIDE", lambda mean: _f1(mean, "true_no")),
    "macro_f1": Measure("macro-F1", _macro_f1),
    "rmse": Measure("RMSE", lambda mean: np.sqrt(mean("squared_error"))),
}
_REPORTED = {
    "spans": ["word_accuracy", "exact_match", "balanced_accuracy", "outside_f1"],
    "binary": ["accuracy", "balanced_accuracy", "f1", "macro_f1"],
}


def measures_of(task: Task) -> list[str]:
    """Its main one first."""
    return list(dict.fromkeys([task.main_metric, *_REPORTED.get(task.kind, [])]))


def merit(task: Task, score: float) -> float:
    """The main measure as something to maximise, and to weigh a vote by."""
    return 1 / max(score, 1e-9) if task.main_metric == "rmse" else score


@dataclass(frozen=True)
class Scored:
    """Some cases, and what a model said of each."""

    task: Task
    cases: Sequence[Case]
    values: Scores
    spans: Sequence[Sequence[Span]]

    @classmethod
    def from_prediction(cls, task: Task, cases: Sequence[Case], said: Prediction) -> "Scored":
        targets = targets_of(posts_of(cases), said) if task.kind == "spans" else [[]] * len(cases)
        return cls(task, cases, said.posts, list(map(_spans, targets)))

    @classmethod
    def from_readings(
        cls, task: Task, cases: Sequence[Case], readings: Sequence[Reading | None]
    ) -> "Scored":
        values = [_values(task, each) if each else [0] * task.columns for each in readings]
        spans = [_spans(each.targets if each else []) for each in readings]
        return cls(task, cases, np.array(values, float), spans)

    @cached_property
    def labels(self) -> Scores:
        return values_of(self.cases)

    @cached_property
    def decisions(self) -> NDArray[np.bool_]:
        if self.task.kind == "spans":
            return np.array([[bool(each)] for each in self.spans])
        return self.values >= THRESHOLD

    @cached_property
    def by_post(self) -> dict[str, np.ndarray]:
        yes, said = self.labels >= THRESHOLD, self.decisions
        low, high = self.task.scale
        figures: dict[str, np.ndarray] = {
            "true_yes": yes & said,
            "true_no": ~yes & ~said,
            "false_yes": ~yes & said,
            "false_no": yes & ~said,
            "squared_error": ((self.values - self.labels) * (high - low)) ** 2,
        }
        if self.task.kind == "spans":
            overlap, accuracy = np.array(list(map(_span_figures, self.cases, self.spans))).T
            figures |= {"dice": overlap, "exact_match": overlap == 1, "word_accuracy": accuracy}
        return figures

    def score(self, measure: str | None = None, rows: Ints | slice = slice(None)) -> float:
        of = MEASURES[measure or self.task.main_metric].of
        return float(np.mean(of(lambda name: self.by_post[name][rows].mean(axis=0))))

    def by_source(self) -> dict[str, "Scored"]:
        """Each corpus alone, and all of them pooled if there are several."""
        rows: dict[str, list[int]] = {}
        for index, case in enumerate(self.cases):
            rows.setdefault(case.source, []).append(index)
        alone = {
            source: Scored(
                self.task,
                [self.cases[i] for i in own],
                self.values[own],
                [self.spans[i] for i in own],
            )
            for source, own in rows.items()
        }
        return alone | ({"pooled": self} if len(alone) > 1 else {})


def _spans(targets: Iterable[Target]) -> list[Span]:
    return [(target.start, target.end) for target in targets]


def _span_figures(case: Case, spans: Sequence[Span]) -> tuple[float, float]:
    text = case.post.text
    words = read_words(text).can_be_target
    wrong = covered(text, spans) != covered(text, case.spans)
    overlap = dice((text[start:end] for start, end in spans), case.targets)
    return overlap, 1 - wrong.sum() / max(words.sum(), 1)


def _values(task: Task, reading: Reading) -> list[float]:
    if task.kind == "spans" and reading.inside_score is not None:
        return [reading.inside_score]
    wanted, given = task.groups or [task.signal], reading.groups if task.groups else reading.signals
    if task.kind == "spans" or not given.keys() >= set(wanted):
        missing = "targets" if task.kind == "spans" else ", ".join(map(str, wanted))
        raise BadBundle(f"one of the models does not predict {missing}")
    return [given[str(name)] for name in wanted]
