"""JSON Lines, and JSON documents: an array of objects, or objects spread over several lines."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile
from typing import Any

from barbwatch.pipeline.errors import BadFile, BadRecord
from barbwatch.pipeline.files.source import Line, Record, checked, is_blank, too_large
from barbwatch.pipeline.json_records import Limits, parse_object

_WHOLE_OBJECT = re.compile(r'\s*+\{\s*+"[^"]*+"\s*+:.*\}\s*+$')
_OBJECT_START = re.compile(r"""\s*+\{\s*+(?:$|"|\}\s*+$|'\w++'\s*+:)""")
# What is left of an object when `tail -c` or a rotated log has cut off its start.
_OBJECT_END = re.compile(r'[^"]"\s*+:\s*+(?:"(?:[^"\\]|\\.)*+"|[\w.]++|\[\])[\]}\s]*+(?<=[}\s])$')
_ARRAY_START = re.compile(r'\s*+\[\s*+(?:$|\]\s*+$|\{\s*+(?:$|"))')
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]|[^\s,"\[\]{}]++')


def is_object(text: str) -> bool:
    return bool(_WHOLE_OBJECT.match(text))


def looks_like_json(head: list[Line]) -> bool:
    first = head[0][1]
    return bool(
        _OBJECT_START.match(first)
        or _ARRAY_START.match(first)
        or (first.rstrip().endswith("}") and _OBJECT_END.search(first[-500:]))
        or 2 * sum(is_object(text) for _, text in head) >= max(len(head) - 1, 1)
    )


def is_document(head: list[Line]) -> bool:
    """Tells a value that spans lines from JSON Lines whose first line is broken."""
    texts = dropwhile(lambda text: text[0] not in "[{", (text.strip() for _, text in head))
    first, second = next(texts, ""), next(texts, "")
    if _ARRAY_START.match(first):
        return first == "[" or first.endswith(",") or not is_object(second)
    if not first.startswith("{") or first.endswith("}"):
        return False
    return second.startswith('"') or (first == "{" and not second.startswith("{"))


def json_lines(lines: Iterable[Line], limits: Limits) -> Iterator[Record]:
    for number, text in lines:
        if not is_blank(text):
            yield number, _parse(text, limits)


def json_document(lines: Iterable[Line], limits: Limits) -> Iterator[Record]:
    """Counts brackets to find each object, so that only one is held at a time."""
    depth = size = first_line = number = 0
    in_array = False
    parts: list[str] = []
    for number, text in lines:
        if len(text) > limits.max_record_bytes:
            raise BadFile(
                f"line {number} of this JSON is over the limit of {limits.max_record_bytes:,} "
                "bytes; write one object a line, as `jq -c '.[]'` does"
            )
        if not (depth or in_array or text.lstrip().startswith(("[", "{", ","))):
            yield from json_lines([(number, text)], limits)  # a remark is one bad row, not several
            continue
        start = 0
        for token in _TOKEN.finditer(text):
            if depth == 0:
                if token[0] == ("]" if in_array else "["):
                    in_array = not in_array
                    continue
                first_line, start, size, parts = number, token.start(), 0, []
            depth = max(0, depth + (token[0] in "[{") - (token[0] in "]}"))
            if depth == 0:
                whole = "".join(parts) + text[start : token.end()]
                fits = size <= limits.max_record_bytes
                yield first_line, _parse(whole, limits) if fits else too_large(limits)
        if depth and (size := size + len(text) - start) <= limits.max_record_bytes:
            parts.append(text[start:])
    if depth or in_array:
        line = first_line if depth else number
        cause = "a bracket is never closed, so nothing from here to the end of the file was read"
        yield line, BadRecord("invalid_json", cause if depth else "the JSON array is cut short")


def _parse(text: str, limits: Limits) -> dict[str, Any] | BadRecord:
    try:
        return parse_object(checked(text, limits), limits)
    except BadRecord as error:
        return error.detached()
