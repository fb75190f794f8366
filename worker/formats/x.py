"""X API v2 tweets, bare or as `{"data": ..., "includes": ...}`, and compliance events."""

from typing import Any

from barbwatch.pipeline.errors import BadRecord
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

_EXPECTED = "an X API v2 tweet"
_MENTION_LISTS = (
    "entities.mentions",
    "note_tweet.entities.mentions",
    "note_post.entities.mentions",
)


def unwrap(record: Record) -> Record:
    tweet = _data(record)
    if deleted := as_object(at(tweet, "delete.tweet")):
        return deleted | {"derived": {"deleted": True, "version_id": deleted.get("id")}}
    if "text" not in tweet and _is_notice(record, tweet):
        raise NotAPost("not_a_post")
    # Native posts and v1.1 tweets have an id and a text too, and would lose all the rest.
    is_native = "reply_to" in tweet or isinstance(tweet.get("author"), str)
    if "text" not in tweet or "id_str" in tweet or is_native:
        raise wrong_format(_EXPECTED)
    references = _by("type", first_at(tweet, "referenced_tweets", "referenced_posts"))
    if "retweeted" in references:
        raise NotAPost("repost")
    users = _by("id", at(record, "includes.users"))
    author = _author(tweet, users)
    parent = _parent(tweet, references, first_at(record, "includes.tweets", "includes.posts"))
    parent_author = _author(parent, users)
    # An earlier version can arrive with the whole history, so its length would not do.
    versions = as_list(first_at(tweet, "edit_history_tweet_ids", "edit_history_post_ids"))
    revision = versions.index(tweet.get("id")) if tweet.get("id") in versions else len(versions)
    derived = {
        "author": author,
        "private": _is_private(tweet, author),
        "revision": revision,
        "version_id": tweet.get("id") if revision else None,
        "mentions": _mentions(tweet, users),
        "parent": parent,
        "parent_author": parent_author,
        "parent_private": _is_private(parent, parent_author),
    }
    return tweet | {"derived": derived}


def _data(record: Record) -> Record:
    data = record.get("data", record)
    if not isinstance(data, list):
        return as_object(data)
    if len(data) > 1:
        raise BadRecord("invalid_post", "a page of X results: send each tweet as a record")
    return as_object(at(data, "0"))


def _is_notice(record: Record, data: Record) -> bool:
    """A stream's warning that it will disconnect, or a compliance event other than a deletion."""
    return at(record, "errors.0.title") is not None or any(
        at(event, "event_at") for event in data.values()
    )


def _by(key: str, items: Any) -> dict[str, Record]:
    return {name: item for item in as_list(items) if (name := as_string(at(item, key)))}


def _author(tweet: Record, users: dict[str, Record]) -> Record:
    author_id = as_string(first_at(tweet, "author_id", "sender_id"))
    # Collectors that split pages into tweets put the author inside each.
    return users.get(author_id) or as_object(tweet.get("author"))


def _is_private(tweet: Record, author: Record) -> bool:
    is_direct_message = "dm_conversation_id" in tweet or "event_type" in tweet
    return is_direct_message or bool(author.get("protected") or at(tweet, "scopes.followers"))


def _parent(tweet: Record, references: dict[str, Record], included: Any) -> Record:
    answered = tweet.get("in_reply_to_user_id")
    if answered is None and "replied_to" not in references:
        reference = references.get("quoted", {})
    else:
        reference = {"author_id": answered} | references.get("replied_to", {})
    return reference | _by("id", included).get(as_string(reference.get("id")), {})


def _mentions(tweet: Record, users: dict[str, Record]) -> list[Record]:
    """A long tweet lists the mentions of its note apart from those of its shortened text."""
    ids = {as_string(user.get("username")).lower(): user_id for user_id, user in users.items()}
    return [
        {"username": handle, "id": at(mention, "id") or ids.get(handle.lower())}
        for path in _MENTION_LISTS
        for mention in as_list(at(tweet, path))
        if (handle := as_string(at(mention, "username")))
    ]
