"""One life of a consumer and its producer. The order of flush and commit stands here alone."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

from kafka import ConsumerRebalanceListener, OffsetAndMetadata, TopicPartition
from kafka.consumer.fetcher import ConsumerRecord
from kafka.errors import (
    CommitFailedError,
    KafkaError,
    KafkaTimeoutError,
    MessageSizeTooLargeError,
    RebalanceInProgressError,
)

from barbwatch.worker.kafka import clients
from barbwatch.worker.settings import Settings
from barbwatch.worker.transport import Rewound

# Brokers look for a dead worker's open transaction this often, by default.
_TRANSACTION_SWEEP_SECONDS = 10


class Outgoing(NamedTuple):
    topic: str
    key: bytes | None
    value: bytes
    headers: list[tuple[str, bytes]]
    beside_partition: int | None = None
    """The input partition whose order this record keeps; else its key places it."""

    @property
    def size(self) -> int:
        headers = sum(len(name) + len(value) + 8 for name, value in self.headers)
        return len(self.key or b"") + len(self.value) + headers


class TooLargeForTopic(KafkaError):  # type: ignore[misc]
    def __init__(self, topic: str, size: int) -> None:
        super().__init__(f"{topic} refuses a record of {size:,} bytes: see its max.message.bytes")
        self.topic, self.size = topic, size


class _Membership(ConsumerRebalanceListener):  # type: ignore[misc]
    """Runs on the client's I/O thread, where a commit would raise, so it only takes notes."""

    def __init__(self, consumer: Any) -> None:
        self._consumer = consumer
        self.revoked = self.assigned = False
        self.generation: Any = None
        self.left_at = time.monotonic()

    def on_partitions_revoked(self, partitions: object) -> None:
        self.revoked, self.generation, self.left_at = True, None, time.monotonic()
        # A rejoin that new metadata set off is forgotten if a poll times out half way through it,
        # and the client then idles for ever. One that was asked for is always finished.
        self._consumer._coordinator.request_rejoin()

    def on_partitions_assigned(self, partitions: object) -> None:
        # Noted now, not at commit: an expelled client reports "no generation", which the broker
        # accepts unchecked, and a worker woken from a freeze would commit its duplicates.
        self.assigned, self.generation = True, self._consumer.group_metadata()


class Session:
    """After any `KafkaError` a session is spent: close it, and open another."""

    def __init__(self, settings: Settings, topic: str, group: str, transactional_id: str | None):
        self._settings = settings
        self._transactional = transactional_id is not None
        self._timeout = settings.delivery_timeout_seconds
        session_ms = int(settings.session_timeout_seconds * 1000)
        with ExitStack() as opened:
            self._producer = clients.producer(
                settings,
                self._timeout,
                transactional_id=transactional_id,
                # A dead worker's transaction holds up readers, and its partitions' next owner.
                transaction_timeout_ms=session_ms,
            )
            opened.callback(clients.abandon, self._producer)
            if self._transactional:
                self._bounded(self._producer.init_transactions)
            self._consumer = clients.consumer(
                settings,
                group_id=group,
                session_timeout_ms=session_ms,
                # Heartbeats also bring the news of a rebalance.
                heartbeat_interval_ms=min(1000, session_ms // 3),
            )
            opened.callback(self._close_consumer)
            self._membership = _Membership(self._consumer)
            self._consumer.subscribe([topic], listener=self._membership)
            self.close = opened.pop_all().close
        self._sent: list[tuple[Any, Outgoing]] = []
        self._answered: dict[TopicPartition, OffsetAndMetadata] = {}
        self._ends: dict[TopicPartition, int] = {}
        self._in_transaction = False

    @property
    def joined(self) -> bool:
        return self._membership.generation is not None

    def poll(self, seconds: float) -> list[ConsumerRecord]:
        """Raises `Rewound` when the group has rebalanced."""
        # With no time at all, the client would never finish a request that joining needs.
        polled = self._consumer.poll(max(seconds, 0 if self.joined else 0.05) * 1000)
        membership = self._membership
        if membership.revoked or membership.assigned:
            self._forget_uncommitted()
            membership.revoked = False
            if membership.assigned:
                membership.assigned = False
                self._seek_to_committed()
            raise Rewound
        # Twice what the slowest member can take, so that no fault leaves us outside for good.
        patience = 2 * (self._timeout + self._settings.session_timeout_seconds)
        if not self.joined and time.monotonic() > membership.left_at + patience:
            raise KafkaTimeoutError("the consumer group has not taken this member in")
        return [record for records in polled.values() for record in records]

    def send(self, records: Iterable[Outgoing]) -> None:
        partitions: dict[str, int] = {}
        for record in records:
            self._begin()
            topic, key, value, headers, beside = record
            if topic not in partitions:
                partitions[topic] = len(self._producer.partitions_for(topic))
            partition = None if beside is None else beside % partitions[topic]
            self._sent.append((self._producer.send(topic, value, key, headers, partition), record))

    def mark_answered(self, records: Sequence[ConsumerRecord]) -> None:
        """All that these records call for has been sent, so the next commit may pass them."""
        for last in {record.partition: record for record in records}.values():
            position = OffsetAndMetadata(last.offset + 1, "", last.leader_epoch)
            self._answered[TopicPartition(last.topic, last.partition)] = position

    def flush(self) -> None:
        """Wait for every acknowledgement. The client's own `flush` only logs a failed send."""
        deadline = time.monotonic() + self._timeout + 1
        for future, record in self._sent:
            try:
                if not future.succeeded():
                    future.get(max(0, deadline - time.monotonic()))
            except MessageSizeTooLargeError:
                raise TooLargeForTopic(record.topic, record.size) from None
        self._sent.clear()

    def commit(self) -> None:
        self.flush()
        if not self._answered:
            return
        if self._transactional:
            self._begin()
            offsets, generation = dict(self._answered), self._membership.generation
            self._bounded(lambda: self._producer.send_offsets_to_transaction(offsets, generation))
            self._bounded(self._producer.commit_transaction)
            self._in_transaction = False
        else:
            # The group is rebalancing. The next poll says so, and these records are read again.
            with suppress(CommitFailedError, RebalanceInProgressError):
                self._consumer.commit(self._answered, timeout_ms=self._timeout * 1000)
        self._answered = {}

    def lag(self) -> dict[int, int]:
        """By partition, as of its last fetch."""
        lag = {}
        for partition in self._consumer.assignment() if self.joined else ():
            # The client learns a partition's end only along with records.
            end = max(self._consumer.highwater(partition) or 0, self._ends.get(partition, 0))
            if (position := self._consumer.position(partition, 0)) is not None:
                lag[partition.partition] = max(0, end - position)
        return lag

    def probe(self) -> None:
        """Raise if the brokers are gone. To `poll`, that looks just like an idle topic."""
        if partitions := list(self._consumer.assignment()):
            timeout_ms = self._settings.connect_timeout_seconds * 1000
            self._ends = self._consumer.end_offsets(partitions, timeout_ms)

    def _begin(self) -> None:
        if self._transactional and not self._in_transaction:
            self._producer.begin_transaction()
            self._in_transaction = True

    def _forget_uncommitted(self) -> None:
        self.flush()
        self._answered = {}
        if self._in_transaction:
            self._bounded(self._producer.abort_transaction)
            self._in_transaction = False

    def _seek_to_committed(self) -> None:
        """The client keeps its place in a partition that stays ours, past what we just forgot."""
        # The answer waits until any transaction of the last owner has ended.
        wait = self._timeout + self._settings.session_timeout_seconds + _TRANSACTION_SWEEP_SECONDS
        self.probe()
        for partition in self._consumer.assignment():
            offset = self._consumer.committed(partition, timeout_ms=wait * 1000)
            if offset is None and self._settings.start_at == "latest":
                offset = self._ends[partition]
                # Or a restart before the first commit would skip what came in meanwhile.
                self._consumer.commit({partition: OffsetAndMetadata(offset)})
            if offset is None:
                self._consumer.seek_to_beginning(partition)
            else:
                self._consumer.seek(partition, offset)

    def _bounded(self, call: Callable[[], None]) -> None:
        clients.bounded(call, self._timeout)

    def _close_consumer(self) -> None:
        with suppress(KafkaError):
            self._consumer.close(autocommit=False, timeout_ms=2000)
