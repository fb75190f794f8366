"""An evaluation as one self-contained page: scores, two plots, and the worst errors."""

from collections.abc import Sequence
from itertools import islice, pairwise, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from barbwatch.pipeline.command_line import printable
from barbwatch.pipeline.systems.task import THRESHOLD, Task
from barbwatch.training.cases import OUTSIDE, Case
from barbwatch.training.examples import Span
from barbwatch.training.plots import calibration_plot, confusion_plot
from barbwatch.training.scores import Scored
from barbwatch.training.tables import score_rows

_ERRORS_SHOWN = 30


class _Error(NamedTuple):
    case: Case
    pieces: list[tuple[str, str]]
    """The text, cut where a span starts or ends, with each piece's CSS classes."""
    labelled: str
    predicted: str


def report(model: str, scored: Scored) -> str:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if isinstance(value, str) else value,
    )
    header, rows = score_rows(scored)
    return pages.get_template("report.html").render(
        model=model,
        scored=scored,
        header=header,
        rows=rows,
        confusion=confusion_plot(scored),
        calibration=calibration_plot(scored),
        errors=[_error(scored, index) for index in _worst(scored)],
    )


def _worst(scored: Scored) -> list[int]:
    """The furthest off and surest, of each sort in turn: else one sort would fill the page."""
    task, figures = scored.task, scored.by_post
    distance = figures["squared_error"].sum(axis=1)
    if task.kind == "spans":
        wrongness = 1 - figures["dice"]
    elif task.kind == "regression":
        wrongness = distance
    else:
        wrongness = (figures["false_yes"] | figures["false_no"]).sum(axis=1)
    sorts: dict[object, list[int]] = {}
    for index in np.lexsort((-distance, -wrongness)):
        if wrongness[index] > 0:
            sort = figures["false_yes"][index].any(), figures["false_no"][index].any()
            sorts.setdefault(None if task.kind == "regression" else sort, []).append(int(index))
    in_turn = (each for turn in zip_longest(*sorts.values()) for each in turn if each is not None)
    return list(islice(in_turn, _ERRORS_SHOWN))


def _error(scored: Scored, index: int) -> _Error:
    task = scored.task
    case, spans, values = scored.cases[index], scored.spans[index], scored.values[index]
    text = case.post.text
    labelled, predicted = _worded(task, case.values), _worded(task, values.tolist())
    if task.kind == "spans":
        labelled = ", ".join(case.targets) or OUTSIDE
        predicted = ", ".join(text[start:end] for start, end in spans) or OUTSIDE
    if task.kind in ("spans", "binary"):
        predicted += f" ({values[0]:.2f})"
    return _Error(case, _pieces(text, case.spans, spans), labelled, predicted)


def _worded(task: Task, values: Sequence[float]) -> str:
    if task.groups:
        named = zip(task.groups, values, strict=True)
        return ", ".join(group for group, value in named if value >= THRESHOLD) or "none"
    if task.kind == "regression":
        return f"{np.interp(values[0], (0, 1), task.scale):.2f}"
    return "yes" if values[0] >= THRESHOLD else "no"


def _pieces(
    text: str, labelled: Sequence[Span], predicted: Sequence[Span]
) -> list[tuple[str, str]]:
    sides = {"labelled": labelled, "predicted": predicted}
    cuts = sorted({0, len(text), *(cut for span in (*labelled, *predicted) for cut in span)})
    return [
        (
            text[start:end],
            " ".join(n for n, spans in sides.items() if any(a <= start < b for a, b in spans)),
        )
        for start, end in pairwise(cuts)
    ]
