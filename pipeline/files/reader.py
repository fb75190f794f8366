"""Tells what kind of file it is, and numbers its rows."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, Literal, NamedTuple

from barbwatch.pipeline.errors import BadFile, BadRecord
from barbwatch.pipeline.files import json_rows
from barbwatch.pipeline.files.header import find_header, likeliest_header
from barbwatch.pipeline.files.source import Line, Record, Source, checked, is_blank, open_source
from barbwatch.pipeline.files.table_rows import table_rows
from barbwatch.pipeline.json_records import Limits

FileKind = Literal["jsonl", "csv", "tsv", "lines"]

_SUFFIXES: dict[str, FileKind] = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".csv": "csv",
    ".tsv": "tsv",
}


class Row(NamedTuple):
    number: int
    """Counts data rows from 1, bad ones too; not blank rows, titles or the header."""
    line: int
    """The line of the file on which the row starts."""
    fields: dict[str, Any] | BadRecord


def read_rows(
    path: Path,
    *,
    limits: Limits = Limits(),  # noqa: B008 (frozen)
    text_column: str | None = None,
    encoding: str = "utf-8-sig",
    kind: FileKind | None = None,
) -> Iterator[Row]:
    """Yields each row as soon as it has arrived. `-` is standard input.

    Raises `BadFile`, while iterating, if the file as a whole cannot be read.
    """
    with open_source(path, encoding, limits) as source:
        if not source.head:
            return
        if kind is None:
            is_json = json_rows.looks_like_json(source.head)
            kind = "jsonl" if is_json else _SUFFIXES.get(path.suffix.lower())
        for number, (line, fields) in enumerate(_records(source, kind, text_column, limits), 1):
            yield Row(number, line, fields)


def _records(
    source: Source, kind: FileKind | None, text_column: str | None, limits: Limits
) -> Iterator[Record]:
    if kind == "lines":
        return _plain_lines(source, limits)
    if kind == "jsonl":
        is_document = json_rows.is_document(source.head)
        records = (json_rows.json_document if is_document else json_rows.json_lines)(source, limits)
        return _with_text(records, text_column) if text_column else records
    is_table = kind is not None or text_column is not None
    header = find_header(source.head, text_column, is_table=is_table)
    if header is None and is_table:
        source.wait_for_head()  # so far there may only have been a title
        if kind is None and json_rows.looks_like_json(source.head):
            return _records(source, "jsonl", text_column, limits)
        header = find_header(source.head, text_column, is_table=True)
        header = header or likeliest_header(source.head)
    if header is None:
        return _plain_unless_json_follows(source, limits)
    try:
        checked(dict(source.head)[header.line], limits)
    except BadRecord as error:
        raise BadFile(f"in the header on line {header.line}, {error}") from None
    return table_rows(source, header, text_column, limits)


def _with_text(records: Iterator[Record], key: str) -> Iterator[Record]:
    for line, fields in records:
        if isinstance(fields, dict):
            if key in fields:
                fields["text"] = fields[key]
            elif "text" in fields or not fields.get("deleted"):
                fields = BadRecord("invalid_post", f"no field {key!r}, which --text-column names")
        yield line, fields


def _plain_lines(lines: Iterable[Line], limits: Limits) -> Iterator[Record]:
    for number, text in lines:
        if not is_blank(text):
            try:
                yield number, {"text": checked(text, limits).decode().rstrip(" \t")}
            except BadRecord as error:
                yield number, error.detached()


def _plain_unless_json_follows(source: Source, limits: Limits) -> Iterator[Record]:
    """A pipe's first line may arrive alone, and prove only later to have been broken JSON."""
    lines = iter(source)
    if len(source.head) == 1:
        filled = (line for line in lines if not is_blank(line[1]))
        yield from _plain_lines([next(filled)], limits)
        if second := next(filled, None):
            read = json_rows.json_lines if json_rows.is_object(second[1]) else _plain_lines
            yield from read(chain([second], lines), limits)
    else:
        yield from _plain_lines(lines, limits)
