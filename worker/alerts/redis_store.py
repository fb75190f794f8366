"""Alert state that consumers share, and the queues that carry each alert out of it."""

import random
import re
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

import orjson
import redis

from barbwatch.pipeline.redis_cache import scan_values
from barbwatch.worker.alerts.state import Result, Transaction

# Raise it, and migrate, when a document changes shape.
STATE_VERSION = 1

_CLAIM = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, entry in ipairs(due) do redis.call('ZADD', KEYS[1], 'XX', ARGV[2], entry) end
return due
"""
_REPLACE = """
if redis.call('ZREM', KEYS[1], ARGV[1]) == 1 and ARGV[3] ~= '' then
  redis.call('ZADD', KEYS[1], ARGV[2], ARGV[3])
end
"""


class Outbox:
    """Alerts that wait to be sent, each with the time when it is due.

    A claim only puts that time off, so what a crashed consumer claimed comes due again.
    """

    def __init__(self, client: redis.Redis, key: str) -> None:
        self.key = key
        self._redis = client
        self._claim = client.register_script(_CLAIM)
        self._replace = client.register_script(_REPLACE)

    def claim(self, most: int, lease_seconds: float) -> list[bytes]:
        now = time.time()
        return cast(list[bytes], self._claim([self.key], [now, now + lease_seconds, most]))

    def retry(self, entry: bytes, in_seconds: float) -> None:
        self._redis.zadd(self.key, {entry: time.time() + in_seconds}, xx=True)

    def remove(self, entries: Sequence[bytes]) -> None:
        self._redis.zrem(self.key, *entries)

    def rewrite(self, change: Callable[[bytes], bytes | None]) -> None:
        """Replace each entry with what `change` makes of it, or with nothing."""
        for entry, due in list(self._redis.zscan_iter(self.key)):
            if (changed := change(entry)) != entry:
                self._replace([self.key], [entry, due, changed or b""])

    def size(self) -> int:
        return self._redis.zcard(self.key)


class RedisStore:
    """An alert is queued in the same atomic step as the counts that raised it."""

    def __init__(self, client: redis.Redis, group: str) -> None:
        self._redis = client
        self._prefix = f"barbwatch:alerts:{STATE_VERSION}:{group}:"
        self.outbox = Outbox(client, f"{self._prefix}outbox")
        self.webhooks = Outbox(client, f"{self._prefix}webhooks")

    def transact(self, work: Callable[[Transaction], Result]) -> Result:
        """Raises `redis.RedisError`. The work may have been committed even so."""
        while True:
            began = time.monotonic()
            try:
                with self._redis.pipeline() as pipeline:
                    return self._attempt(pipeline, work)
            except redis.WatchError:
                # Someone else committed, so the group moves on. The pause keeps us out of step.
                time.sleep(random.uniform(0, time.monotonic() - began))

    def hand_over(self, sent: Sequence[bytes], for_webhook: Sequence[bytes]) -> None:
        """These alerts are in the topic; some go on to the webhook."""
        with self._redis.pipeline() as pipeline:
            if for_webhook:
                pipeline.zadd(self.webhooks.key, _due_now(for_webhook), nx=True)
            pipeline.zrem(self.outbox.key, *sent)
            pipeline.execute()

    def scan(self, kind: str) -> Iterator[tuple[str, Any]]:
        """Every document whose key begins so, outside any transaction."""
        pattern = re.sub(r"[][*?\\]", r"\\\g<0>", self._prefix + kind) + "*"
        for name, document in scan_values(self._redis, pattern):
            yield name.decode().removeprefix(self._prefix), orjson.loads(document)

    def seconds_left(self, key: str) -> int:
        return max(0, self._redis.ttl(self._prefix + key))

    def _attempt(self, pipeline: Any, work: Callable[[Transaction], Result]) -> Result:
        def fetch(keys: Sequence[str]) -> list[bytes | None]:
            names = [self._prefix + key for key in keys]
            pipeline.watch(*names)
            return cast(list[bytes | None], pipeline.mget(names))

        transaction = Transaction(fetch)
        result = work(transaction)
        pipeline.multi()
        for key, document, seconds in transaction.changes():
            if document is None:
                pipeline.unlink(self._prefix + key)
            else:
                pipeline.execute_command("SET", self._prefix + key, document, "EX", seconds)
        if transaction.alerts:
            pipeline.zadd(self.outbox.key, _due_now(list(map(orjson.dumps, transaction.alerts))))
        pipeline.execute()
        return result


def _due_now(entries: Sequence[bytes]) -> dict[bytes, float]:
    """A microsecond apart, which keeps their order."""
    first = time.time() - len(entries) / 1e6
    return {entry: first + index / 1e6 for index, entry in enumerate(entries)}
