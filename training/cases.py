"""A labelled row, read for one task: from a corpus and from a user's file alike."""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.extractor import Scores
from barbwatch.pipeline.files.cells import read_flag
from barbwatch.pipeline.files.columns import name_key
from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems.task import Task
from barbwatch.training.corpora import Row
from barbwatch.training.examples import Span, find_phrase

OUTSIDE = "OUTSIDE"
_NO_TARGET = f"it has no target: write {OUTSIDE} if the text names none"
_HALF_EMOJI = re.compile(r"[\ud800-\udfff]")


class Case(NamedTuple):
    source: str
    """Its corpus or file."""
    name: str
    post: Passage
    values: tuple[float, ...]
    """From 0 to 1, for each column of the task. For spans, whether it is INSIDE."""
    targets: tuple[str, ...] = ()
    spans: tuple[Span, ...] = ()
    split: str | None = None


def posts_of(cases: Sequence[Case]) -> list[Passage]:
    return [case.post for case in cases]


def values_of(cases: Sequence[Case]) -> Scores:
    return np.array([case.values for case in cases], float)


def label_columns(task: Task) -> list[list[str]]:
    """The ways in which a row can hold the task's label: each is the columns that it needs."""
    if task.label == "targets":
        return [["target"], ["targets"]]
    return [[task.label], list(task.groups) or [str(task.signal)]]


def read_case(row: Row, task: Task, source: str, name: str) -> Case:
    """Raises `BadRecord`."""
    if not isinstance(row.get("text"), str):
        raise _bad("it has no text")
    post = Passage(*(_HALF_EMOJI.sub("\ufffd", text) for text in (row["text"], _context(row))))
    labels = _labels(row, task)
    case = Case(source, name, post, (), split=row.get("split"))
    if task.label != "targets":
        return case._replace(values=_values(labels, row, task))
    [label] = labels.values()
    targets = _targets(label, post.text)
    spans = row.get("spans") if isinstance(row.get("spans"), list) else None
    found = spans or [span for phrase in targets for span in find_phrase(phrase, post.text)]
    return case._replace(
        values=(float(bool(targets)),), targets=targets, spans=tuple(map(_span, found))
    )


def _labels(row: Row, task: Task) -> dict[str, Any]:
    cells = {name_key(key): each for key, each in row.items() if each is not None}
    ways = label_columns(task)
    for columns in ways:
        if all(name_key(column) in cells for column in columns):
            return {column: cells[name_key(column)] for column in columns}
    if task.label == "targets":
        raise _bad(_NO_TARGET)
    missing = [group for group in task.groups if name_key(group) not in cells]
    if task.groups and len(missing) == len(task.groups):
        return {task.label: []}  # a table's empty cell is an absent field
    raise _bad(f"it has no {', '.join(missing) or task.label}")


def _span(pair: Any) -> Span:
    match pair:
        case [int(start), int(end)]:
            return start, end
    raise _bad("spans must be pairs of whole numbers")


def _context(row: Row) -> str:
    """Only the parent, as that is all that a served post brings."""
    match row:
        case {"reply_to": {"text": str(text)}} | {"context": str(text) | [*_, str(text)]}:
            return text
    return ""


def _items(label: Any) -> list[str]:
    items = label if isinstance(label, list) else str(label).split(",")
    return [text for item in items if (text := str(item).strip())]


def _targets(label: Any, text: str) -> tuple[str, ...]:
    if label == []:
        return ()
    phrases = _items(label)
    if not phrases:
        raise _bad(_NO_TARGET)
    # In any other case than capitals, it may be a word of the post.
    is_marker = isinstance(label, str) and label.strip().upper() == OUTSIDE
    if is_marker and (phrases == [OUTSIDE] or not find_phrase(label, text)):
        return ()
    return tuple(phrases)


def _values(labels: dict[str, Any], row: Row, task: Task) -> tuple[float, ...]:
    if task.groups:
        if task.unless and all(row.get(key) == each for key, each in task.unless.items()):
            return (0.0,) * task.columns
        if task.label in labels:
            named = set(map(name_key, _items(labels[task.label])))
            return tuple(float(name_key(group) in named) for group in task.groups)
    read = _degree if task.kind == "regression" else _yes_or_no
    return tuple(read(column, str(cell).strip(), task) for column, cell in labels.items())


def _yes_or_no(column: str, cell: str, task: Task) -> float:
    try:
        return float(read_flag(cell))
    except ValueError as error:
        raise _bad(f"{column} {error}") from None


def _degree(column: str, cell: str, task: Task) -> float:
    low, high = task.scale
    # On a scale that stays under a thousand, a comma can only be a decimal one.
    try:
        value = float(cell.replace(",", ".") if max(-low, high) < 1000 else cell)
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        raise _bad(f"{column} is not a number from {low:g} to {high:g}")
    return (value - low) / (high - low)


def _bad(why: str) -> BadRecord:
    return BadRecord("invalid_post", why)
