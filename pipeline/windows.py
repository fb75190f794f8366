"""Turns posts into windows of tokens, a whole batch at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from barbwatch.pipeline import words

Ints = NDArray[np.int64]

# Windows count words, not tokens, so they are the same for every tokenizer.
# 80 words of 6 pieces, and two special tokens, fit the 512 positions of an encoder.
WINDOW_WORDS = 80
OVERLAP_WORDS = 16
WORD_PIECES = 6

# A model that reads whole words sums their pieces, and one of these marks if it has the case.
NO_PIECE = 0
CAPITAL, ALL_CAPITALS = CASE_MARKS = ("[Capital]", "[CAPITALS]")

_REMEMBERED_WORDS = 200_000
_REMEMBERED_LENGTH = 40


@dataclass(frozen=True)
class Windows:
    """The windows of some posts, in order.

    Windows overlap, but each word that can be a target is owned by exactly one of them: the one
    that sees most of its surroundings.
    """

    tokens: Ints
    """An id for each position or, where a position is a whole word, a row of them."""
    special_tokens: Ints
    """The first and the last position of every window."""
    windows_per_post: Ints
    # One item a window.
    token_start: Ints
    token_count: Ints
    word_start: Ints
    word_count: Ints
    # One item an owned word.
    word_position: Ints
    word_spans: Ints

    @property
    def lengths(self) -> Ints:
        return self.token_count + len(self.special_tokens)

    def padded(self, chosen: Ints, width: int) -> Ints:
        """The chosen windows as rows of token ids. What lies past a row's length is arbitrary."""
        positions = self.token_start[chosen, None] + np.arange(-1, width - 1)
        ids = self.tokens.take(positions, axis=0, mode="clip")
        ids[:, 0] = self.special_tokens[0]
        ids[np.arange(len(chosen)), self.token_count[chosen] + 1] = self.special_tokens[1]
        return ids

    def owned_words(self, chosen: Ints) -> tuple[Ints, Ints]:
        """For each word that the chosen windows own: its row in `padded`, and its index."""
        counts = self.word_count[chosen]
        return np.repeat(np.arange(len(chosen)), counts), ranges(self.word_start[chosen], counts)


def blank_ids(rows: int, width: int, whole_words: bool) -> Ints:
    """A batch of the shape that `Windows.padded` gives."""
    return np.zeros((rows, width, *[WORD_PIECES + 1] * whole_words), np.int64)


def starts_of(counts: NDArray[np.integer]) -> Ints:
    """Where each of some runs begins, when they are laid end to end."""
    return np.cumsum(counts, dtype=np.int64) - counts


def ranges(starts: Ints, counts: Ints) -> Ints:
    """The concatenation of `range(start, start + count)` for each pair."""
    return np.repeat(starts - starts_of(counts), counts) + np.arange(counts.sum())


class _Spellings(dict[str, bytes]):
    """Word to packed token ids. Most words repeat, and a look-up beats a tokenizer by far."""

    def __init__(self, tokenizer: Tokenizer, whole_words: bool) -> None:
        self._tokenizer = tokenizer
        self._marks = {
            mark: tokenizer.token_to_id(mark) or NO_PIECE for mark in CASE_MARKS if whole_words
        }
        self.slots = WORD_PIECES + whole_words
        self._unknown = self._pieces("\N{WHITE QUESTION MARK ORNAMENT}")[:1]

    def _pieces(self, word: str) -> list[int]:
        # The space tells byte-level tokenizers that a word begins here.
        ids: list[int] = self._tokenizer.encode(f" {word}", add_special_tokens=False).ids
        return ids[:WORD_PIECES]

    def __missing__(self, word: str) -> bytes:
        spelling = words.normalise(word)
        pieces = self._pieces(spelling) or self._unknown
        if self._marks and spelling[:1].isupper():
            shouts = len(spelling) > 1 and spelling.isupper()
            pieces = [*pieces, self._marks[ALL_CAPITALS if shouts else CAPITAL]]
        row = [*pieces, *[-1] * (self.slots - len(pieces)), words.can_be_target(word)]
        packed = np.array(row, np.int32).tobytes()
        if len(self) >= _REMEMBERED_WORDS:
            self.clear()
        if len(word) <= _REMEMBERED_LENGTH:
            self[word] = packed
        return packed


class WindowMaker:
    """Splits texts into `Windows` for one tokenizer."""

    def __init__(self, tokenizer: Tokenizer, whole_words: bool) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._whole_words = whole_words
        self._spellings = _Spellings(tokenizer, whole_words)
        self._special_tokens = np.array(tokenizer.encode("").ids)
        if whole_words:
            spare = ((0, 0), (0, self._spellings.slots - 1))
            self._special_tokens = np.pad(self._special_tokens[:, None], spare)

    def __call__(self, texts: Sequence[str]) -> Windows:
        """Every text gets at least one window, though it may own no word."""
        parts = [words.split(text) for text in texts]
        words_per_post = np.array([len(post) // 2 for post in parts], np.int64)
        every_word = chain.from_iterable(post[1::2] for post in parts)
        table = np.frombuffer(b"".join(map(self._spellings.__getitem__, every_word)), np.int32)
        table = table.reshape(-1, self._spellings.slots + 1)
        pieces, can_be_target = table[:, :-1], table[:, -1].astype(bool)
        if self._whole_words:
            tokens, tokens_before = np.maximum(pieces, NO_PIECE), np.arange(len(pieces) + 1)
        else:
            tokens = pieces[pieces >= 0]
            tokens_before = np.concatenate(([0], np.cumsum((pieces >= 0).sum(axis=1))))
        targets_before = np.concatenate(([0], np.cumsum(can_be_target)))

        bounds = [
            (post, first + start, first + end, first + own_start, first + own_end)
            for post, (first, count) in enumerate(
                zip(starts_of(words_per_post).tolist(), words_per_post.tolist(), strict=True)
            )
            for start, end, own_start, own_end in _window_bounds(count)
        ]
        post, start, end, own_start, own_end = np.array(bounds, np.int64).reshape(-1, 5).T
        token_start = tokens_before[start]
        word_count = targets_before[own_end] - targets_before[own_start]
        return Windows(
            # One spare token, so that a batch of empty texts still has something to index.
            tokens=np.concatenate((tokens, self._special_tokens[1:])),
            special_tokens=self._special_tokens,
            windows_per_post=np.bincount(post, minlength=len(texts)),
            token_start=token_start,
            token_count=tokens_before[end] - token_start,
            word_start=targets_before[own_start],
            word_count=word_count,
            word_position=tokens_before[:-1][can_be_target]
            - np.repeat(token_start, word_count)
            + 1,
            word_spans=_word_spans(parts, words_per_post)[can_be_target],
        )


def _window_bounds(count: int) -> Iterator[tuple[int, int, int, int]]:
    """The words that each window reads, and those that it owns."""
    start = own_start = 0
    while start + WINDOW_WORDS < count:
        own_end = start + WINDOW_WORDS - OVERLAP_WORDS // 2
        yield start, start + WINDOW_WORDS, own_start, own_end
        start, own_start = start + WINDOW_WORDS - OVERLAP_WORDS, own_end
    yield start, count, own_start, count


def _word_spans(parts: list[list[str]], words_per_post: Ints) -> Ints:
    """Each word's start and end in its own text."""
    # Without its last gap, a post is pairs of a gap and a word.
    lengths = np.fromiter(map(len, chain.from_iterable(post[:-1] for post in parts)), np.int64)
    ends = np.concatenate(([0], np.cumsum(lengths)))
    post_start = np.repeat(ends[2 * starts_of(words_per_post)], words_per_post)
    spans: Ints = ends[1:].reshape(-1, 2) - post_start[:, None]
    return spans
