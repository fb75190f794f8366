"""The scikit-learn systems: voting classifiers on a post's features, and Naive Bayes on words."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import skops.io
from scipy import sparse, special
from sklearn.feature_extraction import FeatureHasher
from sklearn.feature_extraction.text import HashingVectorizer

from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.specs import Classical, WordBayes
from barbwatch.pipeline.systems.task import Prediction, System, from_word_scores, read_words
from barbwatch.pipeline.systems.transformer import sides
from barbwatch.pipeline.systems.voting import combine

_ESTIMATORS = "estimators.skops"
# Beyond the types that skops trusts by itself.
_TRUSTED = ["sklearn.tree._tree.Tree"]
# Hashing needs no vocabulary, so a bundle holds no word of the rows that trained it.
_HASHED = {"n_features": 2**18, "alternate_sign": False}
_NGRAMS = {
    "words": HashingVectorizer(token_pattern=r"\w+|\S", ngram_range=(1, 2), norm=None, **_HASHED),
    "characters": HashingVectorizer(
        analyzer="char_wb", ngram_range=(2, 5), lowercase=False, norm=None, **_HASHED
    ),
}


class _Fitted:
    parts: Sequence[System] = ()
    estimators: dict[str, Any]

    def save(self, folder: Path) -> None:
        skops.io.dump(self.estimators, folder / _ESTIMATORS)

    def load(self, folder: Path) -> None:
        try:
            self.estimators = skops.io.load(folder / _ESTIMATORS, trusted=_TRUSTED)
        except skops.io.exceptions.UntrustedTypesFoundException as error:
            raise BadBundle(f"{folder / _ESTIMATORS} is refused: {error}") from error


class ClassicalSystem(_Fitted):
    """Its estimators are a scaler for each block of features, and the classifiers."""

    def __init__(self, spec: Classical, runtime: Runtime) -> None:
        self.spec = spec
        self._runtime = runtime

    def blocks(self, posts: Sequence[Passage]) -> dict[str, Any]:
        spec, runtime, blocks = self.spec, self._runtime, dict[str, Any]()
        for side, texts in enumerate(sides(posts, spec.reads, spec.clean)):
            if spec.embedding:
                blocks[f"embedding {side}"] = runtime.means(spec.embedding, texts).numpy()
            if spec.linguistic:
                blocks[f"linguistic {side}"] = runtime.linguistic(spec.linguistic, texts).numpy()
            for unit in spec.ngrams:
                blocks[f"{unit} {side}"] = _NGRAMS[unit].transform(texts)
        return blocks

    def table(self, blocks: dict[str, Any]) -> Any:
        scaled = [self.estimators[name].transform(block) for name, block in blocks.items()]
        return sparse.hstack(scaled, format="csr") if self.spec.ngrams else np.hstack(scaled)

    def predict(self, posts: Sequence[Passage]) -> Prediction:
        table = self.table(self.blocks(posts))
        votes = [_probability(self.estimators[name], table) for name in self.spec.classifiers]
        return combine(self.spec.voting, [Prediction(vote[:, None]) for vote in votes])


def _probability(classifier: Any, table: Any) -> Any:
    if hasattr(classifier, "predict_proba"):
        return classifier.predict_proba(table)[:, 1]
    # Platt scaling would need more rows of the rare class than a small corpus has.
    return special.expit(2 * classifier.decision_function(table))


class WordBayesSystem(_Fitted):
    def __init__(self, spec: WordBayes) -> None:
        self.spec = spec

    @staticmethod
    def table(posts: Sequence[Passage]) -> tuple[Any, list[int]]:
        """A row for each word, with it and its two neighbours; and each post's count of words."""
        read = [["", *map(str.lower, read_words(post.text).spellings), ""] for post in posts]
        rows = (
            (f"before {before}", f"word {word}", f"after {after}")
            for words in read
            for before, word, after in zip(words, words[1:], words[2:], strict=False)
        )
        hasher = FeatureHasher(2**14, input_type="string", alternate_sign=False)
        return hasher.transform(rows), [len(words) - 2 for words in read]

    def predict(self, posts: Sequence[Passage]) -> Prediction:
        table, counts = self.table(posts)
        scores = _probability(self.estimators["bayes"], table)
        return from_word_scores(posts, np.split(scores, np.cumsum(counts)[:-1]))
