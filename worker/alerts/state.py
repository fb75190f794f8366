"""Alert state as JSON documents, changed a batch at a time: all of it, or none."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol, TypeVar

import orjson

Alert = dict[str, Any]
Result = TypeVar("Result")


class Transaction:
    """Reads each document once, and holds every change and new alert until the store commits."""

    def __init__(self, fetch: Callable[[Sequence[str]], Sequence[bytes | None]]) -> None:
        self._fetch = fetch
        self._documents: dict[str, Any] = {}
        self._lifetimes: dict[str, int] = {}
        self.alerts: list[Alert] = []

    def prefetch(self, keys: Iterable[str]) -> None:
        """One round trip for all that `get` would fetch one by one."""
        if missing := list({key for key in keys if key not in self._documents}):
            for key, raw in zip(missing, self._fetch(missing), strict=True):
                self._documents[key] = raw and orjson.loads(raw)

    def get(self, key: str) -> Any:
        if key not in self._documents:
            self.prefetch([key])
        return self._documents[key]

    def put(self, key: str, document: Any, seconds: float) -> None:
        """None deletes the document."""
        self._documents[key] = document
        self._lifetimes[key] = int(seconds) + 1

    def changes(self) -> list[tuple[str, bytes | None, int]]:
        """Each changed document and its lifetime in seconds. A deleted one is None."""
        return [
            (
                key,
                None if (document := self._documents[key]) is None else orjson.dumps(document),
                seconds,
            )
            for key, seconds in self._lifetimes.items()
        ]


class Store(Protocol):
    def transact(self, work: Callable[[Transaction], Result]) -> Result:
        """Run `work` and commit it. It may be run again, if another consumer got there first."""


class MemoryStore:
    """For a backtest. Nothing expires."""

    def __init__(self) -> None:
        self._documents: dict[str, bytes | None] = {}

    def transact(self, work: Callable[[Transaction], Result]) -> Result:
        transaction = Transaction(lambda keys: list(map(self._documents.get, keys)))
        result = work(transaction)
        self._documents.update((key, document) for key, document, _ in transaction.changes())
        return result
