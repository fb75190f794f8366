"""Matches a table's column names to the fields of a post."""

import re
from typing import Any

from barbwatch.pipeline.errors import BadFile, BadRecord
from barbwatch.pipeline.files.cells import CELL_READERS

_PARENT = ["reply_to", "in_reply_to", "parent"]
# Each field's other names, the likeliest first.
_SYNONYMS = {
    "text": "tweet body comment content message post sentence full_text tweet_text comment_text "
    "post_text message_text comment_body tweets comments posts messages",
    "id": "id_str tweet_id status_id comment_id post_id message_id",
    "author": "screen_name handle username user author_name account",
    "author_id": "user_id account_id",
    "lang": "language language_code",
    "created_at": "created created_utc timestamp datetime posted_at published_at date time",
    "sarcastic": "is_sarcastic sarcasm",
    "deleted": "is_deleted",
    "mentions": "user_mentions",
    "revision": "",
    "local_id": "",
    **{
        f"reply_to.{field}": " ".join(f"{p}{end}" for p in _PARENT for end in endings)
        for field, endings in {
            "id": ["_id", "_status_id", "_tweet_id"],
            "author": ["_author", "_screen_name", "_username", "_user"],
            "author_id": ["_author_id", "_user_id"],
            "text": ["_text", "_comment", "_body"],
        }.items()
    },
}
_SYNONYMS["reply_to.id"] += " reply_to in_reply_to"


def name_key(name: str) -> str:
    """`Created At`, `created-at` and `createdAt` are one name."""
    return re.sub(r"[\W_]+", "", name.casefold())


_KEYS = {field: list(map(name_key, [field, *more.split()])) for field, more in _SYNONYMS.items()}
_FIELD_OF = {key: field for field, keys in _KEYS.items() for key in keys}


def field_of(name: str, text_column: str | None) -> str | None:
    """The field that a column of this name could fill."""
    key = name_key(name)
    return "text" if text_column and key == name_key(text_column) else _FIELD_OF.get(key)


class Columns:
    """Turns rows into posts' fields. Raises `BadFile` unless one column clearly holds the text."""

    def __init__(self, header: list[str], text_column: str | None) -> None:
        self._keys = [name_key(name) for name in header]
        self.width = max((i + 1 for i, name in enumerate(header) if name.strip()), default=0)
        self._text = self._find_text(header, text_column)
        self._fields = {self._text: "text"}
        for field in _KEYS:
            if field != "text" and (index := self._find(field)) is not None:
                self._fields[index] = field
        self._time = self._find_time_of_day()
        taken = {*_KEYS, "reply_to"}
        for index, name in enumerate(header):
            plain = re.sub(r"\W+", "_", name.casefold()).strip("_")
            if plain and index not in self._fields:
                self._fields[index] = f"{plain}_{index + 1}" if plain in taken else plain
                taken.add(plain)

    def _find_text(self, header: list[str], text_column: str | None) -> int:
        wanted = name_key(text_column or "text")
        found = (
            [i for i, name in enumerate(header) if name.strip() == text_column]
            or [i for i, key in enumerate(self._keys) if key == wanted]
            or [i for i, key in enumerate(self._keys) if not text_column and key in _KEYS["text"]]
        )
        if len(found) == 1:
            return found[0]
        if found:
            raise BadFile(
                f"several columns could hold the text ({_listed([header[i] for i in found])}); "
                "name one with --text-column, or rename the others"
            )
        missing = f"no column named {text_column!r}" if text_column else "no text column"
        raise BadFile(
            f"it has {missing} ({_listed(header)}); name the text's column with --text-column, "
            "or pass --file-kind lines if each line is a post"
        )

    def _find(self, field: str) -> int | None:
        free = [(i, key) for i, key in enumerate(self._keys) if i not in self._fields]
        found = [i for wanted in dict.fromkeys(_KEYS[field]) for i, key in free if key == wanted]
        if len(found) > 1 and self._keys[found[0]] == self._keys[found[1]]:
            raise BadFile(f"two columns are named {self._keys[found[0]]}; rename or remove one")
        if field == "id" and len(found) > 1 and self._keys[found[0]] not in ("id", "idstr"):
            # Beside comment_id, post_id names the thread, and its comments would share an id.
            return next((i for i in found if self._keys[i] == "commentid"), None)
        return found[0] if found else None

    def _find_time_of_day(self) -> int | None:
        dated = any(f == "created_at" and self._keys[i] == "date" for i, f in self._fields.items())
        return self._keys.index("time") if dated and "time" in self._keys else None

    def is_header(self, cells: list[str]) -> bool:
        """Exports that were joined repeat it. Under a lone column, it may as well be a post."""
        return (
            1 < self.width <= len(cells)
            and name_key(cells[self._text]) == self._keys[self._text]
            and list(map(name_key, cells[: self.width])) == self._keys[: self.width]
        )

    def fields(self, cells: list[str]) -> dict[str, Any]:
        """Raises `BadRecord`."""
        if len(cells) <= self._text or any(cell.strip() for cell in cells[self.width :]):
            advice = "put quotes around a cell that holds the separator or a line break"
            count = f"the header has {self.width} columns and this row has {len(cells)}"
            raise BadRecord("invalid_post", f"{count}; {advice}")
        post: dict[str, Any] = {}
        for index, cell in enumerate(cells):
            field = self._fields.get(index)
            if field is None or (field != "text" and not cell.strip()):
                continue
            if field == "created_at" and self._time is not None and self._time < len(cells):
                cell = f"{cell.strip()} {cells[self._time]}"
            value = cell if field in ("text", "reply_to.text") else _read(field, cell.strip())
            if value is not None:
                parent, _, name = field.rpartition(".")
                (post.setdefault(parent, {}) if parent else post)[name] = value
        return post


def _read(field: str, cell: str) -> Any:
    try:
        return CELL_READERS.get(field, str)(cell)
    except ValueError as error:
        # In a row whose cells have slipped, this one may hold the post's text.
        is_value = len(cell) <= 40 and sum(map(str.isdigit, cell)) * 4 >= len(cell)
        shown = repr(cell) if is_value else "the cell"
        raise BadRecord("invalid_post", f"{field}: {shown} {error}") from None


def _listed(header: list[str]) -> str:
    names = [name.strip() for name in header if name.strip()]
    # In a file with no header these are a post's cells, which no message may quote.
    if not all(map(is_name, names)):
        return "its first row does not look like a header"
    return "its columns: " + ", ".join(names[:30]) + (", …" if len(names) > 30 else "")


def is_name(cell: str) -> bool:
    return len(cell) <= 40 and len(cell.split()) <= 3 and cell.strip().isprintable()
