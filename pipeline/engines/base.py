"""What the rest of the pipeline needs from an engine."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from barbwatch.pipeline.windows import Ints

Int8s = NDArray[np.int8]


class Engine(Protocol):
    name: str
    """The runtime and its precision. Engines with other names share no cache entries."""
    streams: int
    """How many threads may call `encode` at once, to keep the device busy."""
    batch_tokens: int
    """The size of batch, padding included, that runs best."""

    def encode(self, ids: Ints, lengths: Ints) -> tuple[Int8s, Int8s]:
        """Embed each row and each of its tokens. Blocks, without holding the GIL."""

    def gpu_memory(self) -> int:
        """The bytes that the engine holds on a GPU."""
