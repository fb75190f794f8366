"""The report's two plots, as SVG. No user's text goes into them but the names of groups."""

import base64
import io

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from barbwatch.training.scores import Scored

_BINS = 10
_COLOUR = "#1971c2"


def confusion_plot(scored: Scored) -> str:
    task = scored.task
    if task.groups:
        outcomes = {"found": "true_yes", "missed": "false_no", "false alarm": "false_yes"}
        counts = np.stack([scored.by_post[name].sum(axis=0) for name in outcomes.values()], axis=1)
        return _grid(counts, list(task.groups), list(outcomes), "")
    if task.kind == "regression":
        steps = np.linspace(*task.scale, 6)
        names = [f"{step:g}" for step in steps]
        labelled, said = (np.rint(each[:, 0] * 5) for each in (scored.labels, scored.values))
    else:
        names = ["OUTSIDE", "INSIDE"] if task.kind == "spans" else ["no", "yes"]
        labelled, said = scored.labels[:, 0], scored.decisions[:, 0]
    counts = np.zeros((len(names), len(names)), int)
    np.add.at(counts, (labelled.astype(int), said.astype(int)), 1)
    return _grid(counts, names, names, "predicted")


def calibration(scored: Scored) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each tenth of the scores that has any: their mean, their labels' mean, and how many."""
    scores, labels = scored.values.ravel(), scored.labels.ravel()
    bins = np.minimum(scores * _BINS, _BINS - 1).astype(int)
    counts = np.bincount(bins)
    filled = counts > 0
    said, found = (np.bincount(bins, each)[filled] / counts[filled] for each in (scores, labels))
    return said, found, counts[filled]


def calibration_plot(scored: Scored) -> str:
    said, found, counts = calibration(scored)
    figure, axes = _new("Calibration (a dot's area is its posts)")
    axes.plot([0, 1], [0, 1], color="grey", linestyle=":")
    axes.plot(said, found, color=_COLOUR, linewidth=1)
    axes.scatter(said, found, s=8 + 300 * counts / counts.max(), color=_COLOUR, alpha=0.7)
    axes.set(xlabel="mean score", ylabel="mean label", xlim=(-0.05, 1.05), ylim=(-0.05, 1.05))
    return _data_url(figure)


def _grid(counts: np.ndarray, rows: list[str], columns: list[str], across: str) -> str:
    figure, axes = _new("Confusion")
    axes.pcolormesh(counts, cmap="Blues", vmin=0, vmax=max(counts.max(), 1))
    for (row, column), count in np.ndenumerate(counts):
        colour = "white" if count > counts.max() * 0.6 else "black"
        axes.text(column + 0.5, row + 0.5, f"{count:,}", ha="center", va="center", color=colour)
    axes.set_xticks(np.arange(len(columns)) + 0.5, columns)
    axes.set_yticks(np.arange(len(rows)) + 0.5, rows, parse_math=False)
    axes.set(xlabel=across, ylabel="labelled")
    axes.invert_yaxis()
    return _data_url(figure)


def _new(title: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(4.8, 3.8), layout="constrained")
    return figure, figure.add_subplot(title=title)


def _data_url(figure: Figure) -> str:
    svg = io.BytesIO()
    figure.savefig(svg, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()
