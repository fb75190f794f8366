"""What a table's cells mean. A reader raises `ValueError` to finish the sentence 'the cell …'."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from barbwatch.pipeline.files.dates import iso_date

_NO_VALUE = {"-", "#n/a", "\\n", "n/a", "na", "nan", "nat", "none", "null"}
_TRUE = {"true", "t", "yes", "y", "1", "1.0", "x", "on", "wahr", "vrai", "verdadero"}
_FALSE = {"false", "f", "no", "n", "0", "0.0", "off", "falsch", "faux", "falso"}
# Exponents from spreadsheets have a sign, which sets them apart from hexadecimal ids.
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+[eE]\+?|[eE]\+)\d+|\d{16,}\.0+")
# ="42" and '42 keep a spreadsheet from rounding; 42.0 is from a numeric column with gaps.
_DRESSED_ID = re.compile(r"""="(\d+)"|'(\d+)|(\d+)\.0+""")


def _identifier(cell: str) -> str:
    if _ROUNDED_ID.fullmatch(cell):
        raise ValueError("has lost digits in a spreadsheet; export the column again as text")
    dressed = _DRESSED_ID.fullmatch(cell)
    return "".join(dressed.groups("")) if dressed else cell


def read_flag(cell: str) -> bool:
    if cell.lower() not in _TRUE and cell.lower() not in _FALSE:
        raise ValueError("is neither true nor false; write true, false, yes, no, 1 or 0")
    return cell.lower() in _TRUE


def _mentions(cell: str) -> list[Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(listed := json.loads(cell), list):
            return listed
    return [handle.removeprefix("@") for handle in re.findall(r"""[^\s,;|\[\]'"]+""", cell)]


def _optional(read: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda cell: None if cell.lower() in _NO_VALUE else read(cell)


# A field that is not here stays a string: an author may well be called "nan".
CELL_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(
        ["id", "local_id", "author_id", "reply_to.id", "reply_to.author_id"], _optional(_identifier)
    ),
    "sarcastic": _optional(read_flag),
    "deleted": _optional(read_flag),
    "created_at": _optional(iso_date),
    "mentions": _optional(_mentions),
    "lang": _optional(str),
    "revision": _optional(str),
}
