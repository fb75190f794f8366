"""Work that an engine is still doing, and what to do with it afterwards."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Generic, TypeVar

Result = TypeVar("Result")
Next = TypeVar("Next")


@dataclass(frozen=True)
class Pending(Generic[Result]):
    """Unlike a future's callbacks, the finishing steps run on the caller's thread, in its order."""

    futures: Sequence[Future[None]]
    finish: Callable[[], Result]
    """Must take each future's result, so that an error surfaces where it can be handled."""

    def wait(self, seconds: float) -> bool:
        """Whether the engine is done, after waiting at most this long."""
        return not wait(self.futures, seconds).not_done

    def result(self) -> Result:
        """Blocks, and raises what the engine raised. Call it once."""
        return self.finish()

    def then(self, step: Callable[[Result], Next]) -> "Pending[Next]":
        return Pending(self.futures, lambda: step(self.finish()))
