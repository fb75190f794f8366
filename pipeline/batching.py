"""Groups windows of like length into batches for an engine."""

from collections.abc import Iterator

import numpy as np

from barbwatch.pipeline.windows import Ints


def by_length(lengths: Ints, token_budget: int) -> Iterator[tuple[Ints, int]]:
    """Yield indices and the width to pad them to, the longest first so that streams end together.

    A window's width follows from its own length alone, as attention rounds differently at another
    width, and int8 can magnify that. A batch stays within the budget, unless it is one window.
    """
    # Few widths mean few kernels to prepare and keep. Large batches need coarser ones to fill.
    finest = 4 if token_budget <= 1024 else 16
    steps = np.select([lengths <= 64, lengths <= 128], [finest, 16], 32)
    widths = lengths + -lengths % steps
    for width in np.unique(widths)[::-1].tolist():
        chosen = np.flatnonzero(widths == width)
        size = max(1, token_budget // width)
        for first in range(0, len(chosen), size):
            yield chosen[first : first + size], width
