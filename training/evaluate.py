"""The scores on a model card: an encoder and its heads, on the held-out folds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from barbwatch.pipeline.bundle import Bundle
from barbwatch.pipeline.cache import MemoryCache
from barbwatch.pipeline.engines import Device, open_engine
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.reader import Reader
from barbwatch.pipeline.systems.task import TARGETS
from barbwatch.training.cases import read_case
from barbwatch.training.corpora import Corpora, Row
from barbwatch.training.scores import Scored

POOLED = ("target/reddit", "target/tweets", "target/books")
MODEL_LABELLED = "target/model-labelled"


@dataclass(frozen=True)
class TargetScores:
    posts: int
    dice: float
    dice_error: float
    """The standard error of `dice`."""
    exact_match: float
    gate_balanced_accuracy: float
    gate_f1: float
    """Of the INSIDE class."""


@dataclass(frozen=True)
class Evaluation:
    targets: dict[str, TargetScores]
    signals: dict[str, float]


def score_targets(rows: Sequence[Row], readings: Sequence[Reading | None]) -> TargetScores:
    cases = [read_case(row, TARGETS, "", "") for row in rows]
    scored = Scored.from_readings(TARGETS, cases, readings)
    dice = scored.by_post["dice"]
    return TargetScores(
        posts=len(rows),
        dice=float(dice.mean()),
        dice_error=float(dice.std() / np.sqrt(len(rows))),
        exact_match=scored.score("exact_match"),
        gate_balanced_accuracy=scored.score("balanced_accuracy"),
        gate_f1=scored.score("f1"),
    )


def score_signals(rows: Sequence[Row], readings: Sequence[Reading | None]) -> dict[str, float]:
    read = [(row, reading) for row, reading in zip(rows, readings, strict=True) if reading]
    scores = {}
    for name, level in {"hurt": 2, "mockery": 1}.items():
        labels = [row["hurt"] >= level for row, _ in read]
        if len(set(labels)) == 2 and name in read[0][1].signals:
            predicted = [reading.signals[name] for _, reading in read]
            scores[f"{name}, ROC AUC"] = float(roc_auc_score(labels, predicted))
    scores["kind of the first target, macro-F1"] = float(
        f1_score(
            [row["kinds"][0] if row["targets"] else row["outside_kind"] for row, _ in read],
            [each.targets[0].kind if each.targets else each.outside_kind for _, each in read],
            average="macro",
        )
    )
    return scores


def evaluate(bundle: Bundle, device: Device, corpora: Corpora) -> Evaluation:
    """Score the held-out rows of each target corpus that the folder has."""
    reader = Reader(bundle, open_engine(bundle, device), MemoryCache())
    rows = {
        name: held_out
        for name in (*POOLED, MODEL_LABELLED)
        if name in corpora.names and (held_out := corpora.held_out(name))
    }
    if pooled := [row for name in POOLED for row in rows.get(name, [])]:
        rows["pooled"] = pooled
    readings = {name: reader.read([row["text"] for row in each]) for name, each in rows.items()}
    return Evaluation(
        {name: score_targets(each, readings[name]) for name, each in rows.items()},
        score_signals(rows[MODEL_LABELLED], readings[MODEL_LABELLED])
        if MODEL_LABELLED in rows
        else {},
    )
