"""A post, as the worker takes it in. Platform formats are translated to this first."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    WithJsonSchema,
    model_validator,
)

_HALF_EMOJI = re.compile(r"[\ud800-\udfff]")


def _whole_characters(value: Any) -> Any:
    """Half an emoji cannot be written as UTF-8. Its stand-in is as wide in every offset unit."""
    if isinstance(value, str) and not value.isascii():
        return _HALF_EMOJI.sub("\ufffd", value)
    return value


def _identifier(value: Any) -> Any:
    if type(value) is int:
        return str(value)
    if not isinstance(value, str):
        # A float has already lost the last digits of a long id, and would name another post.
        raise ValueError(f"must be a string or an integer, not {type(value).__name__}")
    return _whole_characters(value)


def _in_utc(time: datetime) -> datetime:
    try:
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except OverflowError:
        raise ValueError("is out of range") from None


Text = Annotated[str, BeforeValidator(_whole_characters)]
_Short = Annotated[str, Field(max_length=1024)]
_Filled = Annotated[_Short, Field(min_length=1)]
Name = Annotated[_Short, BeforeValidator(_identifier, json_schema_input_type=_Short | int)]
Id = Annotated[_Filled, BeforeValidator(_identifier, json_schema_input_type=_Filled | int)]
# ISO 8601, or seconds or milliseconds since 1970. A time without a zone is UTC.
Time = Annotated[datetime, AfterValidator(_in_utc), WithJsonSchema({"type": ["string", "number"]})]


class Mention(BaseModel):
    """An account that the post mentions. A bare string is its handle."""

    handle: Name
    id: Name | None = None


def _from_handle(value: Any) -> Any:
    return {"handle": value} if isinstance(value, str) else value


WrittenMention = Annotated[
    Mention, BeforeValidator(_from_handle, json_schema_input_type=Mention | str)
]


class Parent(BaseModel):
    """The post that this one answers or quotes."""

    id: Name | None = None
    author: Name | None = None
    author_id: Name | None = None
    text: Text | None = None


class Post(BaseModel):
    model_config = ConfigDict(
        json_schema_extra={"anyOf": [{"required": ["text"]}, {"required": ["deleted"]}]},
    )

    id: Id
    text: Text | None = None
    author: Name | None = None
    author_id: Name | None = None
    """The platform's stable id for the author, which survives a change of handle."""
    lang: Name | None = None
    sarcastic: StrictBool | None = None
    created_at: Time | None = None
    mentions: list[WrittenMention] | None = None
    reply_to: Parent | None = None
    revision: int = Field(0, ge=0, lt=2**53)
    """Higher for each edit of the same `id`."""
    deleted: StrictBool = False
    local_id: Id | None = None
    """A second id, where the platform names parents and deletions by one (Mastodon)."""

    @model_validator(mode="after")
    def _needs_text(self) -> "Post":
        if self.text is None and not self.deleted:
            raise ValueError("text: Field required")
        return self
