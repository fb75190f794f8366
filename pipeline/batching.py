"""Groups windows of like length into batches, in the few shapes that an engine runs best."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from barbwatch.pipeline.windows import Ints

# A window of whole words has at most 82 positions, and one of pieces 482.
_LONG_WIDTHS = range(128, 513, 32)
FINE_WIDTHS = (8, 12, 16, 20, 24, 28, 32, 40, 48, 56, 68, 84, 104, *_LONG_WIDTHS)
COARSE_WIDTHS = (16, 32, 48, 64, 96, *_LONG_WIDTHS)
# A row alone costs about half as much again as one in a batch.
_WORTH_FILLING = 0.65


class Shapes(NamedTuple):
    tokens: int
    """The size of a batch, padding included. Only a lone window may be larger."""
    widths: tuple[int, ...] = FINE_WIDTHS
    full_or_single: bool = False
    """Allows only two numbers of rows at each width, where each new shape costs time and memory."""

    def rows(self, width: int) -> int:
        return max(1, self.tokens // width)

    def batches(self, lengths: Ints) -> Iterator[tuple[Ints, int]]:
        """Yield indices and their padded width, the longest first so that streams end together.

        A window's width follows from its own length alone, as attention rounds differently at
        another width, and int8 can magnify that. An index may be repeated, to fill a batch.
        """
        widths = np.take(self.widths, np.searchsorted(self.widths, lengths))
        for width in sorted(set(widths.tolist()), reverse=True):
            alike, rows = np.flatnonzero(widths == width), self.rows(width)
            for first in range(0, len(alike), rows):
                chosen = alike[first : first + rows]
                if len(chosen) == rows or not self.full_or_single:
                    yield chosen, width
                elif len(chosen) > rows * _WORTH_FILLING:
                    yield np.resize(chosen, rows), width
                else:
                    yield from ((alone, width) for alone in chosen[:, None])


def by_length(lengths: Ints, tokens: int) -> Iterator[tuple[Ints, int]]:
    """Batches for a model that takes any shape, and any length."""
    return Shapes(tokens, tuple(range(16, lengths.max(initial=0) + 17, 16))).batches(lengths)
