"""Reads recipes from TOML: the packaged ones by name, with what they take from each other."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from barbwatch.pipeline.errors import BadFile, explain
from barbwatch.training.recipe import Recipe, SystemRecipe

RECIPES = Path(__file__).parent / "recipes"

Table = dict[str, Any]


def packaged_recipes() -> dict[str, str]:
    """Each one's name, and the comment on its first line."""
    return {
        path.stem: path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
        for path in sorted(RECIPES.glob("*.toml"), key=lambda path: path.stem)
    }


def load_recipe(name_or_path: str, changes: Iterable[str] = ()) -> Recipe | SystemRecipe:
    """Each change is `dotted.key=value`, with the value in TOML or as a bare string."""
    path = _find(name_or_path, Path())
    table = _read(path, ())
    for change in changes:
        key, equals, value = change.partition("=")
        if not equals:
            raise BadFile(f"--set takes KEY=VALUE, such as model.fit.epochs=5, and not {change}")
        table = changed(table, key.strip(), _value(value.strip()))
    try:
        return (SystemRecipe if "task" in table else Recipe).model_validate(table)
    except ValidationError as error:
        raise BadFile(f"{name_or_path}: {explain(error)}") from error


def changed(table: Any, key: str, value: Any) -> Any:
    """A copy with one dotted key set. A number picks an item of a list."""
    first, _, rest = key.partition(".")
    if isinstance(table, list | tuple) and first.isdigit() and int(first) < len(table):
        return list(changed({str(n): each for n, each in enumerate(table)}, key, value).values())
    if not isinstance(table, dict):
        raise BadFile(f"there is no {first} to set: the key before it is not a table")
    new = changed(table.get(first) or {}, rest, value) if rest else value
    return _without_blanks(table | {first: new})


def _value(text: str) -> Any:
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return text


def _find(name: object, beside: Path) -> Path:
    for path in (RECIPES / f"{name}.toml", beside / str(name)):
        if path.is_file():
            return path
    raise BadFile(
        f"no recipe {name}: give a TOML file, or one that `barbwatch-train recipes` lists"
    )


def _read(path: Path, readers: tuple[Path, ...]) -> Table:
    """`extends` starts from another recipe, and `like`, in any table, from another's model."""
    if path.resolve() in readers:
        raise BadFile(f"{path} is built on itself, through `extends` or `like`")
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BadFile(f"{path} is not valid TOML in UTF-8: {error}") from error

    def other(name: object) -> Table:
        return _read(_find(name, path.parent), (*readers, path.resolve()))

    def resolved(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        own = {key: resolved(each) for key, each in value.items() if key != "like"}
        return _merged(other(value["like"]).get("model", {}), own) if "like" in value else own

    base = other(table.pop("extends")) if "extends" in table else {}
    return _merged(base | {"name": path.stem}, resolved(table))


def _merged(base: Table, own: Table) -> Table:
    """Inner tables are merged key by key too, but one that names its `kind` stands alone."""
    merged = base | {
        key: _merged(base[key], each)
        if isinstance(each, dict) and isinstance(base.get(key), dict) and "kind" not in each
        else each
        for key, each in own.items()
    }
    return _without_blanks(merged)


def _without_blanks(table: Table) -> Table:
    """TOML has no null, so an empty string removes a key."""
    return {key: each for key, each in table.items() if each != ""}
