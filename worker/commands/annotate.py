"""`barbwatch annotate`: the worker's loop, from a file to standard output."""

import queue
import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from barbwatch.pipeline.command_line import complain
from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.files import Row
from barbwatch.pipeline.files.file_input import FileInput
from barbwatch.worker.decoder import Dropped
from barbwatch.worker.display import Display, OutputFormat
from barbwatch.worker.loop import Loop
from barbwatch.worker.processor import Outcome, Processor
from barbwatch.worker.settings import AnnotationSettings
from barbwatch.worker.transport import Record

_ROWS_AHEAD = 256


def annotate(
    file: FileInput, rows: Iterable[Row], settings: AnnotationSettings, output: OutputFormat
) -> None:
    processor = Processor.open(settings)
    transport = FileTransport(file, rows, Display(output))
    Loop(transport, processor, settings).run()
    if transport.failure:
        raise transport.failure
    if transport.dropped:
        counts = ", ".join(f"{count:,} {reason}" for reason, count in transport.dropped.items())
        complain(f"left out: {counts}")


class FileTransport:
    """Reads on a thread of its own, so that a quiet pipe does not hold back finished posts."""

    def __init__(self, file: FileInput, rows: Iterable[Row], display: Display) -> None:
        self._file = file
        self._display = display
        self._rows = queue.Queue[Row | None](_ROWS_AHEAD)
        self._ended = False
        self.dropped = Counter[str]()
        self.failure: Exception | None = None
        """What ended the file early. The rows before it are still answered."""
        threading.Thread(target=self._read, args=(rows,), daemon=True).start()

    def _read(self, rows: Iterable[Row]) -> None:
        try:
            for row in rows:
                self._rows.put(row)
        except Exception as error:
            self.failure = error
        self._rows.put(None)

    def poll(self, seconds: float) -> Sequence[Record[Row]] | None:
        if self._ended:
            return None
        records: list[Record[Row]] = []
        with suppress(queue.Empty):
            while len(records) < _ROWS_AHEAD:
                row = self._rows.get(timeout=0 if records else seconds)
                if row is None:
                    self._ended = True
                    break
                # The origin waits with the batch, and needs only the row's place.
                records.append(Record(row.fields, row._replace(fields={}), str(row.number)))
        return records

    def deliver(self, origins: Sequence[Row], outcomes: Sequence[Outcome]) -> None:
        for row, outcome in zip(origins, outcomes, strict=True):
            if isinstance(outcome, BadRecord):
                self._file.refuse(row, outcome)
            elif isinstance(outcome, Dropped):
                self.dropped[outcome.reason] += 1
        self._display.show([outcome for outcome in outcomes if isinstance(outcome, dict)])

    def commit(self) -> None:
        """Each batch is flushed as it is delivered."""
