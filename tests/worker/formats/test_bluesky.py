import pytest

from tests.worker.formats.examples import (
    SAMS_POST,
    accounts,
    commit,
    facet,
    jetstream_v1,
    jetstream_v2,
    skip_reason,
    translate,
)

URI = "at://did:plc:kim/app.bsky.feed.post/3kbbb"


@pytest.fixture(params=[jetstream_v1, jetstream_v2])
def wrap(request):
    return request.param


def test_a_reply(wrap):
    post = translate("bluesky", wrap(commit()))
    assert (post.id, post.author, post.author_id) == (URI, None, "did:plc:kim")
    assert (post.text, post.lang, post.revision) == ("🙄 é @sam.example.com what a genius", "en", 0)
    assert post.created_at.isoformat() == "2027-01-02T10:00:00+00:00"
    assert accounts(post) == [("sam.example.com", "did:plc:sam")]
    assert (post.reply_to.id, post.reply_to.author_id) == (SAMS_POST, "did:plc:sam")
    assert post.reply_to.author == "sam.example.com"


@pytest.mark.parametrize("record", [{"uri": SAMS_POST}, {"record": {"uri": SAMS_POST}}])
def test_a_quote_with_or_without_media(wrap, record):
    post = translate("bluesky", wrap(commit(reply=None, embed={"record": record})))
    assert (post.reply_to.id, post.reply_to.author_id) == (SAMS_POST, "did:plc:sam")


def test_an_embedded_feed_is_no_parent(wrap):
    embed = {"record": {"uri": "at://did:plc:sam/app.bsky.feed.generator/cats"}}
    assert translate("bluesky", wrap(commit(reply=None, embed=embed))).reply_to is None


def test_an_edit_and_a_deletion_keep_the_id(wrap):
    edit, deletion = (translate("bluesky", wrap(commit(op))) for op in ("update", "delete"))
    assert (edit.id, edit.revision) == (URI, 1798884005000)
    assert (deletion.id, deletion.deleted, deletion.text) == (URI, True, None)


@pytest.mark.parametrize("time", ["yesterday", "0001-01-01T00:00:00+14:00", 10**400, [], None])
def test_an_unusable_time_gives_way_to_the_events(wrap, time):
    post = translate("bluesky", wrap(commit(createdAt=time, langs=[7, "pt-BR"])))
    assert (post.created_at.isoformat(), post.lang) == ("2027-01-02T10:00:05+00:00", "pt-BR")


@pytest.mark.parametrize("span", [(-5, 3), (24, 8), (8, 999), ("8", 24), (8.0, 24)])
def test_a_broken_facet_does_not_lose_the_post(wrap, span):
    assert translate("bluesky", wrap(commit(facets=[facet(*span)]))).mentions == []


@pytest.mark.parametrize(
    ("operation", "collection", "reason"),
    [
        ("create", "app.bsky.feed.like", "not_a_post"),
        ("delete", "app.bsky.feed.like", "not_a_post"),
        ("create", "app.bsky.graph.follow", "not_a_post"),
        ("create", "app.bsky.feed.repost", "repost"),
    ],
)
def test_other_collections_are_skips(wrap, operation, collection, reason):
    assert skip_reason("bluesky", wrap(commit(operation, collection))) == reason


@pytest.mark.parametrize(
    "event",
    [
        {"did": "did:plc:kim", "time_us": 1, "kind": "identity", "identity": {}},
        {"$type": "message", "payload": {"$type": "network.bsky.jetstream.subscribeEvents#info"}},
        {"$type": "error", "error": "ConsumerTooSlow"},
    ],
)
def test_other_events_are_skips(event):
    assert skip_reason("bluesky", event) == "not_a_post"
