"""Finds a table's header, and with it the separator, among a file's first lines."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from barbwatch.pipeline.files.columns import field_of, is_name
from barbwatch.pipeline.files.source import Line

_SEPARATORS = ",\t;|"
_LONGEST_HEADER = 1 << 16
# Under a lone column a comma is part of the text, so cells are split on what text does not hold.
_NO_SEPARATOR = "\x1f"


class Header(NamedTuple):
    line: int
    names: list[str]
    separator: str
    padded: bool
    """Typed as `id, text`, so the space after a separator is no part of a cell."""


def find_header(head: list[Line], text_column: str | None, *, is_table: bool) -> Header | None:
    """Unless the file is known to be a table, only a line that no post would resemble counts."""
    candidates = [(header, _fields(header, text_column)) for header in _candidates(head)]
    for header, fields in candidates:
        if _is_unmistakable(header, fields, named=text_column is not None):
            return header
    for header, fields in candidates:
        is_lone = header.separator == _NO_SEPARATOR and header.line == head[0][0]
        if "text" in fields and (is_lone or (is_table and _has_only_names(header))):
            return header
    return None


def likeliest_header(head: list[Line]) -> Header | None:
    """The first line as wide as the last, whose columns an error can list."""
    candidates = list(_candidates(head))
    return max(
        (h for h in candidates if len(h.names) == len(candidates[-1].names)),
        key=lambda header: sum(bool(name.strip()) for name in header.names) > 1,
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
        yield Header(number, splits[separator], separator, f"{separator} " in text)


def _fields(header: Header, text_column: str | None) -> set[str]:
    return {field for name in header.names if (field := field_of(name, text_column))}


def _has_only_names(header: Header) -> bool:
    return all(is_name(name) and not name.strip().isdigit() for name in header.names)


def _is_unmistakable(header: Header, fields: set[str], *, named: bool) -> bool:
    if sum(bool(name.strip()) for name in header.names) < 2:
        return False
    if "text" in fields and (named or len(fields) > 1):
        return True
    # "Like, comment, subscribe" is a post; "comment,label" is a header.
    return (
        not header.padded
        and _has_only_names(header)
        and (len(fields) > 1 or bool(fields & {"id", "text"}))
    )
