"""A Kafka client that shares no code with the worker's: librdkafka. It feeds and counts."""

import json
from collections.abc import Iterable
from contextlib import closing
from typing import Any

from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition

from deploy.local.processes import wait_for

_QUIET = {"log_level": 0, "reconnect.backoff.max.ms": 500}


class Outsider:
    def __init__(self, brokers: str, **producer_options: object) -> None:
        self._common = {"bootstrap.servers": brokers, **_QUIET}
        options = {"enable.idempotence": True, "queue.buffering.max.messages": 2_000_000}
        self.producer = Producer(self._common | options | producer_options)
        self._failures: list[object] = []
        self._observers: dict[str, Any] = {}

    def send(self, topic: str, value: dict[str, Any] | bytes | None, **options: Any) -> None:
        """A post goes under its id, unless `key` says otherwise."""
        if isinstance(value, dict):
            options.setdefault("key", str(value["id"]))
            value = json.dumps(value).encode()
        self.producer.produce(topic, value, on_delivery=self._delivered, **options)

    def flush(self) -> None:
        if self.producer.flush(120) or self._failures:
            raise ConnectionError(f"records were not delivered: {self._failures[:1]}")

    def send_all(self, topic: str, values: Iterable[dict[str, Any] | bytes | None]) -> None:
        for value in values:
            self.send(topic, value)
            self.producer.poll(0)
        self.flush()

    def consumer(self, topic: str) -> Any:
        """Reads committed records, from the beginning of every partition."""
        options = {"group.id": "outsider", "enable.auto.commit": False, "fetch.wait.max.ms": 20}
        consumer = Consumer(self._common | options | {"enable.partition.eof": True})
        partitions = consumer.list_topics(topic, 60).topics[topic].partitions
        consumer.assign([TopicPartition(topic, each, 0) for each in partitions])
        return consumer

    def read(self, topic: str) -> list[Any]:
        """Every record that is in the topic now."""
        with closing(self.consumer(topic)) as consumer:
            unfinished = {each.partition for each in consumer.assignment()}
            records = []

            def finished() -> bool:
                while unfinished and (messages := consumer.consume(10_000, 0.05)):
                    for message in messages:
                        if message.error():
                            unfinished.discard(message.partition())
                        else:
                            records.append(message)
                return not unfinished

            wait_for(finished, f"the end of {topic}")
            return records

    def values(self, topic: str, at_least: int = 0) -> list[Any]:
        """The topic's JSON values, once it has that many."""
        records = self.wait(topic, at_least) if at_least else self.read(topic)
        return [json.loads(record.value()) for record in records]

    def wait(self, topic: str, count: int) -> list[Any]:
        def enough() -> list[Any] | None:
            records = self.read(topic)
            return records if len(records) >= count else None

        return wait_for(enough, f"{count} records in {topic}")

    def uncommitted(self, topic: str, group: str) -> int:
        """How many of the topic's records the group has yet to commit."""
        if group not in self._observers:
            options = {"group.id": group, "isolation.level": "read_uncommitted"}
            self._observers[group] = Consumer(self._common | options)
        observer = self._observers[group]

        def count() -> list[int] | None:
            try:
                numbers = observer.list_topics(topic, 60).topics[topic].partitions
                return [
                    observer.get_watermark_offsets(each, 60)[1] - max(each.offset, 0)
                    for each in observer.committed([TopicPartition(topic, n) for n in numbers], 60)
                ]
            except KafkaException:  # a broker that has just restarted leads nothing yet
                return None

        return sum(wait_for(count, f"the offsets of {group}"))

    def wait_for_commit(self, topic: str, group: str, seconds: float = 120) -> None:
        wait_for(lambda: not self.uncommitted(topic, group), f"{group} to commit {topic}", seconds)

    def close(self) -> None:
        for observer in self._observers.values():
            observer.close()
        self.producer.close()

    def _delivered(self, error: object, _: object) -> None:
        if error:
            self._failures.append(error)
