"""The live loop: annotations are counted in Redis before their offsets are committed."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

import orjson
import redis
from kafka.consumer.fetcher import ConsumerRecord

from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.json_records import Limits, parse_object
from barbwatch.worker.alerts.detector import Detector, Sighting
from barbwatch.worker.alerts.metrics import AlertMetrics
from barbwatch.worker.alerts.observation import observe
from barbwatch.worker.alerts.redis_store import RedisStore
from barbwatch.worker.alerts.state import Alert
from barbwatch.worker.health import Health
from barbwatch.worker.kafka.session import Outgoing
from barbwatch.worker.kafka.stream import Stream
from barbwatch.worker.settings import Settings
from barbwatch.worker.transport import Rewound

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.1
_RETRY_SECONDS = 0.5
# How often to look for retractions, and for alerts that a crashed consumer left behind.
_SWEEP_SECONDS = 0.5
_LEASE_SECONDS = 5
_ALERTS_AT_ONCE = 100


class AlertConsumer:
    def __init__(
        self,
        stream: Stream,
        store: RedisStore,
        settings: Settings,
        metrics: AlertMetrics,
        health: Health,
    ) -> None:
        self._stream = stream
        self._store = store
        self._settings = settings
        self._metrics = metrics
        self._health = health
        self._detector = Detector(
            store, settings.rules, settings.exempt, settings.stale_after_seconds
        )
        self._limits = Limits(
            max_record_bytes=max(settings.max_output_bytes, settings.max_record_bytes)
        )
        self._records: list[ConsumerRecord] = []
        self._sweep_at = 0.0
        self._redis_down = False

    def run(self, keep_going: Callable[[], bool]) -> None:
        while keep_going():
            try:
                self._turn()
            except Rewound:
                self._records = []
            except redis.RedisError as error:
                # The records in hand are kept, and no more are read until Redis takes them.
                self._set_redis_down(f"{type(error).__name__}: {str(error)[:100]}")
                time.sleep(_RETRY_SECONDS)
        with suppress(Rewound):
            self._stream.commit()

    def _turn(self) -> None:
        self._records = self._records or self._stream.poll(_POLL_SECONDS)
        if self._records:
            self._count(self._records)
            records, self._records = self._records, []
            self._stream.answer(records, [])
        if time.monotonic() >= self._sweep_at:
            self._publish()

    def _count(self, records: list[ConsumerRecord]) -> None:
        sightings = []
        with self._metrics.timed("decode"):
            for record in records:
                try:
                    post = observe(parse_object(record.value or b"", self._limits))
                except BadRecord as error:
                    log.warning(
                        "%s/%s/%s: %s", record.topic, record.partition, record.offset, error
                    )
                    continue
                skew = self._settings.max_clock_skew_seconds
                sightings.append(Sighting(post, post.counts_at(skew, record.timestamp)))
        with self._metrics.timed("rules"):
            if self._detector.observe(sightings, time.time()):
                self._sweep_at = 0
        self._metrics.count_batch([each.post for each in sightings], len(records) - len(sightings))
        self._set_redis_down(None)

    def _publish(self) -> None:
        """An alert leaves Redis only once the topic has it."""
        while entries := self._store.outbox.claim(_ALERTS_AT_ONCE, _LEASE_SECONDS):
            self._measure_queues()  # now, as a topic that refuses them ends this call
            alerts = list(map(orjson.loads, entries))
            topic = self._settings.alerts_topic
            limit = self._stream.size_limit(topic)
            self._stream.send_and_wait(
                Outgoing(topic, alert["incident"].encode(), _fitted(alert, limit), [])
                for alert in alerts
            )
            paging = [
                entry
                for entry, alert in zip(entries, alerts, strict=True)
                if self._settings.webhook_url and not (alert["shadow"] or alert["stale"])
            ]
            self._store.hand_over(entries, paging)
            for alert in alerts:
                self._metrics.count_alert(alert)
        self._measure_queues()
        self._sweep_at = time.monotonic() + _SWEEP_SECONDS
        self._set_redis_down(None)

    def _measure_queues(self) -> None:
        self._metrics.queued.labels("topic").set(self._store.outbox.size())
        self._metrics.queued.labels("webhook").set(self._store.webhooks.size())

    def _set_redis_down(self, cause: str | None) -> None:
        if cause:
            self._metrics.state_errors.inc()
            if not self._redis_down:
                log.warning("waiting for the alert state's Redis (%s)", cause)
        elif self._redis_down:
            log.info("the alert state's Redis is back")
        self._redis_down = cause is not None
        self._health.set_waiting("redis", self._redis_down)


def _fitted(alert: Alert, limit: int) -> bytes:
    """The alert with as much of its evidence, the latest, as the topic takes."""
    while len(encoded := orjson.dumps(alert)) > limit - 100:
        longer = max(("posts", "post_ids"), key=lambda name: len(orjson.dumps(alert[name])))
        if not alert[longer]:
            return orjson.dumps(alert | {"exchange": None})
        alert = alert | {longer: alert[longer][(len(alert[longer]) + 1) // 2 :]}
    return encoded
