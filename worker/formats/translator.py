"""The steps that every format shares: unwrap, map, check who may read it, undo the markup."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module, resources

from pydantic import TypeAdapter

from barbwatch.pipeline.errors import BadRecord
from barbwatch.worker.formats.mapping import FieldMapping, read_fields
from barbwatch.worker.formats.markup import html_to_text, unescape_once
from barbwatch.worker.formats.records import Record, as_list, as_object, at
from barbwatch.worker.formats.visibility import only_public
from barbwatch.worker.post import Post

_PACKAGE = "barbwatch.worker.formats"
_MARKUP: dict[str, Callable[[str], str]] = {
    "plain": str,
    "escaped": unescape_once,
    "html": html_to_text,
}
_KEPT_OF_A_DELETION = ("id", "local_id", "author", "author_id", "deleted")


@dataclass(frozen=True)
class Format:
    mapping: FieldMapping
    to_text: Callable[[str], str] = str
    unwrap: Callable[[Record], Record] | None = None
    """Takes a post out of its envelope, or refuses the record. What no path can express, it adds
    under the key `derived`. None for native records, whose unmapped fields keep their names."""


def load_format(name: str) -> Format:
    """A platform's format is `<name>.toml`, and the `unwrap` function of `<name>.py`."""
    if name == "native":
        return Format({"lang": ["lang"], "created_at": ["created_at"]})
    data = tomllib.loads((resources.files(_PACKAGE) / f"{name}.toml").read_text("utf-8"))
    return Format(
        TypeAdapter(FieldMapping).validate_python(data["mapping"]),
        _MARKUP[data["markup"]],
        import_module(f"{_PACKAGE}.{name}").unwrap,
    )


class Translator:
    def __init__(self, source: Format, overrides: FieldMapping, admit_private: bool) -> None:
        self._source = source
        self._mapping = source.mapping | TypeAdapter(FieldMapping).validate_python(overrides)
        self._admit_private = admit_private

    def __call__(self, record: Record) -> Record:
        post = self._read(record)
        deleted = post.get("deleted") is True
        if deleted and post.get("visibility") == "unknown":
            del post["visibility"]  # Platforms announce a deletion by its id alone.
        if not self._admit_private:
            post = only_public(post)
        self._require(post, "id")
        if deleted:
            return _present({field: post.get(field) for field in _KEPT_OF_A_DELETION})
        self._require(post, "text")
        if isinstance(parent := post.get("reply_to"), dict):
            post["reply_to"] = self._plain(_with_handle(parent, post)) or None
        return self._plain(post)

    def _read(self, record: Record) -> Record:
        if self._source.unwrap:
            return read_fields(self._source.unwrap(record), self._mapping)
        own = {name: record[name] for name in (*Post.model_fields, "visibility") if name in record}
        mapped = read_fields(record, self._mapping)
        if "reply_to" in mapped:
            mapped["reply_to"] = as_object(own.get("reply_to")) | mapped["reply_to"]
        return own | mapped

    def _require(self, post: Record, field: str) -> None:
        """An unmapped field is left to the caller, who may number the rows of a file."""
        if post.get(field) is None and (paths := " or ".join(self._mapping.get(field, []))):
            raise BadRecord("invalid_post", f"{field}: the record has nothing at {paths}")

    def _plain(self, fields: Record) -> Record:
        fields = _present(fields | {"visibility": None})
        if isinstance(text := fields.get("text"), str):
            fields["text"] = self._source.to_text(text)
        return fields


def _present(fields: Record) -> Record:
    return {name: value for name, value in fields.items() if value is not None}


def _with_handle(parent: Record, post: Record) -> Record:
    """A parent's author often comes as a bare id, which the reply itself puts a handle to."""
    if parent.get("author") is not None or parent.get("author_id") is None:
        return parent
    writer = {"id": post.get("author_id"), "handle": post.get("author")}
    for account in (writer, *as_list(post.get("mentions"))):
        if at(account, "id") == parent["author_id"]:
            return parent | {"author": at(account, "handle")}
    return parent
