"""What a long-running command needs around its loop: logs, signals, health and metrics."""

import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import orjson

from barbwatch.pipeline.errors import BarbwatchError
from barbwatch.worker.annotation import iso_time
from barbwatch.worker.health import Health, serve
from barbwatch.worker.metrics import StreamMetrics
from barbwatch.worker.settings import ServiceSettings

log = logging.getLogger(__name__)


class Service:
    def __init__(self, settings: ServiceSettings, metrics: StreamMetrics, port: int) -> None:
        _start_logging(settings.log_level)
        self.health = Health(settings.stall_seconds)
        self._server = serve(settings.metrics_host, port, metrics.registry, self.health)
        self._stopping = False
        # A worker told to stop while it starts up has read nothing, and simply leaves.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))

    def keep_going(self) -> bool:
        """Ask once a turn of the loop."""
        self.health.loop_turned()
        return not self._stopping

    @contextmanager
    def running(self, doing: str) -> Iterator[None]:
        """Within this, SIGTERM and Ctrl-C ask the loop to drain."""
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._stop)
        log.info("%s; metrics on http://%s:%s/metrics", doing, *self._server.server_address[:2])
        try:
            yield
        except BarbwatchError as error:
            self.health.fail(str(error))
            raise
        log.info("stopped")

    def _stop(self, *_: object) -> None:
        self._stopping = True
        self.health.set_waiting("its own shutdown", True)


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": iso_time(datetime.fromtimestamp(record.created, UTC)),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        return orjson.dumps(fields).decode()


def _start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    plain = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%H:%M:%S")
    handler.setFormatter(plain if sys.stderr.isatty() else _JsonLines())
    # The Kafka client warns of every retry. The stream logs the faults that outlast them.
    if level != "debug":
        handler.addFilter(lambda record: not record.name.startswith("kafka"))
    logging.getLogger().addHandler(handler)
    logging.getLogger("barbwatch").setLevel(level.upper())
