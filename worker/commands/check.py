"""`barbwatch check`: tries all that a deployment needs, and says what to fix."""

import uuid
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import redis
from kafka.errors import KafkaError

from barbwatch.pipeline.command_line import printable
from barbwatch.pipeline.errors import BarbwatchError
from barbwatch.pipeline.redis_cache import connect
from barbwatch.worker.alerts.durability import eviction_fault, evicts, persistence_fault
from barbwatch.worker.kafka import clients, topics
from barbwatch.worker.processor import Processor
from barbwatch.worker.settings import Settings

_REDIS_TIMEOUT_SECONDS = 5
Probe = Callable[[], Iterable[str | None]]


def check(settings: Settings, create: topics.NewTopics | None) -> bool:
    """Prints a line for each thing tried, and returns whether all is well."""
    results = [_report("settings", list), _report("model", partial(_model_faults, settings))]
    try:
        admin = clients.admin(settings)
    except clients.KafkaUnusable as error:
        results.append(_report("brokers", partial(list, [str(error)])))
    else:
        with admin:
            results += [_report(*each) for each in _kafka_probes(admin, settings, create)]
    for name, url, faults in (
        ("cache", settings.redis_url, _cache_faults),
        ("alert state", settings.state_redis_url, _state_faults),
    ):
        if url:
            results.append(_report(name, partial(_redis_faults, url.get_secret_value(), faults)))
    return all(results)


def _report(subject: str, probe: Probe) -> bool:
    try:
        faults = list(filter(None, probe()))
    except (BarbwatchError, KafkaError, redis.RedisError) as error:
        faults = [str(error)]
    lines = [f"FIX  {subject}: {fault}" for fault in faults] or [f"ok   {subject}"]
    print(*map(printable, lines), sep="\n", flush=True)
    return not faults


def _model_faults(settings: Settings) -> list[str]:
    Processor.open(settings).check()
    return []


def _kafka_probes(
    admin: Any, settings: Settings, create: topics.NewTopics | None
) -> Iterator[tuple[str, Probe]]:
    yield f"brokers {settings.brokers}", list
    needs = {
        settings.input_topic: {"READ"},
        settings.output_topic: {"WRITE"},
        settings.dead_letter_topic: {"WRITE"},
    }
    if create:
        yield "creating topics", partial(_create, admin, [*needs, settings.alerts_topic], create)
    groups = [settings.group]
    if settings.state_redis_url:
        needs |= {settings.output_topic: {"READ", "WRITE"}, settings.alerts_topic: {"WRITE"}}
        groups.append(settings.alerts_group)
    largest = settings.max_output_bytes
    for name, operations in needs.items():
        yield f"topic {name}", partial(topics.topic_faults, admin, name, operations, largest)
    for name in groups:
        yield f"group {name}", partial(topics.group_faults, admin, name)
    if settings.exactly_once:
        yield "transactions", partial(_transaction_faults, settings)


def _create(admin: Any, names: list[str], shape: topics.NewTopics) -> list[str]:
    for name in topics.create_missing(admin, names, shape):
        print(f"made {name}: {shape.partitions} partitions, kept {shape.retention_hours} hours")
    return []


def _transaction_faults(settings: Settings) -> Iterator[str]:
    # Never the worker's own id, which would fence it off if it is running.
    prefix = settings.transactional_id or settings.group
    producer = clients.producer(settings, transactional_id=f"{prefix}-{uuid.uuid4()}")
    try:
        clients.bounded(producer.init_transactions, settings.connect_timeout_seconds)
    except KafkaError as error:
        yield (
            f"{error}: this Kafka user must WRITE transactional ids that begin with {prefix}, and "
            "the brokers must satisfy transaction.state.log.replication.factor"
        )
    finally:
        clients.abandon(producer)


def _redis_faults(
    url: str, faults: Callable[[dict[str, Any]], list[str | None]]
) -> Iterable[str | None]:
    with connect(url, _REDIS_TIMEOUT_SECONDS) as client:
        try:
            client.set(f"barbwatch:check:{uuid.uuid4()}", b"", px=100)
        except redis.RedisError as error:
            return [f"cannot write to its Redis: check that it is up, and the URL ({error})"]
        try:
            return faults(client.info())
        except redis.ResponseError:  # hosted servers may forbid INFO
            return []


def _cache_faults(server: dict[str, Any]) -> list[str | None]:
    if evicts(server):
        return []
    return ["its Redis can fill up: set maxmemory, and maxmemory-policy allkeys-lru"]


def _state_faults(server: dict[str, Any]) -> list[str | None]:
    return [eviction_fault(server), persistence_fault(server)]
