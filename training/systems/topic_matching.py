"""Balances a corpus by topic, so that a model cannot tell the classes by what they are about."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors

from barbwatch.pipeline.systems.cleaning import clean

_CANDIDATES = 50


def match_topics(firsts: Sequence[str], seconds: Sequence[str]) -> list[tuple[int, int, float]]:
    """Pair the likest two texts by TF-IDF cosine, then the likest of the rest, until a side ends.

    The whole matrix of a large corpus would not fit in memory. Each round therefore takes only
    each text's nearest few, and stops where a text that has lost all of those might come next.
    """
    texts = [clean(text) for text in (*firsts, *seconds)]
    vectors = TfidfVectorizer(token_pattern=r"\w+|^$").fit_transform(texts)
    left, right = set(range(len(firsts))), set(range(len(firsts), len(texts)))
    pairs = []
    while left and right:
        rows, columns = np.array(sorted(left)), np.array(sorted(right))
        finder = NearestNeighbors(n_neighbors=min(_CANDIDATES, len(columns)), metric="cosine")
        distances, nearest = finder.fit(vectors[columns]).kneighbors(vectors[rows])
        order = np.unravel_index(np.argsort(distances, axis=None, kind="stable"), distances.shape)
        for row, rank in zip(*order, strict=True):
            first, second = int(rows[row]), int(columns[nearest[row, rank]])
            if first in left and second in right:
                left.remove(first)
                right.remove(second)
                pairs.append((first, second - len(firsts), 1 - float(distances[row, rank])))
            elif first in left and rank == distances.shape[1] - 1:
                break
        if pairs[-1][2] <= 0:  # what is left shares no word, so any pairing is as good
            rest = zip(sorted(left), sorted(right), strict=False)
            return pairs + [(first, second - len(firsts), 0.0) for first, second in rest]
    return pairs
