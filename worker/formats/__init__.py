"""Translates a platform's records to the fields of a `Post`."""

from collections.abc import Callable
from typing import Literal

from barbwatch.worker.formats.mapping import FieldMapping
from barbwatch.worker.formats.records import NotAPost, NotAPostReason, Record
from barbwatch.worker.formats.translator import Translator, load_format
from barbwatch.worker.formats.visibility import only_public

__all__ = ["FieldMapping", "FormatName", "NotAPost", "NotAPostReason", "make_translator"]

FormatName = Literal["native", "bluesky", "mastodon", "reddit", "x"]


def make_translator(
    name: FormatName, mapping: FieldMapping | None, admit_private: bool
) -> Callable[[Record], Record]:
    """Give a function from one parsed record to the input of `Post.model_validate`.

    It raises only `NotAPost` or `BadRecord`, and never changes the record. `mapping` replaces the
    format's own paths, field by field.
    """
    if name == "native" and not mapping:
        return (lambda record: record) if admit_private else only_public
    return Translator(load_format(name), mapping or {}, admit_private)
