"""barbwatch's own commands as child processes, on a fresh set of topics."""

import os
import subprocess
import sys
import urllib.request
import uuid
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.error import HTTPError

from prometheus_client.parser import text_string_to_metric_families

from deploy.local.processes import LOOPBACK, Process, free_port, is_listening
from deploy.local.servers import Kafka

BARBWATCH = str(Path(sys.executable).with_name("barbwatch"))


class Daemon(Process):
    """`barbwatch run` or `barbwatch alerts run`."""

    port: int

    def get(self, path: str) -> tuple[int, str]:
        try:
            with urllib.request.urlopen(
                f"http://{LOOPBACK}:{self.port}{path}", timeout=30
            ) as reply:
                return reply.status, reply.read().decode()
        except HTTPError as error:
            with error:
                return error.code, error.read().decode()

    def is_ready(self) -> bool:
        return is_listening(self.port) and self.get("/readyz")[0] == 200

    def series(self, name: str, **labels: str) -> list[float]:
        return [
            sample.value
            for family in text_string_to_metric_families(self.get("/metrics")[1])
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        ]

    def metric(self, name: str, **labels: str) -> float:
        """The sum of the barbwatch series that match. There must be one."""
        if not (values := self.series(f"barbwatch_{name}", **labels)):
            raise LookupError(f"no series barbwatch_{name} {labels}")
        return sum(values)


class Stack(ExitStack):
    """Every process that it started is killed on the way out."""

    def __init__(self, kafka: Kafka, folder: Path, partitions: int = 4, **settings: object) -> None:
        super().__init__()
        self.kafka = kafka
        self._folder = folder
        self.name = uuid.uuid4().hex[:8]
        self.posts, self.annotations, self.dead_letters, self.alerts = topics = [
            f"{role}-{self.name}" for role in ("posts", "annotations", "dead-letters", "alerts")
        ]
        kafka.create_topics(topics, partitions)
        self.settings = {
            "brokers": kafka.address,
            "input_topic": self.posts,
            "output_topic": self.annotations,
            "dead_letter_topic": self.dead_letters,
            "alerts_topic": self.alerts,
            "group": f"workers-{self.name}",
            "alerts_group": f"alerts-{self.name}",
            **settings,
        }

    def environment(self, **settings: object) -> dict[str, str]:
        """This stack's settings, and none of the caller's."""
        kept = {
            name: value for name, value in os.environ.items() if not name.startswith("BARBWATCH_")
        }
        ours = self.settings | settings
        return kept | {f"BARBWATCH_{name.upper()}": str(value) for name, value in ours.items()}

    def launch(self, *command: str, prefix: Sequence[str] = (), **settings: object) -> Daemon:
        port = free_port()
        environment = self.environment(metrics_port=port, alerts_metrics_port=port, **settings)
        daemon = Daemon(
            [*prefix, BARBWATCH, *command], self._folder / f"{command[0]}-{port}.log", environment
        )
        daemon.port = port
        self.callback(daemon.launch().kill)
        return daemon

    def worker(self, **settings: Any) -> Daemon:
        return self.launch("run", **settings).wait_until_ready()

    def alerter(self, **settings: Any) -> Daemon:
        return self.launch("alerts", "run", **settings).wait_until_ready()

    def run(self, *command: str, **settings: object) -> subprocess.CompletedProcess[str]:
        environment = self.environment(**settings)
        return subprocess.run(
            [BARBWATCH, *command], env=environment, capture_output=True, text=True, timeout=300
        )
