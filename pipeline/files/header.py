"""Finds a table's header, and with it the separator, among a file's first lines."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from barbwatch.pipeline.files.columns import field_of, is_name, name_key
from barbwatch.pipeline.files.source import Line

_SEPARATORS = ",\t;|"
_SURE_NAMES = {"id", "text", "label", "target"}
_LONGEST_HEADER = 1 << 16
# Under a lone column a comma is part of the text, so cells are split on what text does not hold.
_NO_SEPARATOR = "\x1f"


class Header(NamedTuple):
    line: int
    names: list[str]
    separator: str
    padded: bool
    """Typed as `id, text`, so the space after a separator is no part of a cell."""
    opens_quote: bool

    @property
    def width(self) -> int:
        return sum(bool(name.strip()) for name in self.names)


def find_header(head: list[Line], text_column: str | None, *, is_table: bool) -> Header | None:
    """Unless the file is known to be a table, only a line that no post would resemble counts."""
    candidates = list(_candidates(head))
    fields = [{field_of(name, text_column) for name in c.names} - {None} for c in candidates]
    for index, header in enumerate(candidates):
        if header.width < 2 or not fields[index]:
            continue
        if "text" in fields[index] and (text_column or len(fields[index]) > 1):
            return header
        is_telling = len(fields[index]) > 1 or fields[index] & {"id", "text"}
        if is_telling and not header.padded and _tops_a_table(candidates, index):
            return header
    for index, header in enumerate(candidates):
        is_lone = index == 0 and header.separator == _NO_SEPARATOR
        if "text" in fields[index] and (is_lone or (is_table and _is_first(candidates, index))):
            return header
    return None


def likeliest_header(head: list[Line]) -> Header | None:
    """The first line as wide as the last, whose columns an error can list."""
    candidates = list(_candidates(head))
    return max(
        (h for h in candidates if len(h.names) == len(candidates[-1].names)),
        key=lambda header: header.width > 1,
        default=None,
    )


def _candidates(head: list[Line]) -> Iterator[Header]:
    for number, text in head:
        text = text[:_LONGEST_HEADER].rstrip("\r\n")
        splits = {
            separator: next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
            for separator in _NO_SEPARATOR + _SEPARATORS
        }
        separator = max(splits, key=lambda separator: len(splits[separator]))
        yield Header(
            number, splits[separator], separator, f"{separator} " in text, text.count('"') % 2 == 1
        )


def _is_first(candidates: list[Header], index: int) -> bool:
    """It holds only names, and the lines above it are too narrow to be rows of the same table."""
    header = candidates[index]
    return all(is_name(name) and not name.strip().isdigit() for name in header.names) and all(
        above.width < max(header.width, 2) for above in candidates[:index]
    )


def _tops_a_table(candidates: list[Header], index: int) -> bool:
    """`comment,label` is a header and `like,comment,subscribe` a post: the next line tells."""
    header = candidates[index]
    if index + 1 == len(candidates):
        return index == 0 and any(name_key(name) in _SURE_NAMES for name in header.names)
    below = candidates[index + 1]
    return _is_first(candidates, index) and (
        below.opens_quote
        or (below.separator, len(below.names)) == (header.separator, len(header.names))
    )
