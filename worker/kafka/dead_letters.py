"""A dead letter is the original record, with headers that say why and from where."""

from typing import NamedTuple

from kafka.consumer.fetcher import ConsumerRecord

from barbwatch.pipeline.errors import BadRecord
from barbwatch.worker.kafka.session import Outgoing

HEADER_PREFIX = "barbwatch."
_KEPT_BYTES = 1024


class DeadLetter(NamedTuple):
    reason: str
    detail: str
    topic: str
    partition: int
    offset: int
    size: int
    """The original value's length in bytes."""
    truncated: bool
    """The original was too large to send whole, and stands only in its own topic."""


def dead_letter(record: ConsumerRecord, refusal: BadRecord, topic: str, limit: int) -> Outgoing:
    def notes(truncated: bool) -> list[tuple[str, bytes]]:
        letter = DeadLetter(
            refusal.reason,
            str(refusal)[:500],
            record.topic,
            record.partition,
            record.offset,
            len(record.value),
            truncated,
        )
        return [
            (HEADER_PREFIX + name, str(value).encode(errors="replace"))
            for name, value in letter._asdict().items()
        ]

    headers = [*original_headers(record), *notes(truncated=False)]
    whole = Outgoing(topic, record.key, record.value, headers, record.partition)
    if whole.size <= limit:
        return whole
    key = record.key and record.key[:_KEPT_BYTES]
    return Outgoing(topic, key, record.value[:_KEPT_BYTES], notes(truncated=True), record.partition)


def original_headers(record: ConsumerRecord) -> list[tuple[str, bytes]]:
    return [
        (name, value or b"") for name, value in record.headers if not name.startswith(HEADER_PREFIX)
    ]


def read_dead_letter(record: ConsumerRecord) -> DeadLetter | None:
    """None for a record that barbwatch did not write."""
    headers = dict(record.headers)
    try:
        reason, detail, topic, partition, offset, size, truncated = (
            headers[HEADER_PREFIX + name].decode() for name in DeadLetter._fields
        )
        return DeadLetter(
            reason, detail, topic, int(partition), int(offset), int(size), truncated == "True"
        )
    except (KeyError, ValueError, AttributeError):
        return None
