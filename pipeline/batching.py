"""Groups windows of like length into batches, in the few shapes that an engine runs best."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from barbwatch.pipeline.windows import Ints

# A window of whole words has at most 82 positions, and one of pieces 482.
_LONG_WIDTHS = range(128, 513, 32)
FINE_WIDTHS = (8, 12, 16, 20, 24, 28, 32, 40, 48, 56, 68, 84, 104, *_LONG_WIDTHS)
COARSE_WIDTHS = (16, 32, 48, 64, 96, *_LONG_WIDTHS)
# Starting a batch of another shape than the last takes as long as reading this many tokens.
_TOKENS_A_CALL = 64


class Shapes(NamedTuple):
    tokens: int
    """The size of a batch, padding included. Only a lone window may be larger."""
    widths: tuple[int, ...] = FINE_WIDTHS
    few_sizes: bool = False
    """Allows only the `sizes`, for an engine to which each new shape costs time and memory."""

    def sizes(self, width: int) -> list[int]:
        """Numbers of rows, the largest first: a full batch, a small one, and a lone row."""
        full = max(1, self.tokens // width)
        return sorted({full, -(-full // 3), 1}, reverse=True)

    def batches(self, lengths: Ints) -> Iterator[tuple[Ints, int]]:
        """Yield indices and their padded width, the longest first so that streams end together.

        A window's width follows from its own length alone, as attention rounds differently at
        another width, and int8 can magnify that. An index may be repeated, to fill a batch.
        """
        widths = np.take(self.widths, np.searchsorted(self.widths, lengths))
        for width in sorted(set(widths.tolist()), reverse=True):
            left, sizes = np.flatnonzero(widths == width), self.sizes(width)
            while len(left):
                rows = _cheapest(sizes, len(left), width) if self.few_sizes else sizes[0]
                chosen, left = left[:rows], left[rows:]
                fills = self.few_sizes and len(chosen) < rows
                yield np.resize(chosen, rows) if fills else chosen, width


def _cheapest(sizes: list[int], count: int, width: int) -> int:
    """The size of batch that costs least for each of the rows that it would take."""
    return min(sizes, key=lambda rows: (_TOKENS_A_CALL + rows * width) / min(rows, count))


def by_length(lengths: Ints, tokens: int) -> Iterator[tuple[Ints, int]]:
    """Batches for a model that takes any shape, and any length."""
    return Shapes(tokens, tuple(range(16, lengths.max(initial=0) + 17, 16))).batches(lengths)
