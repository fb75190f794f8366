"""Reads topics outside any consumer group's rebalancing."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from kafka import TopicPartition
from kafka.consumer.fetcher import ConsumerRecord

from barbwatch.worker.kafka import clients
from barbwatch.worker.settings import ConnectionSettings


@contextmanager
def browse(
    settings: ConnectionSettings, topics: Sequence[str], group: str | None = None
) -> Iterator[Any]:
    """A consumer of every partition: from the beginning, or from what `group` has committed."""
    counts = clients.require_topics(settings, topics)
    with clients.one_line_errors(), clients.consumer(settings, group_id=group) as consumer:
        consumer.assign(
            [TopicPartition(name, each) for name in topics for each in range(counts[name])]
        )
        yield consumer


def until(consumer: Any, ends: Mapping[TopicPartition, int]) -> Iterator[ConsumerRecord]:
    """The records before `ends`, however many more arrive meanwhile."""
    while any(consumer.position(partition) < end for partition, end in ends.items()):
        for partition, records in consumer.poll(200).items():
            yield from (record for record in records if record.offset < ends[partition])
