"""`barbwatch alerts replay`: the live rules, on a file."""

import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from barbwatch.pipeline.command_line import complain
from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.files.file_input import FileInput
from barbwatch.worker.alerts.detector import Detector, Sighting
from barbwatch.worker.alerts.observation import NO_TIME, observe
from barbwatch.worker.alerts.report import Report
from barbwatch.worker.alerts.state import MemoryStore
from barbwatch.worker.display import Display, OutputFormat
from barbwatch.worker.settings import Settings

_BATCH = 500


def backtest(file: FileInput, settings: Settings, output: OutputFormat, html: Path | None) -> None:
    # All of a file lies in the past, so nothing in it is marked stale.
    detector = Detector(MemoryStore(), settings.rules, settings.exempt, stale_after=None)
    display, report, now = Display(output), Report(), time.time()
    sightings, timeless = _sightings(file, settings), 0
    while batch := list(islice(sightings, _BATCH)):
        alerts = detector.observe(batch, now)
        display.show(alerts)
        timeless += sum(each.time == NO_TIME and each.post.status == "ok" for each in batch)
        if html:
            report.add(batch, alerts)
    if timeless:
        complain(f"{timeless:,} annotations have no created_at, so only `severe` rules saw them")
    if html:
        html.write_text(report.page(), encoding="utf-8")


def _sightings(file: FileInput, settings: Settings) -> Iterator[Sighting]:
    for row in file.rows(settings):
        try:
            if isinstance(row.fields, BadRecord):
                raise row.fields
            post = observe(row.fields)
        except BadRecord as error:
            file.refuse(row, error)
        else:
            yield Sighting(post, post.counts_at(settings.max_clock_skew_seconds, None))
