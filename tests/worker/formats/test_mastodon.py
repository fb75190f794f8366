import json

import pytest

from tests.worker.formats.examples import (
    accounts,
    complaint,
    quoting,
    skip_reason,
    status,
    streamed,
    translate,
)

ROUTES = {
    "bare": lambda status: status,
    "update": lambda status: streamed("update", status),
    "parsed": lambda status: {"event": "update", "payload": status},
    "edit": lambda status: streamed("status.update", status),
    "mention": lambda status: streamed("notification", {"type": "mention", "status": status}),
}


@pytest.fixture(params=ROUTES)
def wrap(request):
    return ROUTES[request.param]


def test_a_reply(wrap):
    post = translate("mastodon", wrap(status()))
    assert (post.id, post.local_id) == ("https://home.example/users/kim/statuses/102", "102")
    assert (post.text, post.author, post.author_id) == ("@sam you're a genius", "kim", "1")
    assert (post.lang, post.created_at.hour, post.revision) == ("en", 10, 0)
    assert accounts(post) == [("sam@other.example", "2")]
    parent = post.reply_to
    assert (parent.id, parent.author, parent.author_id) == ("101", "sam@other.example", "2")


def test_a_reply_to_oneself_names_oneself():
    assert translate("mastodon", status(in_reply_to_account_id="1")).reply_to.author == "kim"


def test_a_quote():
    post = translate("mastodon", quoting())
    assert post.text == "what a plan"
    assert post.reply_to.model_dump() == {
        "id": "https://other.example/90",
        "author": "sam@other.example",
        "author_id": "2",
        "text": "my plan",
    }


def test_a_reply_that_also_quotes_takes_nothing_from_the_quote():
    post = translate("mastodon", quoting() | {"in_reply_to_id": "5", "in_reply_to_account_id": "6"})
    assert post.reply_to.model_dump(exclude_none=True) == {"id": "5", "author_id": "6"}


def test_a_quoted_private_status_keeps_its_text_to_itself():
    record = quoting(visibility="private")
    assert translate("mastodon", record).reply_to.text is None
    assert translate("mastodon", record, admit_private=True).reply_to.text == "my plan"


def test_a_content_warning_is_part_of_the_text():
    post = translate("mastodon", status(spoiler_text="<b> &amp;", content="<p>sure</p>"))
    assert post.text == "<b> &amp;\n\nsure"


def test_an_edit_is_a_higher_revision(wrap):
    post = translate("mastodon", wrap(status(edited_at="2027-01-02T10:05:00.250Z")))
    assert (post.id, post.revision) == (status()["uri"], 1798884300250)


def test_a_deletion_has_only_the_local_id():
    post = translate("mastodon", {"stream": ["public"], "event": "delete", "payload": "102"})
    assert (post.id, post.local_id, post.deleted, post.text) == ("102", "102", True, None)


@pytest.mark.parametrize("visibility", ["private", "direct", "local", "", None, ["public"]])
def test_what_is_not_public_needs_admitting(wrap, visibility):
    record = wrap(status(visibility=visibility))
    assert skip_reason("mastodon", record) == "private"
    assert translate("mastodon", record, admit_private=True).text == "@sam you're a genius"


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (status(content="", reblog=status()), "repost"),
        (status(reblog=status(visibility="private")), "repost"),
        (streamed("conversation", {"last_status": status()}), "private"),
        (streamed("notification", {"type": "favourite", "status": status()}), "not_a_post"),
        ({"event": "announcement.delete", "payload": "3"}, "not_a_post"),
        ({"stream": ["user"], "event": "yet_to_be_invented"}, "not_a_post"),
    ],
)
def test_skips(record, reason):
    assert skip_reason("mastodon", record) == reason


@pytest.mark.parametrize("payload", ['{"content": "secret', "[" * 100_000, '"secret"'], ids=len)
def test_a_broken_payload_is_named_and_not_quoted(payload):
    message = complaint("mastodon", {"event": "update", "payload": payload})
    assert message.startswith("payload: ")
    assert "secret" not in message


def test_half_an_emoji_in_a_payload_does_not_lose_the_post():
    payload = json.dumps(status(content="wow \ud83d"), ensure_ascii=False)
    assert translate("mastodon", {"event": "update", "payload": payload}).text == "wow \ufffd"
