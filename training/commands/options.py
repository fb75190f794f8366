"""The options that say where a command's rows come from, declared once."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from barbwatch.pipeline.errors import BarbwatchError
from barbwatch.pipeline.files import FileKind
from barbwatch.training.commands.inputs import Inputs
from barbwatch.training.labelled_file import LabelledFile

Command = Callable[..., None]

_row_option = functools.partial(typer.Option, rich_help_panel="Rows")


def _file(
    data: Annotated[Path, _row_option(help="A file of labelled posts.")],
    text_column: Annotated[str | None, _row_option(help="The column that holds the text.")] = None,
    encoding: Annotated[str, _row_option(help="Of the file, such as cp1252.")] = "utf-8-sig",
    file_kind: Annotated[FileKind | None, _row_option(help="In place of detection.")] = None,
) -> LabelledFile:
    return LabelledFile(data, text_column, encoding, file_kind)


def _corpora(
    corpora: Annotated[Path | None, _row_option(help="The folder of corpora.")] = None,
    data: Annotated[Path | None, _row_option(help="Or a file of labelled posts.")] = None,
) -> None:
    if (corpora is None) == (data is None):
        raise BarbwatchError("give either --corpora FOLDER or --data FILE")


def with_rows(command: Command) -> Command:
    """Fills the command's first parameter: a `LabelledFile`, or `Inputs`, which may be corpora."""
    first, *own = inspect.signature(command).parameters.values()
    either = first.annotation is Inputs
    file_options = dict(inspect.signature(_file).parameters)
    options = file_options | dict(inspect.signature(_corpora).parameters if either else {})

    @functools.wraps(command)
    def wrapper(corpora: Path | None = None, **values: Any) -> None:
        _corpora(corpora, values["data"])
        file = _file(**{name: values.pop(name) for name in file_options})
        command(Inputs(corpora, None if corpora else file) if either else file, **values)
        # As with `barbwatch annotate`, bad rows stop nothing, but show in the exit status.
        raise typer.Exit(file.exit_status)

    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *options.values())]
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {each.name: each.annotation for each in parameters}
    return wrapper
