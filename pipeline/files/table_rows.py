"""The rows of a CSV or TSV file. A stray quote costs one row, and never those after it."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.files.columns import Columns
from barbwatch.pipeline.files.header import Header
from barbwatch.pipeline.files.source import Line, Record, checked, is_blank
from barbwatch.pipeline.json_records import Limits

_NUMBERED = re.compile(r"(\D{0,20})\d+")
_QUOTE_ADVICE = 'put the whole cell in quotes, and write each quote inside it as ""'


def table_rows(
    lines: Iterable[Line], header: Header, text_column: str | None, limits: Limits
) -> Iterator[Record]:
    columns = Columns(header.names, text_column)
    # The module has one limit for the whole process, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), 2 * limits.max_record_bytes + 8))
    splitter = _Splitter(dropwhile(lambda line: line[0] <= header.line, lines), header, limits)
    while line := splitter.next_line():
        try:
            cells = splitter.cells(line)
            if not all(map(is_blank, cells)) and not columns.is_header(cells):
                yield line[0], columns.fields(cells)
        except BadRecord as error:
            yield line[0], error.detached()


def _are_ids(cells: Iterable[str]) -> bool:
    prefixes = {match and match[1] for match in map(_NUMBERED.fullmatch, cells)}
    return len(prefixes) == 1 and None not in prefixes


class _Splitter:
    def __init__(self, lines: Iterator[Line], header: Header, limits: Limits) -> None:
        self._lines, self._header, self._limits = lines, header, limits
        self._put_back: deque[Line] = deque()

    def next_line(self) -> Line | None:
        return self._put_back.popleft() if self._put_back else next(self._lines, None)

    def cells(self, first: Line) -> list[str]:
        """The row that starts on this line. Raises `BadRecord`."""
        checked(first[1], self._limits)
        taken = [first]
        try:
            cells = next(
                csv.reader(
                    self._feed(taken),
                    delimiter=self._header.separator,
                    skipinitialspace=self._header.padded,
                    strict=True,
                )
            )
        except csv.Error:
            return self._unquoted(first[1]) if len(taken) == 1 else self._unclosed(taken)
        except EOFError:
            return self._unclosed(taken)
        if len(taken) > 1:
            if self._has_swallowed_rows(taken, cells):
                return self._unclosed(taken)
            checked("".join(text for _, text in taken), self._limits)
        return [cell.rstrip(" ") for cell in cells] if self._header.padded else cells

    def _feed(self, taken: list[Line]) -> Iterator[str]:
        """The reader asks for another line only while a quote is open."""
        text = taken[0][1]
        size, closed = len(text), 0
        yield text
        # No row closes more quotes than it has cells. Stopping there keeps re-reading linear.
        while size <= self._limits.max_record_bytes and closed <= len(self._header.names):
            if not (line := self.next_line()):
                break
            taken.append(line)
            text = line[1]
            size, closed = size + len(text), closed + ('"' in text.replace('""', ""))
            yield text
        raise EOFError

    def _has_swallowed_rows(self, taken: list[Line], cells: list[str]) -> bool:
        """Two stray quotes make valid CSV, but of the wrong width or with whole rows in a cell."""
        width, separator = len(self._header.names), self._header.separator
        if any(cell.strip() for cell in cells[width:]):
            return True
        rows = [text.rstrip("\r\n").split(separator) for _, text in taken if not is_blank(text)]
        if width == 1 or any(len(row) < width for row in rows):
            return False
        # Prose has commas too, so there the lines must also start or end with ids of one pattern.
        return separator == "\t" or any(_are_ids(row[end] for row in rows) for end in (0, -1))

    def _unclosed(self, taken: list[Line]) -> list[str]:
        self._put_back.extendleft(reversed(taken[1:]))
        limit = f"{self._limits.max_record_bytes:,} bytes"
        raise BadRecord(
            "invalid_post", f"a quote is not closed in its row (or {limit}); {_QUOTE_ADVICE}"
        )

    def _unquoted(self, text: str) -> list[str]:
        """`"Great" job`, from a writer that quotes nothing, as most writers of TSV do."""
        cells = text.rstrip("\r\n").split(self._header.separator)
        is_quoted = self._header.separator != "\t" and any(
            cell.count('"') % 2 or re.fullmatch(r'".*"', cell.strip()) for cell in cells
        )
        if is_quoted or len(cells) != len(self._header.names):
            raise BadRecord("invalid_post", f"text follows a closing quote; {_QUOTE_ADVICE}")
        return cells
