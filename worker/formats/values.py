"""Optional values that a client may have filled with anything. An unusable one becomes None."""

import re
from datetime import datetime
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from barbwatch.worker.post import Name, Time

_TIME = TypeAdapter(Time, config=ConfigDict(defer_build=True))
_NAME = TypeAdapter(Name, config=ConfigDict(defer_build=True))
# ISO 639 keeps und, mis, mul, zxx and qaa to qtz for what is no one language. X uses them freely.
_LANGUAGE = re.compile(
    r"(?!und|mis|mul|zxx|q[a-t][a-z])[a-z]{2,3}(?:[-_][a-z0-9]{1,8}){0,8}", re.IGNORECASE | re.ASCII
)


def as_time(value: Any) -> datetime | None:
    try:
        return None if value is None else _TIME.validate_python(value)
    except ValidationError:
        return None


def as_name(value: Any) -> str | None:
    try:
        return _NAME.validate_python(value) if value else None
    except ValidationError:
        return None


def as_language(value: Any) -> str | None:
    return value if isinstance(value, str) and _LANGUAGE.fullmatch(value) else None


def edit_revision(edited_at: Any) -> int:
    """Milliseconds since 1970. An edit of unknown time still outranks the original's 0."""
    time = as_time(edited_at)
    return max(1, round(time.timestamp() * 1000)) if time else 1
