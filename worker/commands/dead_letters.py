"""`barbwatch dead-letters`: see what was refused, and send it round again."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from kafka import OffsetAndMetadata, TopicPartition
from kafka.consumer.fetcher import ConsumerRecord

from barbwatch.pipeline.command_line import complain, printable
from barbwatch.worker.kafka.browse import browse, until
from barbwatch.worker.kafka.clients import require_topics
from barbwatch.worker.kafka.dead_letters import DeadLetter, original_headers, read_dead_letter
from barbwatch.worker.kafka.sender import send_all
from barbwatch.worker.kafka.session import Outgoing
from barbwatch.worker.settings import Settings

_PREVIEW_BYTES = 200


def list_letters(settings: Settings, reason: str | None) -> None:
    with browse(settings, [settings.dead_letter_topic]) as consumer:
        ends = consumer.end_offsets(list(consumer.assignment()))
        for record, letter in _letters(until(consumer, ends), reason):
            preview = (record.value or b"")[:_PREVIEW_BYTES].decode(errors="backslashreplace")
            if sys.stdout.isatty():
                place = f"{letter.topic}/{letter.partition}/{letter.offset}"
                print(printable(f"{place}  {letter.reason}: {letter.detail}  {preview}"))
            else:
                print(json.dumps(letter._asdict() | {"preview": preview}))


def replay(settings: Settings, reason: str | None, again: bool) -> int:
    """Returns how many letters could not be replayed."""
    topic = settings.input_topic
    partitions = require_topics(settings, [topic])[topic]
    # The group remembers what was replayed, so that a second run does not send it twice.
    group = "-".join(filter(None, [settings.group, "replay", topic, reason]))
    failed = 0

    def originals(records: Iterator[ConsumerRecord], source: Any) -> Iterator[Outgoing]:
        nonlocal failed
        for record, letter in _letters(records, reason):
            if letter.topic != topic:
                continue
            original = _fetch(source, letter) if letter.truncated else record
            if original is not None:
                headers, partition = original_headers(original), letter.partition % partitions
                outgoing = Outgoing(topic, original.key, original.value, headers, partition)
                if outgoing.size <= settings.max_output_bytes:
                    yield outgoing
                    continue
            failed += 1
            why = "has left its topic" if original is None else "is over --max-output-bytes"
            complain(f"{topic}/{letter.partition}/{letter.offset} {why}, and was not replayed")

    with (
        browse(settings, [settings.dead_letter_topic], group) as consumer,
        browse(settings, [topic]) as source,
    ):
        if again:
            consumer.seek_to_beginning()
        # Letters that this replay causes lie past these ends, so it cannot feed on itself.
        ends = consumer.end_offsets(list(consumer.assignment()))
        sent = send_all(settings, originals(until(consumer, ends), source))
        consumer.commit({partition: OffsetAndMetadata(end) for partition, end in ends.items()})
    complain(f"replayed {sent:,} records to {topic}")
    return failed


def _letters(
    records: Iterator[ConsumerRecord], reason: str | None
) -> Iterator[tuple[ConsumerRecord, DeadLetter]]:
    for record in records:
        letter = read_dead_letter(record)
        if letter is None:
            complain(f"{record.topic}/{record.partition}/{record.offset} is not a dead letter")
        elif reason in (None, letter.reason):
            yield record, letter


def _fetch(source: Any, letter: DeadLetter) -> ConsumerRecord | None:
    """The whole of a record whose dead letter was cut short."""
    partition = TopicPartition(letter.topic, letter.partition)
    source.assign([partition])
    first, end = (
        find([partition])[partition] for find in (source.beginning_offsets, source.end_offsets)
    )
    if not first <= letter.offset < end:
        return None
    source.seek(partition, letter.offset)
    return next(until(source, {partition: letter.offset + 1}), None)
