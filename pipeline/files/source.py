"""A file or standard input, as numbered lines of bounded length."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from barbwatch.pipeline.errors import BadFile, BadRecord
from barbwatch.pipeline.json_records import Limits

Line = tuple[int, str]
"""A line's number, from 1, and its text with the line ending."""
Record = tuple[int, dict[str, Any] | BadRecord]
"""The line on which a row starts, and what was read."""

HEAD_LINES = 30
_CHUNK = 1 << 16
_ENCODING_ADVICE = "save the file as UTF-8, or name its encoding with --encoding (cp1252, utf-16)"
# Ctrl-Z ends files from old Windows programs; fences come with text pasted from a chat.
_BLANK = re.compile(r"(?:\x1a|```(?:csv|tsv|jsonl?|ndjson|te?xt)?)?\s*+")
_BINARY_FORMATS = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a workbook or a zip archive; save or unpack it as CSV",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd": "compressed; unpack it first",
    rb"PAR1\x15|%PDF-\d|\x89PNG|\xff\xd8\xff": "not text; export the posts as CSV or JSON Lines",
}


class Source:
    """Iterates once over the lines, of which the first few can be looked at beforehand."""

    def __init__(self, stream: io.TextIOWrapper, limits: Limits, arrived: int) -> None:
        self._rest = _bounded_lines(stream, limits.max_record_bytes)
        self.head: list[Line] = []
        """The first lines that are not blank. From a pipe, only those that have arrived."""
        self._seen: list[Line] = []
        self._look(until_line=arrived)

    def wait_for_head(self) -> None:
        """Blocks until `head` is full or the input ends."""
        self._look(until_line=sys.maxsize)

    def _look(self, until_line: int) -> None:
        while len(self.head) < HEAD_LINES and (line := next(self._rest, None)):
            number, text = line
            if not self.head and _is_binary(text):
                raise BadFile(f"it is binary, or text in another encoding: {_ENCODING_ADVICE}")
            if not is_blank(text):
                self.head.append(line)
            if self.head:
                self._seen.append(line)
                # Blank lines are kept, as a quoted cell may hold them, so they need a bound too.
                if number >= until_line or len(self._seen) >= 100 * HEAD_LINES:
                    return

    def __iter__(self) -> Iterator[Line]:
        return chain(self._seen, self._rest)


@contextmanager
def open_source(path: Path, encoding: str, limits: Limits) -> Iterator[Source]:
    """Raises `BadFile`, with the file's name, for whatever stops the reading inside the block."""
    is_stdin = str(path) == "-"
    try:
        # Not `sys.stdin.buffer`: Python aborts at exit if a thread is still waiting in that.
        with io.FileIO(sys.stdin.fileno() if is_stdin else path, closefd=not is_stdin) as opened:
            binary = io.BufferedReader(opened, _CHUNK)
            start = binary.peek()
            for signature, advice in _BINARY_FORMATS.items():
                if re.match(signature, start):
                    raise BadFile(f"it is {advice}")
            try:
                # Bytes that do not decode are kept, so that `checked` refuses only their row.
                stream = io.TextIOWrapper(binary, encoding, "surrogateescape", newline="")
            except LookupError:
                raise BadFile(f"--encoding {encoding} is not a known text encoding") from None
            # Only a pipe or a terminal can keep us waiting for the next line.
            arrived = sys.maxsize if opened.seekable() else start.count(b"\n")
            yield Source(stream, limits, arrived or start.count(b"\r"))
        return
    except IsADirectoryError:
        cause = "it is a folder; name a file in it"
    except FileNotFoundError:
        cause = "there is no such file; check the path"
    except OSError as error:
        cause = error.strerror or str(error)
    except UnicodeError:
        cause = f"it is not valid {encoding}: {_ENCODING_ADVICE}"
    except BadFile as error:
        cause = str(error)
    raise BadFile(f"cannot read {'standard input' if is_stdin else path}: {cause}")


def _bounded_lines(stream: io.TextIOWrapper, limit: int) -> Iterator[Line]:
    """An over-long line is cut, but left long enough for `checked` to refuse it."""
    number, text = 0, ""
    while True:
        after_cr, text = text.endswith("\r"), stream.readline(limit + len("\ufeff\r\n"))
        if not text:
            return
        if after_cr and text == "\n":  # the cut fell inside a CRLF
            continue
        number += 1
        is_cut = len(text) > limit and text[-1] not in "\r\n"
        # The mark stops a cut line of spaces passing for blank. Joined files keep a BOM each.
        yield number, text + "…" if is_cut else text.removeprefix("\ufeff")
        while is_cut and text and text[-1] not in "\r\n":
            text = stream.readline(_CHUNK)


def _is_binary(first_line: str) -> bool:
    # Fixed-width exports end a text with a NUL, and a log truncated in use starts with many.
    return "\0" in first_line.rstrip("\r\n").removesuffix("\0") and '{"' not in first_line


def is_blank(text: str) -> bool:
    return _BLANK.fullmatch(text) is not None


def checked(text: str, limits: Limits) -> bytes:
    """A row as UTF-8, less its line ending. Raises `BadRecord` if too large or not decoded."""
    try:
        raw = text.removesuffix("\n").removesuffix("\r").encode()
    except UnicodeEncodeError:
        raise BadRecord("invalid_utf8", f"some bytes do not decode: {_ENCODING_ADVICE}") from None
    if len(raw) > limits.max_record_bytes:
        raise too_large(limits)
    return raw


def too_large(limits: Limits) -> BadRecord:
    return BadRecord("too_large", f"the row is over the limit of {limits.max_record_bytes:,} bytes")
