"""Sends queued alerts to the webhook, on a thread of its own so that the topic never waits."""

import logging
import threading
import time
import urllib.request
from contextlib import suppress
from datetime import datetime
from http.client import HTTPException
from urllib.error import HTTPError

import orjson
import redis

from barbwatch.worker.alerts import messages
from barbwatch.worker.alerts.metrics import AlertMetrics
from barbwatch.worker.alerts.redis_store import Outbox
from barbwatch.worker.alerts.state import Alert
from barbwatch.worker.settings import AlertSettings

log = logging.getLogger(__name__)

_IDLE_SECONDS = 0.1
_LONGEST_PAUSE_SECONDS = 300
_GIVE_UP_SECONDS = 86_400


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would drop the body, and report success from somewhere that nobody chose."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


class Webhook:
    def __init__(
        self, queue: Outbox, url: str, settings: AlertSettings, metrics: AlertMetrics
    ) -> None:
        self._queue = queue
        self._url = url
        self._settings = settings
        self._metrics = metrics
        self._opener = urllib.request.build_opener(_NoRedirects)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="webhook", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """What is still queued stays in Redis, for the next consumer."""
        self._stopping.set()
        self._thread.join(self._settings.webhook_timeout_seconds)

    def _run(self) -> None:
        # Connecting, sending and answering each get the timeout.
        lease = 3 * self._settings.webhook_timeout_seconds + 1
        while not self._stopping.wait(_IDLE_SECONDS):
            with suppress(redis.RedisError):  # the main loop reports it
                while not self._stopping.is_set() and (claimed := self._queue.claim(1, lease)):
                    self._deliver(claimed[0])

    def _deliver(self, entry: bytes) -> None:
        alert = orjson.loads(entry)
        failure = self._post(alert)
        age = time.time() - datetime.fromisoformat(alert["raised_at"]).timestamp()
        if failure and age < _GIVE_UP_SECONDS:
            log.warning(
                "the webhook did not take alert %s (%s); it will be retried", alert["id"], failure
            )
            self._metrics.webhooks.labels("failed").inc()
            # A pause in proportion to the age backs off without any count to keep.
            self._queue.retry(entry, min(max(age / 2, 1), _LONGEST_PAUSE_SECONDS))
            return
        if failure:
            log.error("gave up on the webhook for alert %s after a day (%s)", alert["id"], failure)
        self._metrics.webhooks.labels("abandoned" if failure else "delivered").inc()
        self._queue.remove([entry])

    def _post(self, alert: Alert) -> str | None:
        """What went wrong, in words that hold no part of the URL, which is often the secret."""
        settings = self._settings
        body = getattr(messages, settings.webhook_format)(alert, settings.webhook_text)
        headers = {"Content-Type": "application/json", "User-Agent": "barbwatch"}
        if settings.webhook_secret:
            now = int(time.time())
            headers["X-Barbwatch-Timestamp"] = str(now)
            secret = settings.webhook_secret.get_secret_value()
            headers["X-Barbwatch-Signature"] = messages.signature(secret, now, body)
        try:
            request = urllib.request.Request(self._url, body, headers)
            self._opener.open(request, timeout=settings.webhook_timeout_seconds).close()
        except HTTPError as error:
            error.close()
            return f"HTTP {error.code}"
        except (OSError, HTTPException, ValueError) as error:
            return type(getattr(error, "reason", error)).__name__
        return None
