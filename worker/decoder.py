"""From whatever a record holds to a post, a counted skip or a refusal. It never raises."""

from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from barbwatch.pipeline.errors import BadRecord, explain
from barbwatch.pipeline.json_records import parse_object
from barbwatch.worker.formats import NotAPost, NotAPostReason, make_translator
from barbwatch.worker.post import Post
from barbwatch.worker.settings import RecordSettings

Payload = bytes | dict[str, Any] | BadRecord | None
"""A Kafka record's value, or a file's row. None is a tombstone."""


class Dropped(NamedTuple):
    """A record that is counted, and of which nothing is published."""

    reason: NotAPostReason | Literal["tombstone"]


Decoded = Post | Dropped | BadRecord


class Decoder:
    def __init__(self, settings: RecordSettings) -> None:
        self._limits = settings
        self._translate = make_translator(settings.format, settings.mapping, settings.admit_private)

    def __call__(self, payload: Payload, default_id: str | None = None) -> Decoded:
        if payload is None:
            return Dropped("tombstone")
        if isinstance(payload, BadRecord):
            return payload
        try:
            record = parse_object(payload, self._limits) if isinstance(payload, bytes) else payload
            fields = self._translate(record)
            if default_id is not None and fields.get("id") is None:
                fields = fields | {"id": default_id}
            post = Post.model_validate(fields)
        except NotAPost as skip:
            return Dropped(skip.reason)
        except BadRecord as refusal:
            return refusal.detached()
        except ValidationError as error:
            return BadRecord("invalid_post", explain(error))
        length, limit = len(post.text or ""), self._limits.max_text_chars
        if length > limit and not post.deleted:
            return BadRecord(
                "text_too_long", f"the text has {length:,} characters; the limit is {limit:,}"
            )
        return post
