import pytest

from tests.worker.formats.examples import accounts, comment, complaint, skip_reason, translate


@pytest.mark.parametrize(
    "record",
    [comment(), {"kind": "t1", "data": comment()}, comment(name=None, created_utc="1798884000")],
)
def test_a_comment(record):
    post = translate("reddit", record)
    assert (post.id, post.author, post.author_id, post.revision) == ("t1_c2", "kim", None, 0)
    assert post.text == "> my plan\n\nu/sam_lee is a genius"
    assert post.created_at.isoformat() == "2027-01-02T10:00:00+00:00"
    assert accounts(post) == [("sam_lee", None)]
    assert post.reply_to.model_dump(exclude_none=True) == {"id": "t1_c1"}


def test_a_top_level_comment_answers_the_submission():
    parent = translate("reddit", comment(parent_id="t3_s1")).reply_to
    assert (parent.id, parent.author, parent.text) == ("t3_s1", "lee", "Q&A")


def test_a_submission():
    post = translate("reddit", {"id": "s1", "author": "lee", "title": "Q&amp;A", "selftext": "ask"})
    assert (post.id, post.text, post.reply_to) == ("t3_s1", "Q&A\n\nask", None)


def test_mentions_are_whole_names():
    post = translate("reddit", comment(body=r"/u/sam\_lee, u/lee, u/lee, @kim, menu/item a\_b"))
    assert post.text == r"/u/sam_lee, u/lee, u/lee, @kim, menu/item a\_b"
    assert accounts(post) == [("sam_lee", None), ("lee", None)]


@pytest.mark.parametrize("body", ["[deleted]", "[removed]"])
def test_a_deleted_body(body):
    post = translate("reddit", comment(body=body, author="[deleted]"))
    assert (post.id, post.deleted, post.text, post.author) == ("t1_c2", True, None, None)


def test_a_deleted_account_is_no_author():
    record = comment(author="[deleted]", link_author="[deleted]", parent_id="t3_s1")
    post = translate("reddit", record)
    assert (post.deleted, post.author, post.reply_to.author) == (False, None, None)


@pytest.mark.parametrize(("edited", "revision"), [(True, 1), (1798884300.0, 1798884300000)])
def test_an_edit(edited, revision):
    assert translate("reddit", comment(edited=edited)).revision == revision


@pytest.mark.parametrize(
    "record",
    [
        {"kind": "t4", "data": {"id": "m1", "body": "psst"}},
        {"id": "m1", "body": "psst", "dest": "sam", "parent_id": None},
        comment(subreddit_type="private"),
        comment(subreddit_type="yet_to_be_invented"),
    ],
)
def test_messages_and_closed_subreddits_need_admitting(record):
    assert skip_reason("reddit", record) == "private"
    assert translate("reddit", record, admit_private=True).text


def test_a_stub_is_a_skip_and_a_listing_is_not():
    assert skip_reason("reddit", {"kind": "more", "data": {"children": ["c3"]}}) == "not_a_post"
    assert "each of its children" in complaint("reddit", {"kind": "Listing", "data": {}})
