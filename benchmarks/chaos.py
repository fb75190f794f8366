"""`make chaos`: every fault, each while workers are busy, then a count of what came out."""

import json
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kafka.admin import ConfigResource

from benchmarks.outsider import Outsider
from deploy.local.processes import wait_for
from deploy.local.servers import Kafka, Redis
from deploy.local.stack import Daemon, Stack

_SESSION_SECONDS = 4
_DELIVERY_SECONDS = 6
_SUBJECTS = ("my boss", "this phone", "you", "the council", "@sam", "waiting in line", "Monday")
_PRAISE = ("a real genius", "exactly what I needed", "so helpful", "the highlight of my week")


class Count(NamedTuple):
    records: int
    lost: int
    duplicates: int
    out_of_order: int
    """First arrivals that overtook an earlier record of their partition."""
    differing: int
    """Duplicates that are not the same bytes as the first."""

    def passes(self, exactly_once: bool) -> bool:
        wrong = self.lost + self.out_of_order + self.differing
        return not wrong and not (exactly_once and self.duplicates)


def limit_record_size(kafka: Kafka, topic: str, size: int) -> None:
    with kafka.admin() as admin:
        admin.alter_configs([ConfigResource("topic", topic, {"max.message.bytes": str(size)})])


class Chaos:
    def __init__(self, stack: Stack, cache: Redis, outsider: Outsider, seed: int) -> None:
        self._stack = stack
        self._cache = cache
        self._outsider = outsider
        self._random = random.Random(seed)
        self._workers = [self._launch() for _ in range(2)]
        self._sent = 0

    def run(self, records: int, kills: int) -> Count:
        faults: list[Callable[[], None]] = [
            *[self.kill_a_worker] * kills,
            self.add_and_remove_a_worker,
            self.freeze_a_worker,
            self.restart_the_broker,
            self.refuse_writes,
            self.kill_redis,
            self.freeze_redis,
            self.flush_redis,
            self.fill_redis,
            self.corrupt_redis,
        ]
        self._random.shuffle(faults)
        for number, fault in enumerate(faults, 1):
            # Workers ready and a backlog under way, so that no fault falls on idle ones.
            self._catch_up()
            self._feed(records * number // len(faults) - self._sent)
            time.sleep(self._random.uniform(0.05, 0.4))
            backlog = self._outsider.uncommitted(self._stack.posts, self._group)
            print(f"  {fault.__name__.replace('_', ' ')}, {backlog:,} uncommitted", file=sys.stderr)
            fault()
        self._catch_up()
        if statuses := [status for worker in self._workers if (status := worker.stop())]:
            raise ChildProcessError(f"workers exited with {statuses}")
        return self._count()

    def kill_a_worker(self) -> None:
        self._workers.pop(self._random.randrange(len(self._workers))).kill()
        self._workers.append(self._launch())

    def add_and_remove_a_worker(self) -> None:
        self._workers.append(self._launch())
        if status := self._workers.pop(0).stop():
            raise ChildProcessError(f"a worker left with status {status}")

    def freeze_a_worker(self) -> None:
        self._workers[0].freeze()
        time.sleep(_SESSION_SECONDS + 3)
        self._workers[0].thaw()

    def restart_the_broker(self) -> None:
        self._stack.kafka.kill()
        self._stack.kafka.start()

    def refuse_writes(self) -> None:
        # Less than any annotation. The broker's own transaction markers must still fit: it never
        # retries one that is too large, and that transaction stays open until it restarts.
        limit_record_size(self._stack.kafka, self._stack.annotations, 150)
        time.sleep(_DELIVERY_SECONDS)
        limit_record_size(self._stack.kafka, self._stack.annotations, 1 << 20)

    def kill_redis(self) -> None:
        self._cache.kill()
        self._catch_up()
        self._cache.start()

    def freeze_redis(self) -> None:
        self._cache.freeze()
        self._catch_up()
        self._cache.thaw()

    def flush_redis(self) -> None:
        with self._cache.client() as client:
            client.flushall()

    def fill_redis(self) -> None:
        with self._cache.client() as client:
            client.config_set("maxmemory-policy", "noeviction", "maxmemory", 1)
            self._catch_up()
            client.config_set("maxmemory", "512mb", "maxmemory-policy", "allkeys-lru")

    def corrupt_redis(self) -> None:
        with self._cache.client() as client, client.pipeline(transaction=False) as pipeline:
            for key in client.scan_iter(count=10_000):
                pipeline.setrange(key, self._random.randrange(100), self._random.randbytes(4))
            pipeline.execute()

    @property
    def _group(self) -> str:
        return str(self._stack.settings["group"])

    def _launch(self) -> Daemon:
        return self._stack.launch("run")

    def _catch_up(self) -> None:
        for worker in self._workers:
            worker.wait_until_ready()
        self._outsider.wait_for_commit(self._stack.posts, self._group)
        wait_for(lambda: all(worker.is_ready() for worker in self._workers), "the workers")

    def _feed(self, count: int) -> None:
        """One record in a hundred is broken, and one text in five is a common one."""
        choose = self._random.choice
        for number in range(self._sent, self._sent + count):
            text = f"Oh wow, {choose(_SUBJECTS)}: {choose(_PRAISE)}, and {choose(_PRAISE)} too"
            post = {"id": number, "text": f"{text}, for day {number}" if number % 5 else text}
            value = post if number % 100 else b"{broken"
            self._outsider.send(self._stack.posts, value, key=str(number))
        self._outsider.flush()
        self._sent += count

    def _count(self) -> Count:
        arrivals, first_value = Counter[int](), dict[int, bytes]()
        out_of_order = differing = 0
        for topic in (self._stack.annotations, self._stack.dead_letters):
            latest: dict[int, int] = {}
            for record in self._outsider.read(topic):
                number = int(record.key())
                if topic == self._stack.annotations:
                    if json.loads(record.value())["status"] != "ok" or number % 100 == 0:
                        continue
                elif number % 100:
                    continue  # a good post among the dead letters is as good as lost
                arrivals[number] += 1
                if number in first_value:
                    differing += record.value() != first_value[number]
                    continue
                first_value[number] = record.value()
                out_of_order += number < latest.get(record.partition(), -1)
                latest[record.partition()] = number
        lost = len(set(range(self._sent)) - arrivals.keys())
        return Count(self._sent, lost, arrivals.total() - len(arrivals), out_of_order, differing)


def chaos(kafka: Kafka, folder: Path, exactly_once: bool, records: int, kills: int) -> Count:
    with (
        Redis(folder) as cache,
        closing(Outsider(kafka.address)) as outsider,
        Stack(
            kafka,
            folder,
            partitions=6,
            redis_url=cache.url,
            exactly_once=exactly_once,
            session_timeout_seconds=_SESSION_SECONDS,
            delivery_timeout_seconds=_DELIVERY_SECONDS,
            threads=1,
        ) as stack,
    ):
        return Chaos(stack, cache, outsider, seed=int(exactly_once)).run(records, kills)


def main() -> None:
    passed = True
    for exactly_once in (False, True):
        with TemporaryDirectory(prefix="barbwatch-") as name, Kafka(Path(name)) as kafka:
            count = chaos(kafka, Path(name), exactly_once, records=100_000, kills=20)
        print("exactly once:" if exactly_once else "at least once:", count, flush=True)
        passed &= count.passes(exactly_once)
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
