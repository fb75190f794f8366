"""Reads one JSON object from bytes that nobody has vouched for."""

import json
from typing import Any

from pydantic import BaseModel, Field, PositiveInt

from barbwatch.pipeline.errors import BadRecord

# Confluent's serializers put a zero byte and a four-byte schema id before the JSON.
_CONFLUENT_HEADER_BYTES = 5


class Limits(BaseModel, frozen=True, extra="forbid"):
    max_text_chars: PositiveInt = Field(20_000, description="The longest text of a post.")
    max_record_bytes: PositiveInt = Field(1 << 20, description="The largest record or row.")
    max_depth: PositiveInt = Field(
        32, le=200, description="The deepest nesting of a record's JSON."
    )


def parse_object(raw: bytes, limits: Limits) -> dict[str, Any]:
    """Raises `BadRecord`, with a message that quotes nothing from `raw`."""
    if len(raw) > limits.max_record_bytes:
        raise BadRecord(
            "too_large",
            f"the record has {len(raw):,} bytes; the limit is {limits.max_record_bytes:,}",
        )
    if raw.startswith(b"\0"):
        raw = raw[_CONFLUENT_HEADER_BYTES:]
    try:
        value = json.loads(raw.decode().removeprefix("\ufeff"))
    except UnicodeDecodeError as error:
        raise BadRecord("invalid_utf8", f"not valid UTF-8 at byte {error.start}") from None
    except json.JSONDecodeError as error:
        raise BadRecord(
            "invalid_json", f"not valid JSON at character {error.pos}: {error.msg}"
        ) from None
    except ValueError:
        raise BadRecord("invalid_json", "a number in the JSON has too many digits") from None
    except RecursionError:
        raise _too_deep(limits) from None
    if not isinstance(value, dict):
        found = "an array" if isinstance(value, list) else "a single value"
        raise BadRecord("not_an_object", f"expected a JSON object, found {found}")
    # Few records have enough brackets to be worth walking.
    if raw.count(b"{") + raw.count(b"[") > limits.max_depth and _depth(value) > limits.max_depth:
        raise _too_deep(limits)
    return value


def _too_deep(limits: Limits) -> BadRecord:
    return BadRecord("too_deep", f"the JSON is nested more than {limits.max_depth} levels deep")


def _depth(value: dict[str, Any]) -> int:
    depth, level = 0, list[Any]([value])
    while level:
        depth += 1
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    return depth
