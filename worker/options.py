"""Gives a command an option for each of its settings, so that none is declared twice."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import typer
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from barbwatch.worker.settings import CONFIG_VARIABLE, load_settings

Command = Callable[..., None]
# Tables and lists are for the settings file.
_NO_OPTION = {"mapping", "rules", "exempt"}


def with_settings(*sections: type[BaseModel]) -> Callable[[Command], Command]:
    """The command's first parameter gets the loaded settings."""
    fields = {
        name: field
        for section in sections
        for name, field in section.model_fields.items()
        if name not in _NO_OPTION
    }

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def wrapper(config: Path | None, **values: Any) -> None:
            options = {name: values.pop(name) for name in fields}
            command(load_settings(config, **options), **values)

        config = typer.Option(help=f"A TOML file of settings; also {CONFIG_VARIABLE}.")
        parameters = [
            *list(inspect.signature(command).parameters.values())[1:],
            _parameter("config", Annotated[Path | None, config]),
            *(_parameter(name, _option(name, field)) for name, field in fields.items()),
        ]
        wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        wrapper.__annotations__ = {each.name: each.annotation for each in parameters}
        return wrapper

    return decorate


def _parameter(name: str, annotation: Any) -> inspect.Parameter:
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def _option(name: str, field: FieldInfo) -> Any:
    """Values stay strings here. The settings check them, wherever they came from."""
    meaning = field.description or ""
    if get_origin(field.annotation) is Literal:
        meaning += f" One of: {', '.join(get_args(field.annotation))}."
    flag = field.annotation in (bool, bool | None)
    option = typer.Option(
        *([] if flag else [f"--{name.replace('_', '-')}"]),
        help=meaning,
        metavar=None if flag else "VALUE",
        show_default=False if field.default is None or flag else str(field.default),
    )
    return Annotated[bool | None, option] if flag else Annotated[str | None, option]
