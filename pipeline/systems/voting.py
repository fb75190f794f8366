"""Systems made of others: a vote, and a gate before an extractor."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np

from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems.specs import Rule, TwoPhase, Vote
from barbwatch.pipeline.systems.task import THRESHOLD, Prediction, System, read_words


def combine(rule: Rule, votes: Sequence[Prediction], weights: Sequence[float] = ()) -> Prediction:
    """`hard` and `weighted-mode` give the share of the votes; `highest`, the surest member's."""
    scores = np.stack([vote.posts for vote in votes])
    shares = weights if rule.startswith("weighted") else None
    if rule == "highest":
        surest = np.abs(scores - THRESHOLD).argmax(axis=0, keepdims=True)
        posts = np.take_along_axis(scores, surest, axis=0)[0]
    else:
        counted = scores >= THRESHOLD if rule in ("hard", "weighted-mode") else scores
        posts = np.average(counted, axis=0, weights=shares)
    words = np.stack([vote.words for vote in votes])
    return Prediction(posts, np.average(words, axis=0, weights=shares) if words.size else words[0])


@dataclass(frozen=True)
class VoteSystem:
    spec: Vote
    parts: Sequence[System]

    def predict(self, posts: Sequence[Passage]) -> Prediction:
        votes = [member.predict(posts) for member in self.parts]
        return combine(self.spec.rule, votes, self.spec.weights)

    def save(self, folder: Path) -> None:
        """Its weights are in its spec."""


@dataclass(frozen=True)
class TwoPhaseSystem:
    """The gate alone says INSIDE or OUTSIDE, and only what it lets through is extracted from."""

    spec: TwoPhase
    parts: Sequence[System]

    def predict(self, posts: Sequence[Passage]) -> Prediction:
        gate, extractor = self.parts
        inside = gate.predict(posts).posts
        passed = inside[:, 0] >= THRESHOLD
        word_passed = np.repeat(passed, [len(read_words(post.text).spellings) for post in posts])
        words = np.zeros(len(word_passed))
        if passed.any():
            words[word_passed] = extractor.predict(list(compress(posts, passed))).words
        return Prediction(inside, words)

    def save(self, folder: Path) -> None:
        """It has no weights but its parts'."""
