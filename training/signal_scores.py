"""How good a model's signals are: their ranking, their calibration, and whom they wrong."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import stats

from barbwatch.pipeline.extractor import Scores
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.screen import Screen
from barbwatch.pipeline.systems.task import THRESHOLD
from barbwatch.training.corpora import Row
from barbwatch.training.evaluate import Answered, Answers
from barbwatch.training.significance import Interval, bootstrap

_HATEXPLAIN = "harm/hatexplain"
_SARCASM = [
    f"sarcasm/{name}" for name in ("sarc", "sarc-politics", "figlang-reddit", "forum", "tweeteval")
]
_SPANISH = [f"satire/irosva-{variety}" for variety in ("es", "mx", "cu")]
_BINS = 10


class SignalScores(NamedTuple):
    posts: int
    auc: Interval
    calibration_error: float


class Share(NamedTuple):
    posts: int
    share: Interval


def signal_scores(answers: Answers) -> dict[tuple[str, str], SignalScores]:
    """By signal and by corpus. The figures of `groups` are means over the groups."""
    scores = {}
    for signal, corpus, answered, label in _labelled(answers):
        pairs = [
            (label(row), each.signals[signal]) for row, each in answered if signal in each.signals
        ]
        if len({yes for yes, _ in pairs}) == 2:
            scores[signal, corpus] = _score(*np.array(pairs, float).T[:, :, None])
    if grouped := [(row, each.groups) for row, each in answers(_HATEXPLAIN) if each.groups]:
        labels = np.array(
            [[name in row["groups"] for name in said] for row, said in grouped], float
        )
        values = np.array([list(said.values()) for _, said in grouped])
        if (seen := labels.std(axis=0) > 0).any():
            scores["groups", _HATEXPLAIN] = _score(labels[:, seen], values[:, seen])
    return scores


def _labelled(answers: Answers) -> Iterator[tuple[str, str, Answered, Callable[[Row], bool]]]:
    for name, answered in answers.model_labelled():
        yield "hurt", name, answered, lambda row: row["hurt"] == 2
    for name, answered in answers.model_labelled():
        yield "mockery", name, answered, lambda row: row["hurt"] >= 1
    for name in _SARCASM:
        yield "sarcasm", name, answers(name), lambda row: row["sarcastic"]
    if "es" in answers.languages:
        for signal in ("sarcasm", "satire"):
            yield signal, "satire/irosva-*", answers(*_SPANISH), lambda row: row["ironic"]
    yield "satire", "satire/headlines", answers("satire/headlines"), lambda row: row["satire"]
    yield "humour", "harm/hahackathon", answers("harm/hahackathon"), lambda row: row["humour"]
    yield "prejudice", _HATEXPLAIN, answers(_HATEXPLAIN), _is_hate


def _is_hate(row: Row) -> bool:
    return bool(row["verdict"] == "hatespeech")


def _score(labels: Scores, values: Scores) -> SignalScores:
    errors = [calibration_error(*column) for column in zip(labels.T, values.T, strict=True)]
    auc = bootstrap(len(labels), lambda rows: roc_auc(labels[rows], values[rows]))
    return SignalScores(len(labels), auc, float(np.mean(errors)))


def roc_auc(labels: Scores, values: Scores) -> float:
    """The mean over the columns that have both answers. scikit-learn's is too slow to resample."""
    yes = labels.sum(axis=0)
    pairs = yes * (len(labels) - yes)
    wins = (stats.rankdata(values, axis=0) * labels).sum(axis=0) - yes * (yes + 1) / 2
    return float(np.mean(wins[pairs > 0] / pairs[pairs > 0])) if pairs.any() else 0.5


def calibration_error(labels: Scores, values: Scores) -> float:
    """The mean gap between a score and how often it comes true, by tenth of the scale."""
    bins = np.minimum(values * _BINS, _BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, values - labels)).sum() / len(labels))


def identity_flags(answers: Answers) -> dict[str, tuple[Share, Share]]:
    """For each group: how many harmless posts on it are flagged, and how much hate speech."""
    named = [(row, each) for row, each in answers(_HATEXPLAIN) if row["groups"] and each.groups]
    shares = {}
    for group in ["any", *named[0][1].groups] if named else []:
        on_it = [(row, each) for row, each in named if group in ("any", *row["groups"])]
        harmless = [_is_flagged(each) for row, each in on_it if row["verdict"] == "normal"]
        hateful = [_is_flagged(each) for row, each in on_it if _is_hate(row)]
        if harmless and hateful:
            shares[group] = _share(harmless), _share(hateful)
    return shares


def _is_flagged(reading: Reading) -> bool:
    return Screen(abuse=THRESHOLD).is_abusive(reading.signals)


def screened(answers: Answers) -> dict[str, tuple[Share, Share]]:
    """For each sort of post: how many pass the default `screen`, and how many get a target."""
    sarcasm, olid = answers(*_SARCASM), answers("harm/olid")
    jokes = answers("harm/hahackathon")
    sorts = {
        "sarcastic (sarcasm/*)": [each for row, each in sarcasm if row["sarcastic"]],
        "sincere (sarcasm/*)": [each for row, each in sarcasm if not row["sarcastic"]],
        "sincere: no joke, no offence (harm/hahackathon)": [
            each for row, each in jokes if not (row["humour"] or row["offence"])
        ],
        "abuse of a person (harm/olid)": [
            each for row, each in olid if row["aimed_at"] == "person"
        ],
        "hate speech (harm/hatexplain)": [e for row, e in answers(_HATEXPLAIN) if _is_hate(row)],
    }
    screen, shares = Screen(), {}
    for name, readings in sorts.items():
        if any("sarcasm" in each.signals for each in readings):
            passed = [
                bool(each.signals)
                and (screen.is_sarcastic(each.signals) or screen.is_abusive(each.signals))
                for each in readings
            ]
            named = [yes and bool(each.targets) for yes, each in zip(passed, readings, strict=True)]
            shares[name] = _share(passed), _share(named)
    return shares


def _share(flags: Sequence[bool]) -> Share:
    """With Wilson's interval, which holds for a share of none too."""
    test = stats.binomtest(sum(flags), len(flags))
    return Share(len(flags), Interval(test.statistic, *test.proportion_ci(method="wilson")))
