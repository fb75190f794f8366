"""`barbwatch alerts run` and `barbwatch alerts dismiss`."""

import logging
import time
from contextlib import ExitStack, closing

import redis

from barbwatch.pipeline.command_line import complain
from barbwatch.pipeline.errors import BarbwatchError
from barbwatch.pipeline.redis_cache import connect
from barbwatch.worker.alerts import alert
from barbwatch.worker.alerts.consumer import AlertConsumer
from barbwatch.worker.alerts.durability import eviction_fault, persistence_fault
from barbwatch.worker.alerts.metrics import AlertMetrics
from barbwatch.worker.alerts.redis_store import RedisStore
from barbwatch.worker.alerts.webhook import Webhook
from barbwatch.worker.kafka.clients import require_topics
from barbwatch.worker.kafka.stream import Stream
from barbwatch.worker.service import Service
from barbwatch.worker.settings import BadSettings, Settings

log = logging.getLogger(__name__)
_REDIS_TIMEOUT_SECONDS = 5


def run(settings: Settings) -> None:
    client = _state_client(settings)
    metrics = AlertMetrics(list(settings.rules))
    service = Service(settings, metrics, settings.alerts_metrics_port)
    source, output = settings.output_topic, settings.alerts_topic
    require_topics(settings, [source, output])
    _check_durability(client)
    store = RedisStore(client, settings.alerts_group)
    with ExitStack() as opened:
        stream = Stream(settings, source, settings.alerts_group, metrics, service.health)
        opened.enter_context(closing(stream))
        if settings.webhook_url:
            url = settings.webhook_url.get_secret_value()
            opened.enter_context(closing(Webhook(store.webhooks, url, settings, metrics)))
        with service.running(f"watching {source} for alerts to {output}"):
            AlertConsumer(stream, store, settings, metrics, service.health).run(service.keep_going)


def dismiss(settings: Settings, alert_id: str) -> None:
    store = RedisStore(_state_client(settings), settings.alerts_group)
    try:
        retraction = store.transact(lambda state: alert.dismiss(state, alert_id, time.time()))
    except redis.RedisError as error:
        raise BarbwatchError(f"cannot use the alert state's Redis: {error}") from None
    complain(f"{retraction['summary']}. `barbwatch alerts run` publishes the retraction")


def _state_client(settings: Settings) -> redis.Redis:
    if settings.state_redis_url is None:
        raise BadSettings("alerts need --state-redis-url: a Redis with noeviction, not the cache's")
    return connect(settings.state_redis_url.get_secret_value(), _REDIS_TIMEOUT_SECONDS)


def _check_durability(client: redis.Redis) -> None:
    try:
        server = client.info()
    except redis.AuthenticationError:
        raise BadSettings(
            "the alert state's Redis refuses the login: check state_redis_url"
        ) from None
    except redis.RedisError:
        return  # down, which the loop waits out, or INFO is forbidden
    if fault := eviction_fault(server):
        raise BadSettings(fault)
    if fault := persistence_fault(server):
        log.warning(fault)
