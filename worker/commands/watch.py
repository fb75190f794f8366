"""`barbwatch watch`: annotations and alerts, as they are published."""

from contextlib import suppress

import orjson

from barbwatch.pipeline.command_line import complain
from barbwatch.worker.display import Display, OutputFormat
from barbwatch.worker.kafka.browse import browse
from barbwatch.worker.kafka.clients import MissingTopic, require_topics
from barbwatch.worker.settings import ConnectionSettings


def watch(
    settings: ConnectionSettings, output: OutputFormat, from_start: bool, count: int | None
) -> None:
    topics = [settings.output_topic]
    with suppress(MissingTopic):  # not everyone runs the alert consumer
        topics += require_topics(settings, [settings.alerts_topic])
    with browse(settings, topics) as consumer, suppress(KeyboardInterrupt):
        if not from_start:
            for partition, end in consumer.end_offsets(list(consumer.assignment())).items():
                consumer.seek(partition, end)
        complain(f"watching {' and '.join(topics)}")
        display = Display(output)
        for shown, record in enumerate(consumer, 1):
            try:
                display.show([orjson.loads(record.value)])
            except (ValueError, LookupError, TypeError, AttributeError):
                complain(f"{record.topic}, offset {record.offset}: not an annotation or an alert")
            if shown == count:
                return
