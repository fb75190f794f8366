"""How far a score, or a difference of scores, can be trusted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy import stats

from barbwatch.pipeline.windows import Ints
from barbwatch.training.scores import Scored

_RESAMPLES = 2000


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


def bootstrap(posts: int, statistic: Callable[[Ints], float]) -> Interval:
    """The 95% percentile interval over resampled posts."""
    generator = np.random.default_rng(0)
    drawn = [statistic(generator.integers(posts, size=posts)) for _ in range(_RESAMPLES)]
    return Interval(statistic(np.arange(posts)), *np.percentile(drawn, [2.5, 97.5]).tolist())


def interval(scored: Scored, measure: str) -> Interval:
    return bootstrap(len(scored.cases), lambda rows: scored.score(measure, rows))


def difference(first: Scored, second: Scored, measure: str) -> Interval:
    """The first's score less the second's, with both resampled on the same posts."""
    return bootstrap(
        len(first.cases), lambda rows: first.score(measure, rows) - second.score(measure, rows)
    )


def corrected_t_test(differences: Sequence[float], test_to_train: float) -> float:
    """The two-sided p of Nadeau and Bengio's paired test.

    Random splits of one corpus share most of their rows, so the plain test is far too sure.
    """
    mean, variance = np.mean(differences), np.var(differences, ddof=1)
    if variance == 0:
        return float(mean == 0)
    t = mean / np.sqrt((1 / len(differences) + test_to_train) * variance)
    return float(2 * stats.t.sf(abs(t), len(differences) - 1))
