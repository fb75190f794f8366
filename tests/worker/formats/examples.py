"""Invented records in each platform's shape."""

import json

import pytest

from barbwatch.pipeline.errors import BadRecord
from barbwatch.worker.formats import NotAPost, make_translator
from barbwatch.worker.post import Post


def translate(name, record, mapping=None, admit_private=False):
    return Post.model_validate(make_translator(name, mapping, admit_private)(record))


def skip_reason(name, record, mapping=None):
    with pytest.raises(NotAPost) as caught:
        translate(name, record, mapping)
    return caught.value.reason


def complaint(name, record, mapping=None):
    with pytest.raises(BadRecord) as caught:
        translate(name, record, mapping)
    return str(caught.value)


def accounts(post):
    return [(mention.handle, mention.id) for mention in post.mentions]


SAMS_POST = "at://did:plc:sam/app.bsky.feed.post/3kaaa"


def facet(start, end, did="did:plc:sam"):
    return {
        "index": {"byteStart": start, "byteEnd": end},
        "features": [{"$type": "app.bsky.richtext.facet#mention", "did": did}],
    }


def commit(operation="create", collection="app.bsky.feed.post", **fields):
    record = {
        "$type": collection,
        "text": "🙄 é @sam.example.com what a genius",
        "createdAt": "2027-01-02T10:00:00.000Z",
        "langs": ["en"],
        "facets": [facet(8, 24)],
        "reply": {"parent": {"uri": SAMS_POST}, "root": {"uri": "at://did:plc:lee/x/1"}},
    }
    head = {"rev": "3kbbc", "operation": operation, "collection": collection, "rkey": "3kbbb"}
    return head if operation == "delete" else head | {"record": record | fields}


def jetstream_v1(commit):
    return {"did": "did:plc:kim", "time_us": 1798884005000000, "kind": "commit", "commit": commit}


def jetstream_v2(commit):
    head = {"$type": "network.bsky.jetstream.subscribeEvents#commit", "seq": 7}
    seen = {"did": "did:plc:kim", "time": "2027-01-02T10:00:05.000000Z"}
    return {"$type": "message", "payload": head | seen | commit}


def status(**fields):
    return {
        "id": "102",
        "uri": "https://home.example/users/kim/statuses/102",
        "created_at": "2027-01-02T10:00:00.000Z",
        "edited_at": None,
        "visibility": "public",
        "language": "en",
        "spoiler_text": "",
        "content": '<p><span class="h-card"><a href="https://other.example/@sam" class="u-url '
        'mention">@<span>sam</span></a></span> you&#39;re a genius</p>',
        "account": {"id": "1", "username": "kim", "acct": "kim"},
        "mentions": [{"id": "2", "username": "sam", "acct": "sam@other.example"}],
        "in_reply_to_id": "101",
        "in_reply_to_account_id": "2",
        "reblog": None,
    } | fields


def quoting(**fields):
    sams = {
        "id": "90",
        "uri": "https://other.example/90",
        "content": "<p>my plan</p>",
        "account": {"id": "2", "acct": "sam@other.example"},
    }
    return status(
        content='<p class="quote-inline">RE: <a href="https://other.example/90">link</a></p>'
        "<p>what a plan</p>",
        mentions=[],
        in_reply_to_id=None,
        in_reply_to_account_id=None,
        quote={"state": "accepted", "quoted_status": status(**sams | fields)},
    )


def streamed(event, payload):
    return {"stream": ["user"], "event": event, "payload": json.dumps(payload)}


def comment(**fields):
    return {
        "id": "c2",
        "name": "t1_c2",
        "author": "kim",
        "author_fullname": "t2_k1",
        "body": "&gt; my plan\n\nu/sam_lee is a genius",
        "created_utc": 1798884000.0,
        "edited": False,
        "parent_id": "t1_c1",
        "link_id": "t3_s1",
        "link_author": "lee",
        "link_title": "Q&amp;A",
        "subreddit_type": "public",
    } | fields


def tweet(**fields):
    data = {
        "id": "202",
        "edit_history_tweet_ids": ["202"],
        "text": "@sam brains &amp; beauty",
        "author_id": "1",
        "lang": "en",
        "created_at": "2027-01-02T10:00:00.000Z",
        "in_reply_to_user_id": "2",
        "referenced_tweets": [{"type": "quoted", "id": "150"}, {"type": "replied_to", "id": "201"}],
        "entities": {"mentions": [{"start": 0, "end": 4, "username": "sam", "id": "2"}]},
    }
    users = [{"id": str(n), "username": name} for n, name in enumerate(["kim", "sam", "Lee"], 1)]
    tweets = [
        {"id": "201", "edit_history_tweet_ids": ["200", "201"], "author_id": "2", "text": "&lt;3"},
        {"id": "150", "author_id": "3", "text": "my plan"},
    ]
    return {"data": data | fields, "includes": {"users": users, "tweets": tweets}}


X_DELETION = {
    "data": {"delete": {"tweet": {"id": "202", "author_id": "1"}, "event_at": "2027-01-02T11:00Z"}}
}
EXAMPLES = {
    "native": [{"id": "42", "text": "a genius", "author": "kim", "reply_to": {"author": "sam"}}],
    "bluesky": [jetstream_v1(commit("update")), jetstream_v2(commit("update"))],
    "mastodon": [status(edited_at="2027-01-02T10:05:00Z"), quoting(), streamed("update", status())],
    "reddit": [comment(edited=1798884300.0), {"kind": "t1", "data": comment(parent_id="t3_s1")}],
    "x": [tweet(), tweet()["data"], X_DELETION],
}
