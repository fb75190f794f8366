"""Jetstream events: the `/subscribe` envelope, and the newer frames of `subscribeEvents`."""

import re
from collections.abc import Iterator

from barbwatch.worker.formats.records import (
    NotAPost,
    Record,
    as_list,
    as_object,
    as_string,
    at,
    first_at,
    wrong_format,
)
from barbwatch.worker.formats.values import edit_revision

_EXPECTED = "a Bluesky Jetstream event"
_FRAME = "network.bsky.jetstream.subscribeEvents#"
_POST = "app.bsky.feed.post"
_POST_URI = re.compile(r"at://([^/]+)/app\.bsky\.feed\.post/[^/]+")
_MENTION = "app.bsky.richtext.facet#mention"
_MAX_MENTION_BYTES = 254  # "@" and a domain name


def unwrap(event: Record) -> Record:
    commit = _commit(event)
    did, collection, rkey, operation = (
        as_string(commit.get(key)) for key in ("did", "collection", "rkey", "operation")
    )
    if not (did and collection and rkey and operation in ("create", "update", "delete")):
        raise wrong_format(f"{_EXPECTED}: a commit has a did, collection, rkey and operation")
    if collection != _POST:
        reposted = collection == "app.bsky.feed.repost" and operation == "create"
        raise NotAPost("repost" if reposted else "not_a_post")
    record = as_object(commit.get("record"))
    seen_at = event["time_us"] // 1000 if type(event.get("time_us")) is int else commit.get("time")
    derived = {
        "uri": f"at://{did}/{_POST}/{rkey}",
        "seen_at": seen_at,
        "revision": edit_revision(seen_at) if operation == "update" else 0,
        "deleted": operation == "delete",
        "mentions": list(_mentions(record)),
        "parent": _parent(record),
    }
    return commit | {"derived": derived}


def _commit(event: Record) -> Record:
    payload = as_object(event.get("payload")) if event.get("$type") == "message" else event
    payload_type = as_string(payload.get("$type"))
    if payload_type == f"{_FRAME}commit":
        return payload
    if payload_type.startswith(_FRAME) or (payload_type == "error" and "error" in payload):
        raise NotAPost("not_a_post")
    if isinstance(event.get("commit"), dict):
        return as_object(event["commit"]) | {"did": event.get("did")}
    if "did" in event and as_string(event.get("kind")) not in ("", "commit"):
        raise NotAPost("not_a_post")
    raise wrong_format(_EXPECTED)


def _mentions(record: Record) -> Iterator[Record]:
    """A facet gives the account's id. Its handle is whatever the text has at the facet's bytes."""
    text = as_string(record.get("text")).encode(errors="surrogatepass")
    for facet in as_list(record.get("facets")):
        start, end = at(facet, "index.byteStart"), at(facet, "index.byteEnd")
        if type(start) is not int or type(end) is not int:
            continue
        if not 0 <= start < end <= min(len(text), start + _MAX_MENTION_BYTES):
            continue
        handle = text[start:end].decode(errors="ignore").strip().removeprefix("@")
        for feature in as_list(at(facet, "features")):
            if at(feature, "$type") == _MENTION:
                yield {"handle": handle, "id": at(feature, "did")}
                break


def _parent(record: Record) -> Record:
    uri = first_at(record, "reply.parent.uri", "embed.record.uri", "embed.record.record.uri")
    # Feeds, lists and starter packs are embedded in the same way as a quoted post.
    if not (match := _POST_URI.fullmatch(as_string(uri))):
        return {}
    return {"uri": uri, "did" if match[1].startswith("did:") else "handle": match[1]}
