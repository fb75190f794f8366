"""A field mapping: for each field of a post, the paths in a record where it may be found."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from barbwatch.worker.formats.records import Record, as_list, at, first_at
from barbwatch.worker.formats.values import as_language, as_name, as_time
from barbwatch.worker.post import Mention, Parent, Post

_PRIVACY_FIELDS = ("visibility", "private")
_FIELDS = (
    *(field for field in (*Post.model_fields, *_PRIVACY_FIELDS) if field != "reply_to"),
    *(f"reply_to.{field}" for field in (*Parent.model_fields, *_PRIVACY_FIELDS)),
    *(f"mention.{field}" for field in Mention.model_fields),
)
# For these, a path that leads to something unusable counts as leading nowhere.
_USABLE: dict[str, Callable[[Any], Any]] = {"created_at": as_time, "lang": as_language}


def _flatten(table: Any) -> Any:
    """TOML reads `reply_to.author = ...` as a nested table. One path is a list of one."""
    if not isinstance(table, dict):
        return table
    flat: Record = {}
    for key, value in table.items():
        if isinstance(value, dict):
            flat |= {f"{key}.{field}": paths for field, paths in value.items()}
        else:
            flat[key] = value
    return {field: [paths] if isinstance(paths, str) else paths for field, paths in flat.items()}


def _check(mapping: dict[str, list[str]]) -> dict[str, list[str]]:
    for field, paths in mapping.items():
        if field not in _FIELDS:
            raise ValueError(f"{field} is not a post field; choose from {', '.join(_FIELDS)}")
        if any("" in path.split(".") for path in paths):
            raise ValueError(f"{field} needs a dotted path, such as user.name")
    return mapping


FieldMapping = Annotated[dict[str, list[str]], BeforeValidator(_flatten), AfterValidator(_check)]


def read_fields(record: Record, mapping: FieldMapping) -> Record:
    """The mapped fields of `record`, in the shape of a post. Those not found are None."""
    post: Record = {}
    for field, paths in mapping.items():
        group, _, name = field.rpartition(".")
        if group == "reply_to":
            post.setdefault("reply_to", {})[name] = _read(record, name, paths)
        elif not group:
            post[name] = _read(record, name, paths)
    if "mentions" in mapping or "mention.handle" in mapping or "mention.id" in mapping:
        post["mentions"] = _mentions(post.get("mentions", record.get("mentions")), mapping)
    for fields in (post, post.get("reply_to", {})):
        if fields.pop("private", None):
            fields["visibility"] = "private"
    return post


def _read(record: Record, field: str, paths: list[str]) -> Any:
    if usable := _USABLE.get(field):
        return next(filter(None, (usable(at(record, path)) for path in paths)), None)
    value = first_at(record, *paths)
    if field == "visibility" and paths and value in (None, ""):
        return "unknown"  # So that a misspelt path cannot publish private posts.
    return value


def _mentions(items: Any, mapping: FieldMapping) -> list[Record]:
    handle_paths = mapping.get("mention.handle", ["handle"])
    id_paths = mapping.get("mention.id", ["id"])
    accounts = dict.fromkeys(
        (
            as_name(item if isinstance(item, str) else first_at(item, *handle_paths)),
            as_name(first_at(item, *id_paths)),
        )
        for item in as_list(items)
    )
    return [{"handle": handle, "id": account_id} for handle, account_id in accounts if handle]
