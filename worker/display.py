"""Writes annotations and alerts: highlighted for a person, or as JSON Lines or CSV."""

import csv
import io
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

import orjson
from rich.console import Console
from rich.text import Text

from barbwatch.pipeline.command_line import printable

OutputFormat = Literal["auto", "jsonl", "csv", "pretty"]
Fields = Mapping[str, Any]

_CSV_COLUMNS = (
    *("id", "status", "reason", "location", "inside_score", "targets", "kinds", "accounts"),
    *("hurt", "mockery", "author", "created_at", "text", "model"),
    *("sarcasm", "humour", "satire", "prejudice"),
)
# A spreadsheet keeps fifteen digits of a number, and would round a longer id to another post's.
_SPREADSHEET_DIGITS = 15
_SIGNALS_SHOWN = 3
_EIGHT_BIT = re.compile(rb"\xc2[\x80-\x9f]")


class Display:
    def __init__(self, output: OutputFormat) -> None:
        if output == "auto":
            output = "pretty" if sys.stdout.isatty() else "jsonl"
        self._output = output
        self._console = Console(soft_wrap=True)
        if output == "csv":
            # The byte-order mark tells Excel that this is UTF-8.
            self._write("\ufeff".encode() + _csv_line(_CSV_COLUMNS))

    def show(self, records: Sequence[Fields]) -> None:
        if self._output == "pretty":
            for record in records:
                self._console.print(_alert(record) if "rule" in record else _annotation(record))
        else:
            line = _json_line if self._output == "jsonl" else _csv_row
            self._write(b"".join(map(line, records)))

    def _write(self, content: bytes) -> None:
        if sys.stdout.isatty():
            # JSON escapes the seven-bit controls, but terminals obey the eight-bit ones too.
            content = _EIGHT_BIT.sub(lambda found: rb"\u00%02x" % found[0][-1], content)
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()


def segments(text: str, targets: Sequence[Fields]) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it is a target, whatever unit the offsets count."""

    def found(encoding: str, unit: int) -> tuple[list[tuple[int, int]], str]:
        raw = text.encode(encoding)
        spans = [
            (start, start + len(wanted))
            for each in targets
            if (wanted := (each.get("text") or "").encode(encoding))
            and raw.startswith(wanted, start := unit * (each.get("start") or 0))
        ]
        return sorted(spans), encoding

    units = (found("utf-32-le", 4), found("utf-16-le", 2), found("utf-8", 1))
    spans, encoding = max(units, key=lambda candidate: len(candidate[0]))
    raw, previous = text.encode(encoding), 0
    for start, end in spans:
        if start >= previous:
            yield raw[previous:start].decode(encoding), False
            yield raw[start:end].decode(encoding), True
            previous = end
    yield raw[previous:].decode(encoding), False


def _highlighted(post: Fields) -> Text:
    pieces = segments(post.get("text") or "", post["targets"])
    return Text.assemble(
        *((printable(piece), "bold black on yellow" if marked else "") for piece, marked in pieces)
    )


def _meant(annotation: Fields) -> Sequence[Fields]:
    return [annotation["outside"]] if annotation.get("outside") else annotation["targets"]


def _annotation(annotation: Fields) -> Text:
    location = annotation["location"] or annotation["status"]
    colour = {"INSIDE": "bold yellow", "OUTSIDE": "bold cyan"}.get(location, "dim")
    meant = (
        f"{each['kind']} @{each.get('handle') or each['account']}"
        if each["account"]
        else each["kind"]
        for each in _meant(annotation)
    )
    notes = [annotation.get("reason") or ", ".join(dict.fromkeys(meant))]
    scores = [(name, score) for name, score in annotation["signals"].items() if name != "groups"]
    strongest = sorted(scores, key=lambda each: -each[1])[:_SIGNALS_SHOWN]
    notes += [f"{name} {score:.2f}" for name, score in scores if (name, score) in strongest]
    author = f"{annotation['author']}: " if annotation.get("author") else ""
    return Text.assemble(
        (f"{printable(location):8}", colour),
        (printable(author), "blue"),
        _highlighted(annotation),
        (printable(f"  [{' | '.join(filter(None, notes))}]"), "dim"),
    )


def _alert(alert: Fields) -> Text:
    heading = printable(f"{alert['summary']} ({alert['id']})")
    label = printable(alert.get("change", "alert")).upper()
    lines = [
        Text.assemble((label, "bold white on red"), " " * (8 - len(label)), (heading, "bold red"))
    ]
    lines += [
        Text.assemble(
            (printable(f"        {post['author'] or post['author_id']}: "), "blue"),
            _highlighted(post),
        )
        for post in alert["posts"][:5]
    ]
    return Text("\n").join(lines)


def _json_line(record: Fields) -> bytes:
    return orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)


def _csv_row(annotation: Fields) -> bytes:
    cells = {
        **annotation,
        **annotation["signals"],
        "targets": " | ".join(each["text"] or "" for each in annotation["targets"]),
        "kinds": " | ".join(each["kind"] for each in _meant(annotation)),
        "accounts": " | ".join(each["account"] for each in _meant(annotation) if each["account"]),
    }
    return _csv_line([_as_text(cells.get(name)) for name in _CSV_COLUMNS])


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from running a cell as a formula, or rounding it as a number."""
    if not isinstance(cell, str):
        return cell
    cell = printable(cell)
    long_number = cell.isdigit() and len(cell) > _SPREADSHEET_DIGITS
    return f"'{cell}" if long_number or cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell


def _csv_line(cells: Sequence[object]) -> bytes:
    line = io.StringIO()
    # All quoted, so that a locale that splits on semicolons finds no formula inside a post.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue().encode()
