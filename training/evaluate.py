"""The scores on a model card: an encoder and its heads, on the rows that were held out."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.metrics import f1_score

from barbwatch.pipeline.bundle import Bundle
from barbwatch.pipeline.cache import MemoryCache
from barbwatch.pipeline.engines import Device, open_engine
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.outputs import KINDS
from barbwatch.pipeline.reader import Reader
from barbwatch.pipeline.systems.task import TARGETS
from barbwatch.training.cases import read_case
from barbwatch.training.corpora import Corpora, Row
from barbwatch.training.scores import Scored
from barbwatch.training.significance import Interval, bootstrap, interval

POOLED = ("target/reddit", "target/tweets", "target/books")
MODEL_LABELLED = "target/model-labelled"

Read = Callable[[str, Sequence[Row]], list[Reading | None]]
"""Takes a corpus's name and some of its rows."""
Answered = list[tuple[Row, Reading]]

_WORDLESS = Reading(0, [], "thing", {}, {})


class TargetScores(NamedTuple):
    posts: int
    dice: Interval
    exact_match: float
    gate_balanced_accuracy: Interval
    gate_f1: float
    """Of the INSIDE class."""
    kind_f1: Interval | None
    """The macro-F1 of the first target's kind, whether named or not, where rows have kinds."""


def bundle_reader(bundle: Bundle, device: Device) -> Read:
    reader = Reader(bundle, open_engine(bundle, device), MemoryCache())
    return lambda _, rows: reader.read(
        [row["text"] for row in rows], [(row.get("context") or [""])[-1] for row in rows]
    )


class Answers:
    """What one model says of the test rows. A corpus that the folder lacks has none."""

    def __init__(self, read: Read, corpora: Corpora, languages: Sequence[str]) -> None:
        self.languages = languages
        self._read = read
        self._corpora = corpora
        self._answered: dict[str, Answered] = {}

    def __call__(self, *names: str) -> Answered:
        for name in set(names) - self._answered.keys():
            every = self._corpora.rows(name) if name in self._corpora.names else []
            rows = list(filter(self._corpora.is_test, every))
            readings = (each or _WORDLESS for each in self._read(name, rows)) if rows else ()
            self._answered[name] = list(zip(rows, readings, strict=True))
        return [pair for name in names for pair in self._answered[name]]

    def model_labelled(self) -> Iterator[tuple[str, Answered]]:
        """Each language alone, and then together."""
        both = self(MODEL_LABELLED)
        for language in self.languages if len(self.languages) > 1 else ():
            own = [(row, reading) for row, reading in both if row.get("lang") == language]
            yield f"{MODEL_LABELLED}, {language}", own
        yield MODEL_LABELLED, both


def target_scores(answers: Answers) -> dict[str, TargetScores]:
    sets = {name: answers(name) for name in POOLED} | {"pooled": answers(*POOLED)}
    sets |= dict(answers.model_labelled())
    return {name: score_targets(answered) for name, answered in sets.items() if answered}


def score_targets(answered: Answered) -> TargetScores:
    cases = [read_case(row, TARGETS, "", "") for row, _ in answered]
    scored = Scored.from_readings(TARGETS, cases, [reading for _, reading in answered])
    return TargetScores(
        posts=len(cases),
        dice=interval(scored, "dice"),
        exact_match=scored.score("exact_match"),
        gate_balanced_accuracy=interval(scored, "balanced_accuracy"),
        gate_f1=scored.score("f1"),
        kind_f1=_kind_f1(answered) if all("kinds" in row for row, _ in answered) else None,
    )


def _kind_f1(answered: Answered) -> Interval:
    labelled = [row["kinds"][0] if row["targets"] else row["outside_kind"] for row, _ in answered]
    said = [each.targets[0].kind if each.targets else each.outside_kind for _, each in answered]
    pairs = np.array([list(map(KINDS.index, side)) for side in (labelled, said)])
    return bootstrap(len(answered), lambda rows: float(f1_score(*pairs[:, rows], average="macro")))
