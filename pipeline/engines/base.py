"""What the rest of the pipeline needs from an engine."""

from collections.abc import Iterable, Iterator
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from barbwatch.pipeline.batching import Shapes
from barbwatch.pipeline.windows import Ints

Int8s = NDArray[np.int8]
Batch = tuple[Ints, Ints]
"""Rows of token ids, and the length of each."""


class Engine(Protocol):
    name: str
    """The runtime and its precision. Engines with other names share no cache entries."""
    callers: int
    """How many threads may call `encode` at once, to keep the device busy."""
    shapes: Shapes

    def encode(self, batches: Iterable[Batch]) -> Iterator[tuple[Int8s, Int8s]]:
        """Embed each row and each of its tokens, in order. Blocks, without holding the GIL."""

    def warm_up(self) -> None:
        """Prepare the usual shapes now, so that no post has to wait for that."""

    def gpu_memory(self) -> int:
        """The bytes that the engine holds on a GPU."""
