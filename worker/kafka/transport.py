"""The worker's side of Kafka: posts in, annotations and dead letters out."""

from collections.abc import Sequence

import orjson
from kafka.consumer.fetcher import ConsumerRecord

from barbwatch.pipeline.errors import BadRecord
from barbwatch.worker.annotation import Annotation
from barbwatch.worker.kafka.dead_letters import dead_letter
from barbwatch.worker.kafka.session import Outgoing
from barbwatch.worker.kafka.stream import Stream
from barbwatch.worker.metrics import WorkerMetrics
from barbwatch.worker.processor import Outcome
from barbwatch.worker.settings import Settings
from barbwatch.worker.transport import Record

# W3C Trace Context.
TRACE_HEADERS = frozenset({"traceparent", "tracestate"})


class KafkaTransport:
    def __init__(self, stream: Stream, settings: Settings, metrics: WorkerMetrics) -> None:
        self._stream = stream
        self._output_topic = settings.output_topic
        self._dead_letter_topic = settings.dead_letter_topic
        self._metrics = metrics

    def poll(self, seconds: float) -> Sequence[Record[ConsumerRecord]]:
        return [Record(record.value, record) for record in self._stream.poll(seconds)]

    def deliver(self, origins: Sequence[ConsumerRecord], outcomes: Sequence[Outcome]) -> None:
        outgoing, final = [], []
        limit = self._stream.size_limit(self._output_topic)
        with self._metrics.timed("publish"):
            for record, outcome in zip(origins, outcomes, strict=True):
                if isinstance(outcome, dict):
                    published = self._annotation(record, outcome)
                    if (size := published.size) <= limit:
                        outgoing.append(published)
                    else:
                        detail = f"the annotation has {size:,} bytes; the output takes {limit:,}"
                        outcome = BadRecord("too_large", detail)
                if isinstance(outcome, BadRecord):
                    topic = self._dead_letter_topic
                    outgoing.append(
                        dead_letter(record, outcome, topic, self._stream.size_limit(topic))
                    )
                final.append(outcome)
            self._stream.answer(origins, outgoing)
        self._metrics.count_batch(final, [record.timestamp for record in origins])

    def commit(self) -> None:
        self._stream.commit()

    def _annotation(self, record: ConsumerRecord, annotation: Annotation) -> Outgoing:
        annotation["source"] = {
            "topic": record.topic,
            "partition": record.partition,
            "offset": record.offset,
            "timestamp_ms": record.timestamp,
        }
        trace = [(name, value) for name, value in record.headers if name in TRACE_HEADERS and value]
        return Outgoing(
            self._output_topic, record.key, orjson.dumps(annotation), trace, record.partition
        )
