import numpy as np
import pytest

from barbwatch.pipeline.systems.task import Prediction
from barbwatch.pipeline.systems.voting import combine


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("hard", 2 / 3),
        ("soft", 0.45),
        ("highest", 0.05),
        ("weighted-mode", 0.4),
        ("weighted-mean", 0.6 * 0.05 + 0.3 * 0.6 + 0.1 * 0.7),
    ],
)
def test_rules(rule, expected):
    votes = [Prediction(np.array([[score]])) for score in (0.05, 0.6, 0.7)]
    assert combine(rule, votes, [0.6, 0.3, 0.1]).posts.item() == pytest.approx(expected)
