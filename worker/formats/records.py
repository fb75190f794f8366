"""Reading a record whose shape nobody has vouched for, and the two ways to refuse one."""

from typing import Any, Literal

from barbwatch.pipeline.errors import BadRecord

Record = dict[str, Any]
NotAPostReason = Literal["not_a_post", "repost", "private"]


class NotAPost(Exception):
    """A sound record with nothing to annotate. It is counted, and nothing of it is kept."""

    def __init__(self, reason: NotAPostReason) -> None:
        super().__init__(reason)
        self.reason = reason


def wrong_format(expected: str) -> BadRecord:
    return BadRecord("invalid_post", f"not {expected}; check --format")


def at(value: Any, path: str) -> Any:
    """Follow a dotted path, in which a number indexes a list. None where it leads nowhere."""
    if isinstance(value, dict) and path in value:
        return value[path]  # Flattened exports have keys such as "user.name".
    for step in path.split("."):
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and step.isdecimal() and int(step) < len(value):
            value = value[int(step)]
        else:
            return None
    return value


def first_at(value: Any, *paths: str) -> Any:
    """What the first path that leads anywhere leads to."""
    for path in paths:
        if (found := at(value, path)) is not None:
            return found
    return None


def as_object(value: Any) -> Record:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_string(value: Any) -> str:
    return value if isinstance(value, str) else ""
