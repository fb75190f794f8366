"""A user's file of posts, as the commands name it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from barbwatch.pipeline.command_line import complain
from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.files import FileKind, Row, read_rows
from barbwatch.pipeline.json_records import Limits


@dataclass
class FileInput:
    path: Path
    text_column: str | None = None
    encoding: str = "utf-8-sig"
    kind: FileKind | None = None
    bad_rows: int = 0

    @property
    def is_standard_input(self) -> bool:
        return str(self.path) == "-"

    @property
    def _name(self) -> str:
        return "input" if self.is_standard_input else str(self.path)

    def rows(self, limits: Limits) -> Iterator[Row]:
        rows = read_rows(
            self.path,
            limits=limits,
            text_column=self.text_column,
            encoding=self.encoding,
            kind=self.kind,
        )
        if first := next(rows, None):
            yield first
            yield from rows
        else:
            complain(f"{self._name} has no rows")  # as a failed export leaves it

    def refuse(self, row: Row, why: BadRecord | str) -> None:
        self.bad_rows += 1
        complain(f"{self._name}, line {row.line}: {why}")

    @property
    def exit_status(self) -> int:
        return 1 if self.bad_rows else 0
