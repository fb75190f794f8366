"""Groups windows of like length into batches for an engine."""

from collections.abc import Iterator

import numpy as np

from barbwatch.pipeline.windows import Ints


def by_length(lengths: Ints, token_budget: int) -> Iterator[tuple[Ints, int]]:
    """Yield indices and the width to pad them to, the longest first so that streams end together.

    A batch stays within the budget, unless it is a single window.
    """
    order = np.argsort(-lengths, kind="stable")
    descending = -lengths[order]
    first = 0
    while first < len(order):
        longest = int(-descending[first])
        # An engine prepares, and keeps, kernels for each shape: few shapes save time and memory.
        width = longest + -longest % (4 if longest <= 64 else 16 if longest <= 128 else 32)
        # A window much shorter than the first would be mostly padding, and starts the next batch.
        similar = int(np.searchsorted(descending, -(longest * 3 // 4 - 2), side="right"))
        last = min(similar, first + max(1, token_budget // width))
        yield order[first:last], width
        first = last
