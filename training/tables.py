"""Results as Markdown tables, which read well in a terminal, a model card and the docs."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.markdown import Markdown

from barbwatch.pipeline.command_line import printable
from barbwatch.training.scores import MEASURES, Scored, measures_of
from barbwatch.training.significance import interval


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(
        "| " + " | ".join(printable(str(cell)).replace("|", r"\|") for cell in row) + " |"
        for row in (header, ["---"] * len(header), *rows)
    )


def score_rows(scored: Scored) -> tuple[list[str], list[list[str]]]:
    """A header, and each corpus's scores with their 95% intervals."""
    measures = measures_of(scored.task)
    return ["rows of", "posts", *(MEASURES[name].title for name in measures)], [
        [source, f"{len(own.cases):,}", *(str(interval(own, name)) for name in measures)]
        for source, own in scored.by_source().items()
    ]


def score_table(scored: Scored) -> str:
    return (
        table(*score_rows(scored)) + "\n\nIn brackets: the 95% interval, by bootstrap over posts."
    )


def show(markdown: str) -> None:
    console = Console()
    if console.is_terminal:
        console.print(Markdown(markdown, hyperlinks=False))
    else:
        print(markdown, flush=True)
