"""Sends records outside any consumer group, and checks that each one arrived."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from barbwatch.worker.kafka import clients
from barbwatch.worker.kafka.session import Outgoing
from barbwatch.worker.settings import ConnectionSettings

# The client has no limit of its own on what it holds.
_BYTES_IN_FLIGHT = 4 << 20


def send_all(settings: ConnectionSettings, records: Iterable[Outgoing]) -> int:
    """Returns how many were sent, once all are acknowledged."""
    producer = clients.producer(settings)
    in_flight = deque[tuple[Any, int]]()
    sent = size = 0
    try:
        with clients.one_line_errors():
            try:
                for record in records:
                    topic, key, value, headers, partition = record
                    future = producer.send(topic, value, key, headers, partition)
                    in_flight.append((future, record.size))
                    sent, size = sent + 1, size + record.size
                    while in_flight and (size > _BYTES_IN_FLIGHT or in_flight[0][0].is_done):
                        future, freed = in_flight.popleft()
                        future.get()
                        size -= freed
            finally:
                # Also when the file breaks half way: the rows before that still count.
                for future, _ in in_flight:
                    future.get()
    finally:
        clients.abandon(producer)
    return sent
