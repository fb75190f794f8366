import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from barbwatch.pipeline.extractor import Target, extract, likeliest_words
from barbwatch.pipeline.outputs import KINDS, WORD_COLUMNS


@given(st.lists(st.floats(0.001, 1), min_size=1, max_size=8))
def test_no_other_choice_of_words_has_a_better_expected_dice(scores):
    def dice(chosen):
        return 2 * sum(chosen) / (len(chosen) + sum(scores))

    chosen, [expected] = likeliest_words(np.array(scores), np.array([len(scores)]))
    subsets = (s for size in range(len(scores)) for s in itertools.combinations(scores, size + 1))
    best = pytest.approx(max(map(dice, subsets)))
    assert (dice(np.array(scores)[chosen]), expected) == (best, best)


def test_neighbours_join_into_phrases_but_not_across_punctuation_or_posts():
    texts = ["my self-made boss, Tom is", "   cats"]
    spans = np.array([[0, 2], [3, 7], [8, 12], [13, 17], [19, 22], [23, 25], [3, 7]])
    columns = np.zeros((7, WORD_COLUMNS))
    columns[:, 0] = [0.9, 0.8, 0.8, 0.9, 0.7, 0.01, 0.2]
    columns[:5, 1 + KINDS.index("person")] = 1
    columns[6, 1 + KINDS.index("thing")] = 1
    assert list(extract(texts, np.array([0] * 6 + [1]), spans, columns, np.array([6, 1]))) == [
        (0, Target(0, 17, 0.85, "person")),
        (0, Target(19, 22, 0.7, "person")),
        (1, Target(3, 7, 0.2, "thing")),
    ]


def test_a_weak_rival_is_dropped_only_beside_a_strong_one():
    texts, posts = ["a, b, c", "d"], np.array([0, 0, 0, 1])
    spans, columns = np.array([[0, 1], [3, 4], [6, 7], [0, 1]]), np.zeros((4, WORD_COLUMNS))
    columns[:, 0] = [0.45, 0.8, 0.6, 0.2]

    def scores(weakest):
        found = extract(texts, posts, spans, columns, np.array([3, 1]), weakest)
        return [target.score for _, target in found]

    assert (scores(0), scores(0.65)) == ([0.45, 0.8, 0.6, 0.2], [0.8, 0.6, 0.2])
