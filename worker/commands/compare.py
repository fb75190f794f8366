"""`barbwatch alerts compare`: which alerts a new model would gain and lose on one export."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from barbwatch.pipeline.command_line import complain
from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.files import Row
from barbwatch.pipeline.files.file_input import FileInput
from barbwatch.worker.alerts.detector import Detector, Sighting
from barbwatch.worker.alerts.observation import observe
from barbwatch.worker.alerts.state import Alert, MemoryStore
from barbwatch.worker.decoder import Decoder
from barbwatch.worker.display import Display, OutputFormat
from barbwatch.worker.post import Post
from barbwatch.worker.processor import Processor
from barbwatch.worker.settings import Settings

_BATCH = 500


class _Trial:
    """One model, and the incidents that it raises."""

    def __init__(self, settings: Settings, model: str | None) -> None:
        self._processor = Processor.open(settings.model_copy(update={"model": model}))
        self._detector = Detector(MemoryStore(), settings.rules, settings.exempt, stale_after=None)
        self._skew = settings.max_clock_skew_seconds
        self._now = time.time()
        self.first_alerts: dict[str, Alert] = {}
        self.blows = defaultdict[str, set[tuple[str, ...]]](set)
        """For each incident: its rule and victim, with each post that it counted."""

    def read(self, batch: Sequence[tuple[Row, Post]], file: FileInput) -> None:
        outcomes = self._processor.start([post for _, post in batch]).result()
        for (row, _), outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, BadRecord):
                file.refuse(row, outcome)
        seen = [observe(dict(each)) for each in outcomes if isinstance(each, dict)]
        sightings = [Sighting(post, post.counts_at(self._skew, None)) for post in seen]
        for alert in self._detector.observe(sightings, self._now):
            self.first_alerts.setdefault(alert["incident"], alert)
            subject = alert["rule"], alert["account"] or alert["group"]
            self.blows[alert["incident"]].update((*subject, post) for post in alert["post_ids"])

    def not_in(self, other: "_Trial") -> list[Alert]:
        """Incident ids follow the first counted post, so incidents are matched by any post."""
        theirs = set[tuple[str, ...]]().union(*other.blows.values())
        return [self.first_alerts[key] for key, own in self.blows.items() if own.isdisjoint(theirs)]


def compare(file: FileInput, settings: Settings, new_model: str, output: OutputFormat) -> None:
    old, new = _Trial(settings, settings.model), _Trial(settings, new_model)
    posts, timeless = _posts(file, settings), 0
    while batch := list(islice(posts, _BATCH)):
        old.read(batch, file)
        new.read(batch, file)
        timeless += sum(not (post.created_at or post.deleted) for _, post in batch)
    gained, lost = new.not_in(old), old.not_in(new)
    Display(output).show(
        [alert | {"change": "gained"} for alert in gained]
        + [alert | {"change": "lost"} for alert in lost]
    )
    if timeless:
        complain(f"{timeless:,} posts have no created_at, so only `severe` rules saw them")
    kept = len(old.blows) - len(lost)
    complain(
        f"the new model keeps {kept:,} incidents, gains {len(gained):,} and loses {len(lost):,}"
    )


def _posts(file: FileInput, settings: Settings) -> Iterator[tuple[Row, Post]]:
    decode = Decoder(settings)
    for row in file.rows(settings):
        post = decode(row.fields, str(row.number))
        if isinstance(post, BadRecord):
            file.refuse(row, post)
        elif isinstance(post, Post):
            yield row, post
