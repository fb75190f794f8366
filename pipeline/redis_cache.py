"""The cache that workers share. Trouble with Redis costs its hits, and nothing else."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar, cast

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from barbwatch.pipeline.errors import BarbwatchError
from barbwatch.pipeline.observer import CacheOperation, Observer

log = logging.getLogger(__name__)
Result = TypeVar("Result")

# After a failure Redis is left alone for this many timeouts, so that one that is frozen takes
# about a twentieth of the worker's time.
_REST_IN_TIMEOUTS = 20
# A Redis that answers, but always slowly, costs more than it saves too.
_SLOW_SHARE_OF_TIMEOUT = 0.25
_SLOW_CALLS = 5
SCAN_KEYS = 2000


def connect(url: str, timeout: float) -> redis.Redis:
    """A client that fails at once. The default retries for seconds, and waits for ever."""
    try:
        client = redis.Redis.from_url(
            url, socket_timeout=timeout, socket_connect_timeout=timeout, retry=Retry(NoBackoff(), 0)
        )
        pool = client.connection_pool
        pool.connection_class(**pool.connection_kwargs)  # checks the options, without connecting
    except (ValueError, TypeError, redis.RedisError):
        # The library's message can quote a part of the password.
        raise BarbwatchError(
            "a Redis URL is wrong: write redis://USER:PASSWORD@HOST:PORT/DB, and percent-encode "
            "the password"
        ) from None
    return client


def scan_values(client: redis.Redis, pattern: str | bytes) -> Iterator[tuple[bytes, bytes]]:
    """Every string key that matches, with its value, without holding the server up."""
    found = client.scan_iter(pattern, SCAN_KEYS)
    while keys := list(islice(found, SCAN_KEYS)):
        values = cast(list[bytes | None], client.mget(keys))
        yield from ((key, value) for key, value in zip(keys, values, strict=True) if value)


class RedisCache:
    def __init__(
        self,
        url: str,
        ttl_seconds: int,
        timeout: float,
        observer: Observer,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._redis = connect(url, timeout)
        self._ttl_seconds = ttl_seconds
        self._timeout = timeout
        self._observer = observer
        self._clock = clock
        self._resting_until: dict[CacheOperation, float] = {}
        self._slow_calls = 0

    def get_many(self, keys: Sequence[bytes]) -> list[bytes | None]:
        values = self._attempt("read", lambda: self._redis.mget(keys)) if keys else None
        return cast(list[bytes | None], values or [None] * len(keys))

    def set_many(self, entries: Mapping[bytes, bytes]) -> None:
        def write() -> None:
            pipeline: Any = self._redis.pipeline(transaction=False)
            for key, value in entries.items():
                pipeline.execute_command("SET", key, value, "EX", self._ttl_seconds)
            pipeline.execute()

        if entries:
            self._attempt("write", write)

    def _attempt(self, operation: CacheOperation, call: Callable[[], Result]) -> Result | None:
        began = self._clock()
        if began < self._resting_until.get(operation, began):
            return None
        try:
            result = call()
        except redis.ResponseError as error:
            # Full, read-only or forbidden: the other operation may well still work.
            self._rest(operation, [operation], type(error).__name__)
            return None
        except (redis.RedisError, OSError) as error:
            self._rest(operation, ["read", "write"], f"{type(error).__name__}: {error}")
            return None
        slow = self._clock() - began > self._timeout * _SLOW_SHARE_OF_TIMEOUT
        self._slow_calls = self._slow_calls + 1 if slow else 0
        if self._slow_calls >= _SLOW_CALLS:
            self._rest(operation, ["read", "write"], "it keeps answering slowly")
        elif self._resting_until.pop(operation, None) is not None:
            log.info("the cache takes %ss again", operation)
        return result

    def _rest(self, failed: CacheOperation, resting: list[CacheOperation], cause: str) -> None:
        self._observer.cache_failed(failed)
        if failed not in self._resting_until:
            log.warning("a cache %s failed, so posts go on without it (%s)", failed, cause)
        until = self._clock() + self._timeout * _REST_IN_TIMEOUTS
        self._resting_until.update(dict.fromkeys(resting, until))
