"""`barbwatch run`."""

import uuid
from contextlib import closing

from barbwatch.pipeline.redis_cache import RedisCache
from barbwatch.worker.kafka.clients import require_topics
from barbwatch.worker.kafka.stream import Stream
from barbwatch.worker.kafka.transport import KafkaTransport
from barbwatch.worker.loop import Loop
from barbwatch.worker.metrics import WorkerMetrics
from barbwatch.worker.processor import Processor
from barbwatch.worker.service import Service
from barbwatch.worker.settings import Settings


def run(settings: Settings) -> None:
    metrics = WorkerMetrics()
    service = Service(settings, metrics, settings.metrics_port)
    source, output = settings.input_topic, settings.output_topic
    require_topics(settings, [source, output, settings.dead_letter_topic])
    cache = None
    if settings.redis_url:
        url = settings.redis_url.get_secret_value()
        cache = RedisCache(url, settings.cache_ttl_seconds, settings.redis_timeout_seconds, metrics)
    processor = Processor.open(settings, cache, metrics)
    processor.check()
    reader = processor.reader
    reader.warm_up()
    metrics.describe(reader)

    transactional_id = None
    if settings.exactly_once:
        transactional_id = settings.transactional_id or f"{settings.group}-{uuid.uuid4()}"
    stream = Stream(settings, source, settings.group, metrics, service.health, transactional_id)
    doing = f"annotating {source} to {output} with {reader.identity} on {reader.engine_name}"
    with closing(stream), service.running(doing):
        transport = KafkaTransport(stream, settings, metrics)
        Loop(transport, processor, settings, metrics).run(service.keep_going)
