"""What the pipeline reports about its work. The worker turns these into metrics."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

Stage = Literal[
    "decode",
    "cache_read",
    "tokenise",
    "encode",
    "cache_write",
    "heads",
    "rules",
    "publish",
    "commit",
]
CacheOperation = Literal["read", "write"]


class Observer:
    """Ignores everything. Its methods may be called from any thread."""

    def stage_took(self, stage: Stage, seconds: float) -> None: ...

    def cache_answered(self, hits: int, misses: int, corrupt: int) -> None: ...

    def cache_failed(self, operation: CacheOperation) -> None: ...

    @contextmanager
    def timed(self, stage: Stage) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.stage_took(stage, time.perf_counter() - began)
