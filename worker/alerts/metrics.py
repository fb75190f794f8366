"""The alert consumer's metrics. Rule names come from the settings, so labels stay bounded."""

import time
from collections.abc import Sequence
from datetime import datetime

from barbwatch.worker.alerts.observation import Observation
from barbwatch.worker.alerts.state import Alert
from barbwatch.worker.alerts.tallies import MOCKING
from barbwatch.worker.metrics import DELAY_SECONDS, StreamMetrics


class AlertMetrics(StreamMetrics):
    def __init__(self, rules: Sequence[str]) -> None:
        super().__init__()
        self._annotations = self.counter(
            "alert_annotations",
            "Records read from the annotations topic.",
            result=("read", "invalid"),
        )
        self._mocking = self.counter(
            "mocking_posts",
            "Mocking posts, by whether they name an account. No account rule sees the unknown.",
            account=("known", "unknown"),
        )
        self._alerts = self.counter(
            "alerts",
            "Alerts and retractions published.",
            rule=rules,
            status=("raised", "escalated", "stale", "shadow", "dismissed"),
        )
        self._delay = self.histogram(
            "alert_delay_seconds",
            "From the deciding post's input record to its alert.",
            DELAY_SECONDS,
        )
        self.webhooks = self.counter(
            "webhook_attempts", "Calls to the webhook.", result=("delivered", "failed", "abandoned")
        )
        self.queued = self.gauge(
            "alerts_queued", "Alerts waiting in Redis to be sent.", "destination"
        )
        self.state_errors = self.counter("alert_state_errors", "Failed calls to the state's Redis.")

    def count_batch(self, posts: Sequence[Observation], invalid: int) -> None:
        self._annotations.labels("read").inc(len(posts))
        self._annotations.labels("invalid").inc(invalid)
        known = [
            bool(post.victims())
            for post in posts
            if post.signals and post.signals.mockery >= MOCKING
        ]
        self._mocking.labels("known").inc(sum(known))
        self._mocking.labels("unknown").inc(len(known) - sum(known))

    def count_alert(self, alert: Alert) -> None:
        marks = [mark for mark in ("shadow", "stale") if alert[mark]]
        status = marks[0] if marks and alert["status"] != "dismissed" else alert["status"]
        self._alerts.labels(alert["rule"], status).inc()
        if alert["received_at"] and status in ("raised", "escalated"):
            received = datetime.fromisoformat(alert["received_at"]).timestamp()
            self._delay.observe(max(0, time.time() - received))
