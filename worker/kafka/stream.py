"""A consumer group's stream, which outlives any fault by going back to its last commit."""

import logging
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from kafka.consumer.fetcher import ConsumerRecord
from kafka.errors import KafkaError

from barbwatch.worker.health import Health
from barbwatch.worker.kafka.clients import KafkaUnusable, one_line_errors
from barbwatch.worker.kafka.session import Outgoing, Session, TooLargeForTopic
from barbwatch.worker.metrics import StreamMetrics
from barbwatch.worker.settings import Settings
from barbwatch.worker.transport import Rewound

log = logging.getLogger(__name__)

_RECONNECT_SECONDS = 1
_LAG_SECONDS = 1
_PROBE_SECONDS = 5
# A topic that refuses even this much refuses everything. That is waited out, not worked around.
_SMALLEST_LIMIT = 4096
# How long a topic's refusal is believed, as its limit may be raised meanwhile.
_LIMIT_SECONDS = 600


class Stream:
    """There is one way to recover: drop both clients, reconnect, and raise `Rewound`."""

    def __init__(
        self,
        settings: Settings,
        topic: str,
        group: str,
        metrics: StreamMetrics,
        health: Health,
        transactional_id: str | None = None,
    ) -> None:
        self._settings = settings
        self._open = partial(Session, settings, topic, group, transactional_id)
        self._metrics = metrics
        self._health = health
        self._size_limits: dict[str, tuple[int, float]] = {}
        self._committed_at = self._heard_at = self._lag_at = self._failed_at = time.monotonic()
        with one_line_errors():
            self._session: Session | None = self._open()

    def size_limit(self, topic: str) -> int:
        """The largest record worth sending: the setting, or less if the topic has refused one."""
        limit, until = self._size_limits.get(topic, (0, 0))
        return limit if time.monotonic() < until else self._settings.max_output_bytes

    def poll(self, seconds: float) -> list[ConsumerRecord]:
        if self._session is None and time.monotonic() < self._failed_at + _RECONNECT_SECONDS:
            time.sleep(seconds)
            return []
        self._commit_when_due()
        with self._recovering() as session:
            records = session.poll(seconds)
            now = time.monotonic()
            if records:
                self._heard_at = now
            elif now > self._heard_at + _PROBE_SECONDS:
                session.probe()
                self._heard_at = now
            if now > self._lag_at + _LAG_SECONDS:
                self._metrics.set_lag(session.lag())
                self._lag_at = now
            self._health.set_waiting("kafka", not session.joined)
            return records

    def answer(self, records: Sequence[ConsumerRecord], outgoing: Iterable[Outgoing]) -> None:
        """Send what the records call for. They are committed once that is acknowledged."""
        with self._recovering() as session:
            session.send(outgoing)
            session.mark_answered(records)
        self._commit_when_due()

    def send_and_wait(self, outgoing: Iterable[Outgoing]) -> None:
        with self._recovering() as session:
            session.send(outgoing)
            session.flush()

    def commit(self) -> None:
        if self._session is not None:
            with self._recovering() as session, self._metrics.timed("commit"):
                session.commit()
        self._committed_at = time.monotonic()

    def close(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            session.close()

    def _commit_when_due(self) -> None:
        # Nothing is read while a commit waits, so at most one interval's output is ever in flight.
        if time.monotonic() >= self._committed_at + self._settings.commit_interval_ms / 1000:
            self.commit()

    @contextmanager
    def _recovering(self) -> Iterator[Session]:
        try:
            self._session = self._session or self._open()
            yield self._session
        except Rewound:
            self._metrics.set_lag({})
            raise
        except (KafkaError, KafkaUnusable) as error:
            log.warning("going back to the last commit: %s", error)
            if isinstance(error, TooLargeForTopic):
                until = time.monotonic() + _LIMIT_SECONDS if error.size > _SMALLEST_LIMIT else 0
                self._size_limits[error.topic] = (max(_SMALLEST_LIMIT, error.size * 3 // 4), until)
            self._health.set_waiting("kafka", True)
            self._metrics.kafka_errors.inc()
            self._metrics.set_lag({})
            self.close()
            self._failed_at = self._heard_at = time.monotonic()
            raise Rewound from None
