"""Reddit comments, submissions and messages, bare or as `{"kind": ..., "data": ...}`."""

import re
from typing import Any

from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.words import MENTION
from barbwatch.worker.formats.records import NotAPost, Record, as_string, wrong_format
from barbwatch.worker.formats.values import edit_revision

_EXPECTED = "a Reddit comment or submission"
_COMMENT, _SUBMISSION, _MESSAGE = "t1", "t3", "t4"
_KINDS_WITHOUT_TEXT = ("t2", "t5", "t6", "more")
_DELETED_BODIES = ("[deleted]", "[removed]")
_OPEN_SUBREDDITS = (None, "public", "restricted", "gold_restricted", "archived", "user")
_NAME_IN_MARKDOWN = re.compile(r"\bu/(?:[\w-]|\\_)++")


def unwrap(record: Record) -> Record:
    kind, thing = _kind_and_thing(record)
    body = thing.get("selftext" if kind == _SUBMISSION else "body")
    deleted = body in _DELETED_BODIES
    if kind == _SUBMISSION:
        body = "\n\n".join(filter(None, map(as_string, (thing.get("title"), body))))
    if not isinstance(body, str):
        raise wrong_format(f"{_EXPECTED}: it has no body")
    # Markdown writes u/sam_lee as u/sam\_lee, which would be read as u/sam, another account.
    body = _NAME_IN_MARKDOWN.sub(lambda name: name[0].replace("\\", ""), body)
    own_id, edited = as_string(thing.get("id")), thing.get("edited")
    derived = {
        "fullname": f"{kind}_{own_id.removeprefix(f'{kind}_')}" if own_id else thing.get("name"),
        "body": body,
        "author": _account(thing.get("author")),
        "private": kind == _MESSAGE or thing.get("subreddit_type") not in _OPEN_SUBREDDITS,
        "revision": edit_revision(edited) if edited else 0,
        "deleted": deleted,
        "mentions": [word.partition("u/")[2] for word in MENTION.findall(body)],
        "submission": _submission_answered(thing),
    }
    return thing | {"derived": derived}


def _kind_and_thing(record: Record) -> tuple[str, Record]:
    kind, thing = record.get("kind"), record.get("data")
    if not isinstance(thing, dict):
        kind, thing = _kind_of_bare(record), record
    if kind == "Listing":
        raise BadRecord("invalid_post", "a Reddit listing: send each of its children as a record")
    if kind in _KINDS_WITHOUT_TEXT:
        raise NotAPost("not_a_post")
    if kind not in (_COMMENT, _SUBMISSION, _MESSAGE):
        raise wrong_format(_EXPECTED)
    return str(kind), thing


def _kind_of_bare(thing: Record) -> str | None:
    """The archives leave out `name`, the fullname that starts with the kind."""
    kind = as_string(thing.get("name"))[:3]
    if kind in (f"{_COMMENT}_", f"{_SUBMISSION}_", f"{_MESSAGE}_"):
        return kind[:2]
    if "dest" in thing and "body" in thing:
        return _MESSAGE
    if "body" in thing and not thing.keys().isdisjoint(("parent_id", "link_id", "subreddit")):
        return _COMMENT
    return _SUBMISSION if "selftext" in thing else None


def _submission_answered(comment: Record) -> Record:
    """Some listings describe a comment's submission, which is its parent only at the top level."""
    if not as_string(comment.get("parent_id")).startswith(f"{_SUBMISSION}_"):
        return {}
    return {"author": _account(comment.get("link_author")), "title": comment.get("link_title")}


def _account(name: Any) -> Any:
    return None if name == "[deleted]" else name
