"""Scores a model's readings against labelled rows."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.reader import Reader
from barbwatch.training.corpora import Corpora, Row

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


def dice(predicted: Iterable[str], labelled: Iterable[str]) -> float:
    """The overlap of two lists of phrases, as sets of case-folded words. Both empty is right."""
    ours, theirs = (
        set(re.findall(r"\w+", " ".join(side).casefold())) for side in (predicted, labelled)
    )
    return 2 * len(ours & theirs) / (len(ours) + len(theirs)) if ours or theirs else 1.0


def score_targets(rows: Sequence[Row], readings: Sequence[Reading | None]) -> TargetScores:
    predicted = [
        [row["text"][target.start : target.end] for target in reading.targets] if reading else []
        for row, reading in zip(rows, readings, strict=True)
    ]
    scores = np.array(
        [dice(ours, row["targets"]) for ours, row in zip(predicted, rows, strict=True)]
    )
    inside = np.array([bool(row["targets"]) for row in rows])
    said_inside = np.array(list(map(bool, predicted)))
    recalls = [np.mean(said_inside[inside == side] == side) for side in np.unique(inside)]
    return TargetScores(
        posts=len(rows),
        dice=float(scores.mean()),
        dice_error=float(scores.std() / np.sqrt(len(rows))),
        exact_match=float(np.mean(scores == 1)),
        gate_balanced_accuracy=float(np.mean(recalls)),
        gate_f1=float(f1_score(inside, said_inside, zero_division=0)),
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


def evaluate(reader: Reader, corpora: Corpora) -> Evaluation:
    """Score the held-out rows of each target corpus that the folder has."""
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
