"""The worker's metrics, each declared once. No label takes its value from a post."""

import bisect
import collections
import itertools
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Info,
    ProcessCollector,
    disable_created_metrics,
)

from barbwatch.pipeline.errors import BadRecord, BadRecordReason
from barbwatch.pipeline.observer import CacheOperation, Observer, Stage
from barbwatch.pipeline.outputs import KINDS
from barbwatch.pipeline.panel import Panel
from barbwatch.worker.annotation import Annotation, SkipReason
from barbwatch.worker.decoder import Dropped
from barbwatch.worker.formats import NotAPostReason
from barbwatch.worker.processor import Outcome

_STAGE_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)
DELAY_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60, 600, 3600)
_OUTCOMES = {
    "annotated": ("",),
    "skipped": get_args(SkipReason),
    "dropped": ("tombstone", *get_args(NotAPostReason)),
    "dead_letter": get_args(BadRecordReason),
}
# Scores are counted in tenths, each named after its lower edge. A histogram would lock per post.
_BAND_EDGES = [tenths / 10 for tenths in range(1, 10)]
_BANDS = [str(edge) for edge in (0.0, *_BAND_EDGES)]
_SIGNALS = ("hurt", "mockery")


class StreamMetrics(Observer):
    """What the worker and the alert consumer both report."""

    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.kafka_errors = self.counter(
            "kafka_errors", "Faults that sent the consumer back to its last commit."
        )
        self._lag = self.gauge(
            "consumer_lag", "Records not yet read, in each partition that is ours.", "partition"
        )
        self._lagging: set[int] = set()
        self._stages = self.histogram(
            "stage_seconds", "Time that one batch spent in a stage.", _STAGE_SECONDS, "stage"
        )
        # This stage runs on an idle topic too, so a count that stands still, even at 0, is a stall.
        self._stages.labels("commit")

    def counter(self, name: str, meaning: str, **labels: Sequence[str]) -> Counter:
        """A counter whose series all start at 0, so that a rate sees their first event."""
        counter = Counter(name, meaning, labels, "barbwatch", registry=self.registry)
        for values in itertools.product(*labels.values()) if labels else ():
            counter.labels(*values)
        return counter

    def gauge(self, name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(name, meaning, labels, "barbwatch", registry=self.registry)

    def histogram(
        self, name: str, meaning: str, buckets: Sequence[float], *labels: str
    ) -> Histogram:
        return Histogram(
            name, meaning, labels, "barbwatch", registry=self.registry, buckets=buckets
        )

    def stage_took(self, stage: Stage, seconds: float) -> None:
        self._stages.labels(stage).observe(seconds)

    def set_lag(self, lag: Mapping[int, int]) -> None:
        for partition in self._lagging - lag.keys():
            self._lag.remove(partition)
        for partition, records in lag.items():
            self._lag.labels(partition).set(records)
        self._lagging = set(lag)


class WorkerMetrics(StreamMetrics):
    def __init__(self) -> None:
        super().__init__()
        self._posts = self.counter(
            "posts",
            "Input records, by how they ended. A replay counts again.",
            outcome=(),
            reason=(),
        )
        for outcome, reasons in _OUTCOMES.items():
            for reason in reasons:
                self._posts.labels(outcome, reason)
        self._locations = self.counter(
            "locations", "Annotated posts, by the gate's answer.", location=("INSIDE", "OUTSIDE")
        )
        self._targets = self.counter("targets", "Targets, named or not, by kind.", kind=KINDS)
        self._scores = self.counter(
            "scores",
            "Annotated posts, by the tenth in which a score falls: band 0.9 is 0.9 and above.",
            score=("inside", *_SIGNALS),
            band=_BANDS,
        )
        self._end_to_end = self.histogram(
            "end_to_end_seconds",
            "From an input record's timestamp to its publishing.",
            DELAY_SECONDS,
        )
        self._batch_size = self.histogram(
            "batch_posts", "Records in a micro-batch.", [2**power for power in range(13)]
        )
        self._lookups = self.counter(
            "cache_lookups", "Distinct texts looked up.", result=("hit", "miss", "corrupt")
        )
        self._cache_errors = self.counter(
            "cache_errors", "Failed calls to Redis.", operation=get_args(CacheOperation)
        )
        self._model = Info("barbwatch_model", "The model and its engine.", registry=self.registry)
        self._gpu_memory = self.gauge("gpu_memory_bytes", "GPU memory held; 0 on a CPU.")

    def describe(self, reader: Panel) -> None:
        self._model.info({"model": reader.identity, "engine": reader.engine_name})
        self._gpu_memory.set_function(reader.gpu_memory)

    def cache_answered(self, hits: int, misses: int, corrupt: int) -> None:
        for result, count in (("hit", hits), ("miss", misses), ("corrupt", corrupt)):
            self._lookups.labels(result).inc(count)

    def cache_failed(self, operation: CacheOperation) -> None:
        self._cache_errors.labels(operation).inc()

    def count_batch(self, outcomes: Sequence[Outcome], timestamps_ms: Sequence[int]) -> None:
        # Tallied first, as each call to a metric takes a lock.
        tally = collections.Counter[tuple[Counter, tuple[str, ...]]]()
        for outcome in outcomes:
            if isinstance(outcome, BadRecord):
                tally[self._posts, ("dead_letter", outcome.reason)] += 1
            elif isinstance(outcome, Dropped):
                tally[self._posts, ("dropped", outcome.reason)] += 1
            elif outcome["reason"]:
                tally[self._posts, ("skipped", outcome["reason"])] += 1
            else:
                tally[self._posts, ("annotated", "")] += 1
                if outcome["location"]:
                    tally[self._locations, (outcome["location"],)] += 1
                for target in [outcome["outside"]] if outcome["outside"] else outcome["targets"]:
                    tally[self._targets, (target["kind"],)] += 1
                for score_and_band in _bands(outcome):
                    tally[self._scores, score_and_band] += 1
        for (counter, labels), count in tally.items():
            counter.labels(*labels).inc(count)
        self._batch_size.observe(len(outcomes))
        now = time.time()
        for timestamp in timestamps_ms:
            self._end_to_end.observe(max(0, now - timestamp / 1000))


def _bands(annotation: Annotation) -> Iterator[tuple[str, str]]:
    """Each score's name and band. A bundle may lack a signal."""
    signals = ((name, annotation["signals"].get(name)) for name in _SIGNALS)
    for name, score in (("inside", annotation["inside_score"]), *signals):
        if isinstance(score, float):
            yield name, _BANDS[bisect.bisect(_BAND_EDGES, score)]
