"""Makes Kafka clients whose defaults lose nothing, and says in one line why one cannot connect."""

import logging
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any

from kafka import KafkaAdminClient, KafkaConsumer, KafkaProducer
from kafka.errors import KafkaError, KafkaTimeoutError, TopicAuthorizationFailedError

from barbwatch.pipeline.errors import BarbwatchError
from barbwatch.worker.settings import ConnectionSettings

# What Kafka adds to a record's key, value and headers, with room to spare.
FRAMING_BYTES = 512
_TIMEOUT = re.compile("timeout|timed ?out", re.IGNORECASE)
_LIBRARY_LOG = logging.getLogger("kafka")


class KafkaUnusable(BarbwatchError):
    """The brokers cannot be reached or logged in to."""


class MissingTopic(KafkaUnusable):
    """A topic does not exist, or is not ours to see."""


def consumer(settings: ConnectionSettings, **options: Any) -> KafkaConsumer:
    return _connect(
        KafkaConsumer,
        settings,
        enable_auto_commit=False,
        auto_offset_reset="earliest",
        isolation_level="read_committed",
        allow_auto_create_topics=False,
        # Bounds what is held of a backlog. A larger record is still fetched, alone.
        fetch_max_bytes=8 << 20,
        # Any other request to a broker waits behind its fetch.
        fetch_max_wait_ms=100,
        **options,
    )


def producer(settings: ConnectionSettings, timeout: float = 30, **options: Any) -> KafkaProducer:
    """A producer that keeps order across retries, and fails a record after `timeout` seconds."""
    return _connect(
        KafkaProducer,
        settings,
        enable_idempotence=True,
        allow_auto_create_topics=False,
        linger_ms=5,
        batch_size=128 << 10,
        max_request_size=settings.max_output_bytes + FRAMING_BYTES,
        delivery_timeout_ms=int(timeout * 1000),
        request_timeout_ms=int(timeout * 500),
        max_block_ms=int(timeout * 1000),
        **options,
    )


def admin(settings: ConnectionSettings) -> KafkaAdminClient:
    return _connect(KafkaAdminClient, settings)


def abandon(client: KafkaProducer) -> None:
    """Close a producer at once. What it has not sent must not follow a newer one's records."""
    # `close` begins with a flush, and gives up on closing when that times out.
    client._sender.force_close()
    client._sender.join(5)
    with suppress(KafkaError):
        client.close(timeout=0)


def bounded(call: Callable[[], None], seconds: float) -> None:
    """The client's transaction calls take no timeout, and wait for a lost broker for ever."""
    result = Future[None]()

    def run() -> None:
        try:
            call()
            result.set_result(None)
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        result.result(seconds)
    except TimeoutError:
        raise KafkaTimeoutError("the transaction coordinator does not answer") from None


def require_topics(settings: ConnectionSettings, names: Sequence[str]) -> dict[str, int]:
    """Each topic's number of partitions."""
    with one_line_errors(), admin(settings) as client:
        topics = {topic["name"]: topic for topic in client.describe_topics(list(names))}
    for name in names:
        if topics[name]["error_code"] == TopicAuthorizationFailedError.errno:
            raise MissingTopic(f"this Kafka user may not use the topic {name}: give it an ACL")
    if missing := [name for name in names if not topics[name]["partitions"]]:
        raise MissingTopic(
            f"no topic {', '.join(missing)} on {settings.brokers}: check the name, or create it "
            "with `barbwatch check --create-topics`"
        )
    return {name: len(topics[name]["partitions"]) for name in names}


@contextmanager
def one_line_errors() -> Iterator[None]:
    try:
        yield
    except KafkaError as error:
        raise KafkaUnusable(f"Kafka failed: {error}") from None


def _connect(kind: Callable[..., Any], settings: ConnectionSettings, **options: Any) -> Any:
    password = settings.sasl_password.get_secret_value() if settings.sasl_password else None
    files = {
        name: str(path)
        for name in ("ssl_cafile", "ssl_certfile", "ssl_keyfile")
        if (path := getattr(settings, name))
    }
    began = time.time()
    try:
        return kind(
            bootstrap_servers=[broker.strip() for broker in settings.brokers.split(",")],
            client_id="barbwatch",
            bootstrap_timeout_ms=int(settings.connect_timeout_seconds * 1000),
            reconnect_backoff_max_ms=1000,
            security_protocol=settings.security_protocol,
            sasl_mechanism=settings.sasl_mechanism if password else None,
            sasl_plain_username=settings.sasl_username,
            sasl_plain_password=password,
            **({} if kind is KafkaAdminClient else {"metrics_enabled": False}),
            **files,
            **options,
        )
    except (KafkaError, OSError) as error:
        cause = _LAST_FAILURE.since(began) or error
        raise KafkaUnusable(
            f"cannot connect to Kafka at {settings.brokers} over {settings.security_protocol}: "
            f"check that it is up, and the address and login ({cause})"
        ) from None


class _LastFailure(logging.Handler):
    """The client reports any failure to connect as a timeout, and only logs the real cause."""

    _cause: tuple[float, str] | None = None

    def emit(self, record: logging.LogRecord) -> None:
        for argument in record.args or ():
            if isinstance(argument, BaseException) and not _TIMEOUT.search(repr(argument)):
                self._cause = (record.created, str(argument))

    def since(self, began: float) -> str | None:
        if not self._cause or self._cause[0] < began:
            return None
        # The client often misses the broker's reason for a refusal, and sees only what follows.
        hung_up = "socket disconnected" in self._cause[1] or "Authentication" in self._cause[1]
        return (
            "the broker refused the login, or expects another protocol"
            if hung_up
            else self._cause[1]
        )


_LAST_FAILURE = _LastFailure()
_LIBRARY_LOG.addHandler(_LAST_FAILURE)
# Below this level, the client logs the records that it sends.
_LIBRARY_LOG.setLevel(logging.WARNING)
