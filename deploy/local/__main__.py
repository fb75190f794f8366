"""`python -m deploy.local services` and `python -m deploy.local demo`."""

import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from barbwatch.worker.settings import Settings
from deploy.local.processes import wait_for
from deploy.local.servers import Kafka, Redis
from deploy.local.stack import BARBWATCH, Stack

SAMPLE_POSTS = Path(__file__).parents[2] / "docs" / "examples" / "posts.jsonl"


@contextmanager
def _servers() -> Iterator[tuple[Path, Kafka, Redis, Redis]]:
    print("starting Kafka and Redis", file=sys.stderr)
    with TemporaryDirectory(prefix="barbwatch-") as name:
        folder = Path(name)
        with Kafka(folder) as kafka, Redis(folder) as cache, Redis(folder, durable=True) as state:
            yield folder, kafka, cache, state


def services() -> None:
    with _servers() as (_, kafka, cache, state):
        default = Settings()
        kafka.create_topics(
            [
                default.input_topic,
                default.output_topic,
                default.dead_letter_topic,
                default.alerts_topic,
            ]
        )
        print("# Running until Ctrl-C. Paste these into another shell:")
        print(f"export BARBWATCH_BROKERS={kafka.address}")
        print(f"export BARBWATCH_REDIS_URL={cache.url}")
        print(f"export BARBWATCH_STATE_REDIS_URL={state.url}", flush=True)
        signal.pause()


def demo() -> None:
    with (
        _servers() as (folder, kafka, cache, state),
        Stack(kafka, folder, 1, redis_url=cache.url, state_redis_url=state.url) as stack,
    ):
        # The samples have fixed dates, so they count at the time when they are published.
        alerter = stack.alerter(max_clock_skew_seconds=1)
        worker = stack.worker()
        environment = stack.environment()
        subprocess.run([BARBWATCH, "publish", SAMPLE_POSTS], env=environment, check=True)
        posts = len(SAMPLE_POSTS.read_bytes().splitlines())
        wait_for(lambda: alerter.metric("alert_annotations_total") == posts, "the annotations")
        alerts = wait_for(lambda: alerter.metric("alerts_total"), "an alert")
        watch = ["watch", "--from-start", "--output", "pretty", "--count", str(posts + int(alerts))]
        subprocess.run([BARBWATCH, *watch], env=environment, check=True)
        worker.stop()
        alerter.stop()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        {"services": services, "demo": demo}[sys.argv[1]]()
