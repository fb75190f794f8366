"""One Kafka node and one Redis, each with its files in a folder of its own."""

import subprocess
import uuid
from collections.abc import Mapping, Sequence
from pathlib import Path

import redis
from kafka import KafkaAdminClient
from kafka.errors import KafkaError

from deploy.local.processes import LOOPBACK, Process, free_port, is_listening
from deploy.local.programs import find, kafka_classpath


class Kafka(Process):
    """A KRaft node. `secure` adds listeners, named by protocol, for `properties` to set up."""

    def __init__(
        self,
        folder: Path,
        secure: Sequence[str] = (),
        properties: Mapping[str, object] | None = None,
        format_options: Sequence[str] = (),
    ) -> None:
        self.ports = {name: free_port() for name in ("PLAINTEXT", "CONTROLLER", *secure)}
        self.address = f"{LOOPBACK}:{self.ports['PLAINTEXT']}"
        listeners = ",".join(f"{name}://{LOOPBACK}:{port}" for name, port in self.ports.items())
        settings = {
            "process.roles": "broker,controller",
            "node.id": 1,
            "controller.quorum.voters": f"1@{LOOPBACK}:{self.ports['CONTROLLER']}",
            "controller.listener.names": "CONTROLLER",
            "listeners": listeners,
            "advertised.listeners": listeners,
            "listener.security.protocol.map": ",".join(
                f"{name}:{name.replace('CONTROLLER', 'PLAINTEXT')}" for name in self.ports
            ),
            "log.dirs": folder / "kafka-data",
            "auto.create.topics.enable": "false",
            "group.initial.rebalance.delay.ms": 0,
            "group.min.session.timeout.ms": 1000,
            "broker.session.timeout.ms": 5000,
            "broker.heartbeat.interval.ms": 500,
            "offsets.topic.replication.factor": 1,
            "offsets.topic.num.partitions": 1,
            "transaction.state.log.replication.factor": 1,
            "transaction.state.log.min.isr": 1,
            "transaction.state.log.num.partitions": 1,
            "transaction.abort.timed.out.transaction.cleanup.interval.ms": 1000,
            **(properties or {}),
        }
        file = folder / "kafka.properties"
        file.write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
        # The quick compiler alone starts sooner, and leaves the cores to the workers.
        java = [find("java"), "-Xmx768m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]
        java += ["-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-cp", kafka_classpath()]
        tool = [
            "kafka.tools.StorageTool",
            "format",
            "-t",
            uuid.uuid4().hex[:21] + "A",
            "-c",
            str(file),
        ]
        formatted = subprocess.run([*java, *tool, *format_options], capture_output=True, text=True)
        if formatted.returncode:
            raise ChildProcessError(f"Kafka 4 needs Java 17 or later:\n{formatted.stderr[-2000:]}")
        super().__init__([*java, "kafka.Kafka", str(file)], folder / "kafka.log")

    def is_ready(self) -> bool:
        if not is_listening(self.ports["PLAINTEXT"]):
            return False
        try:
            self.admin().close()
        except KafkaError:
            return False
        return True

    def admin(self) -> KafkaAdminClient:
        return KafkaAdminClient(bootstrap_servers=self.address, bootstrap_timeout_ms=5000)

    def create_topics(self, names: Sequence[str], partitions: int = 4) -> None:
        shape = {"num_partitions": partitions, "replication_factor": 1}
        with self.admin() as admin:
            admin.create_topics(dict.fromkeys(names, shape))
            admin.wait_for_topics(list(names))


class Redis(Process):
    """A cache that forgets, or with `durable`, a store for alert state that never does."""

    def __init__(self, folder: Path, *options: str, durable: bool = False) -> None:
        self.port = free_port()
        self.url = f"redis://{LOOPBACK}:{self.port}"
        home = folder / f"redis-{self.port}"
        home.mkdir()
        policy = (
            ["--appendonly", "yes"]
            if durable
            else ["--maxmemory", "512mb", "--maxmemory-policy", "allkeys-lru"]
        )
        command = [find("redis-server"), "--bind", LOOPBACK, "--port", str(self.port), "--save", ""]
        super().__init__([*command, "--dir", str(home), *policy, *options], home / "redis.log")

    def is_ready(self) -> bool:
        return is_listening(self.port)

    def client(self) -> redis.Redis:
        return redis.Redis.from_url(self.url)
