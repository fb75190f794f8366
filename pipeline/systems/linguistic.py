"""Linguistic features in the satire paper's ten categories. lexicons.toml defines most of them."""

import fnmatch
import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import regex

from barbwatch.pipeline.extractor import Scores
from barbwatch.pipeline.systems.cleaning import clean
from barbwatch.pipeline.systems.specs import Linguistic

_LEXICONS = tomllib.loads(Path(__file__).with_name("lexicons.toml").read_text(encoding="utf-8"))
_WORD = regex.compile(r"\p{L}++(?:'\p{L}++)?")
_SYLLABLE = regex.compile(r"[aeiouyáéíóúü]++")
_SENTENCE_END = regex.compile(r"(?<=[.!?…])\s++|\n++")
_STATISTICS = (
    "characters",
    "words",
    "sentences",
    "word_length",
    "sentence_length",
    "syllables_a_word",
    "type_token_ratio",
)
# Bounds the work on one post.
_MAX_CHARACTERS = 2000


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text) if each.strip()] or [""]


class _Counter:
    def __init__(self, language: str) -> None:
        features = {
            f"{category}.{name}": each
            for category, table in _LEXICONS.items()
            for name, each in table.items()
        }
        patterns = {name: each for name, each in features.items() if "pattern" in each}
        lists = {name: each for name, each in features.items() if "pattern" not in each}
        self.names = [*patterns, *lists, *(f"stylometry.{name}" for name in _STATISTICS)]
        self._patterns = [regex.compile(each["pattern"]) for each in patterns.values()]
        self._lists = [
            re.compile("|".join(map(fnmatch.translate, each[language].split())))
            for each in lists.values()
        ]
        self._lists_of = lru_cache(maxsize=50_000)(self._look_up)

    def _look_up(self, word: str) -> bytes:
        return bytes(bool(each.match(word)) for each in self._lists)

    def __call__(self, text: str) -> Scores:
        """Patterns are counted in the text as typed, and lists as a share of its cleaned words."""
        cleaned = clean(text).replace("’", "'")
        found = _WORD.findall(cleaned.lower()) or [""]
        listed = np.frombuffer(b"".join(map(self._lists_of, found)), np.uint8)
        sentence_count = len(sentences(cleaned))
        statistics = [
            len(cleaned),
            len(found),
            sentence_count,
            sum(map(len, found)) / len(found),
            len(found) / sentence_count,
            len(_SYLLABLE.findall(" ".join(found))) / len(found),
            len(set(found)) / len(found),
        ]
        counts = [len(pattern.findall(text)) for pattern in self._patterns]
        shares = listed.reshape(len(found), -1).mean(axis=0)
        return np.concatenate((np.log1p(counts), shares, np.log1p(statistics)))


_counter = cache(_Counter)


def every_feature(language: str, text: str) -> Scores:
    return _counter(language)(text[:_MAX_CHARACTERS])


def chosen_features(spec: Linguistic) -> dict[str, int]:
    """Those of its categories, as `category.feature`, each with its place in `every_feature`."""
    names = enumerate(_counter(spec.language).names)
    return {name: place for place, name in names if name.partition(".")[0] in spec.categories}
