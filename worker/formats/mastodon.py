"""Mastodon statuses, bare or in the streaming API's events."""

import html
import re
import sys

from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.json_records import Limits, parse_object
from barbwatch.worker.formats.records import (
    NotAPost,
    Record,
    as_object,
    as_string,
    at,
    wrong_format,
)
from barbwatch.worker.formats.values import edit_revision

_EXPECTED = "a Mastodon status or streaming event"
_EVENTS_WITHOUT_A_STATUS = (
    "announcement",
    "announcement.delete",
    "announcement.reaction",
    "encrypted_message",
    "filters_changed",
    "notifications_merged",
)
# The record around the payload has already been held to the user's size limit.
_PAYLOAD_LIMITS = Limits(max_record_bytes=sys.maxsize)
# The server puts this link before a quoting post, for clients that cannot show quotes.
_QUOTE_FALLBACK = re.compile(r'\A<p class="quote-inline">RE: <a .*?</a></p>')


def unwrap(record: Record) -> Record:
    if record.get("event") == "delete":
        status_id = record.get("payload")
        return {"id": status_id, "uri": status_id, "derived": {"deleted": True}}
    status = _status_in(record) if "event" in record else record
    if not isinstance(status.get("account"), dict) or "uri" not in status:
        raise wrong_format(_EXPECTED)
    if isinstance(status.get("reblog"), dict):
        raise NotAPost("repost")
    is_reply = status.get("in_reply_to_id") is not None
    quoted = {} if is_reply else as_object(at(status, "quote.quoted_status"))
    edited_at = status.get("edited_at")
    derived = {
        "content": _content(status),
        "revision": edit_revision(edited_at) if edited_at else 0,
        "quoted": quoted,
        "quoted_content": _content(quoted),
    }
    return status | {"derived": derived}


def _status_in(event: Record) -> Record:
    match event["event"]:
        case "update" | "status.update":
            return _payload(event)
        case "conversation":
            if last_status := as_object(_payload(event).get("last_status")):
                return last_status | {"visibility": "direct"}
        case "notification":
            # Other notifications carry the reader's own status, which someone liked or boosted.
            if (notification := _payload(event)).get("type") in ("mention", "quote"):
                return as_object(notification.get("status"))
        case name if name not in _EVENTS_WITHOUT_A_STATUS and "stream" not in event:
            raise wrong_format(_EXPECTED)
    raise NotAPost("not_a_post")


def _payload(event: Record) -> Record:
    payload = event.get("payload")
    if not isinstance(payload, str):
        return as_object(payload)
    try:
        # Half an emoji has no UTF-8, and its backslash form is the JSON escape for it.
        return parse_object(payload.encode(errors="backslashreplace"), _PAYLOAD_LIMITS)
    except BadRecord as error:
        raise BadRecord(error.reason, f"payload: {error}") from None


def _content(status: Record) -> str | None:
    """The content warning comes first: it is the part that every reader sees."""
    content = status.get("content")
    if not isinstance(content, str):
        return None
    warning = html.escape(as_string(status.get("spoiler_text")))
    return f"<p>{warning}</p>{_QUOTE_FALLBACK.sub('', content)}"
