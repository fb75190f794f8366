"""Gathers records until a token budget or a deadline, whichever comes first."""

import time
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class MicroBatches(Generic[Item]):
    def __init__(
        self, token_budget: int, wait_seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._budget = token_budget
        self._wait_seconds = wait_seconds
        self._clock = clock
        self._waiting: deque[tuple[Item, int, float]] = deque()
        self._tokens = 0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def full(self) -> bool:
        return self._tokens >= self._budget

    def add(self, item: Item, tokens: int) -> None:
        self._waiting.append((item, tokens, self._clock()))
        self._tokens += tokens

    def due_in(self) -> float:
        """Seconds until a batch should be taken: 0 for now, and infinity while nothing waits."""
        if not self._waiting:
            return float("inf")
        return 0 if self.full else max(0, self._waiting[0][2] + self._wait_seconds - self._clock())

    def take(self) -> list[Item]:
        """The oldest items that fit the budget, and always at least one."""
        batch: list[Item] = []
        room = self._budget
        while self._waiting and (not batch or self._waiting[0][1] <= room):
            item, tokens, _ = self._waiting.popleft()
            batch.append(item)
            room -= tokens
        self._tokens -= self._budget - room
        return batch

    def clear(self) -> None:
        self._waiting.clear()
        self._tokens = 0
