import json

import pytest

from tests.worker.formats.examples import (
    X_DELETION,
    accounts,
    complaint,
    skip_reason,
    translate,
    tweet,
)


def test_a_reply():
    post = translate("x", tweet())
    assert (post.id, post.local_id, post.revision, post.lang) == ("202", None, 0, "en")
    assert (post.text, post.author, post.author_id) == ("@sam brains & beauty", "kim", "1")
    assert post.created_at.isoformat() == "2027-01-02T10:00:00+00:00"
    assert accounts(post) == [("sam", "2")]
    parent = post.reply_to
    assert (parent.id, parent.author, parent.author_id, parent.text) == ("200", "sam", "2", "<3")


def test_a_bare_reply():
    post = translate("x", tweet()["data"])
    assert (post.author, post.author_id) == (None, "1")
    assert (post.reply_to.id, post.reply_to.author, post.reply_to.author_id) == ("201", "sam", "2")


def test_a_quote():
    record = tweet(in_reply_to_user_id=None, referenced_tweets=[{"type": "quoted", "id": "150"}])
    parent = translate("x", record).reply_to
    assert (parent.id, parent.author, parent.author_id) == ("150", "Lee", "3")


def test_a_long_tweet_in_either_spelling():
    note = {"text": "all of it, @lee", "entities": {"mentions": [{"username": "lee"}]}}
    record = tweet(note_tweet=note)
    post = translate("x", record)
    assert post.text == "all of it, @lee"
    assert accounts(post) == [("sam", "2"), ("lee", "3")]
    assert translate("x", json.loads(json.dumps(record).replace("tweet", "post"))) == post


def test_versions_share_the_first_id():
    history = ["202", "203", "204"]
    posts = [translate("x", tweet(id=id, edit_history_tweet_ids=history)) for id in history]
    assert [(post.id, post.local_id, post.revision) for post in posts] == [
        ("202", None, 0),
        ("202", "203", 1),
        ("202", "204", 2),
    ]


def test_a_deletion():
    post = translate("x", X_DELETION)
    assert (post.id, post.local_id, post.deleted, post.text) == ("202", "202", True, None)


@pytest.mark.parametrize("lang", ["und", "qme", "zxx", "", 7])
def test_no_language(lang):
    assert translate("x", tweet(lang=lang)).lang is None


def protecting(user):
    record = tweet()
    record["includes"]["users"][user]["protected"] = True
    return record


@pytest.mark.parametrize(
    "record",
    [
        protecting(0),
        tweet(scopes={"followers": True}),
        {"data": {"id": "9", "event_type": "MessageCreate", "text": "psst"}},
    ],
)
def test_private_tweets_need_admitting(record):
    assert skip_reason("x", record) == "private"
    assert translate("x", record, admit_private=True).text


def test_a_protected_parent_keeps_its_text_to_itself():
    parent = translate("x", protecting(1)).reply_to
    assert (parent.author_id, parent.text) == ("2", None)


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (tweet(referenced_tweets=[{"type": "retweeted", "id": "150"}]), "repost"),
        ({"errors": [{"title": "operational-disconnect"}]}, "not_a_post"),
        ({"data": {"user_suspend": {"user": {"id": "1"}, "event_at": "2027"}}}, "not_a_post"),
    ],
)
def test_skips(record, reason):
    assert skip_reason("x", record) == reason


def test_a_failed_expansion_does_not_lose_the_tweet():
    assert translate("x", tweet() | {"errors": [{"title": "Not Found Error"}]}).id == "202"


def test_a_page_must_hold_one_tweet():
    assert translate("x", {"data": [tweet()["data"]]}).id == "202"
    assert "each tweet" in complaint("x", {"data": [tweet()["data"]] * 2})


def test_version_1_is_refused():
    assert "v2" in complaint("x", {"id": 1, "id_str": "1", "text": "hi", "user": {}})
