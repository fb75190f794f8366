import pytest

import barbwatch
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.redis_cache import RedisCache
from barbwatch.worker.accounts import Accounts
from barbwatch.worker.parents import ParentAuthors
from barbwatch.worker.post import Post

SAM = {"handle": "Sam", "id": "id-7"}


def meant(marked, kind, **fields):
    """The account of the target in [brackets], or of the unnamed one."""
    text = marked.replace("[", "").replace("]", "")
    accounts = Accounts(Post.model_validate({"id": 1, "text": text, "author": "Kim"} | fields))
    if "[" not in marked:
        return accounts.of_unnamed(kind).key
    return accounts.of_named(marked.index("["), marked.index("]") - 1, kind)[1].key


@pytest.mark.parametrize(
    ("marked", "kind", "fields", "account"),
    [
        ("well done [@SAM]", "person", {}, "sam"),
        ("well done [u/Sam]", "person", {}, "sam"),
        ("well done [@sam]", "thing", {}, "sam"),
        ("[dear old @sam] again", "person", {"reply_to": {"author": "ann"}}, "sam"),
        ("[you] genius", "addressee", {"reply_to": {"author": "@Ann"}}, "ann"),
        ("@sam [you] genius", "addressee", {"reply_to": {"author": "ann"}}, "ann"),
        ("@sam [you] genius", "addressee", {}, "sam"),
        (".@sam sure", "addressee", {}, "sam"),
        ("sure", "addressee", {"reply_to": {"author": "ann"}}, "ann"),
        ("[@bob @ann] sure", "addressee", {"reply_to": {"author": "ann"}}, "ann"),
        # No victim.
        ("@sam [I] am a genius", "self", {}, None),
        ("@sam [this phone] is great", "thing", {"reply_to": {"author": "sam"}}, None),
        ("[@sam's phone] is great", "thing", {}, None),
        ("@sam [my boss] is great", "person", {"reply_to": {"author": "sam"}}, None),
        ("@sam sure", "group", {}, None),
        ("[you] genius, cc @sam", "addressee", {}, None),
        ("@sam @ann [you] genius", "addressee", {}, None),
        ("[@sam @ann] geniuses", "person", {}, None),
        # Never the author.
        ("well done [@kim]", "person", {}, None),
        ("[you] genius", "addressee", {"reply_to": {"author": "KIM"}}, None),
        ("@sam [you] too", "addressee", {"reply_to": {"author": "kim"}}, "sam"),
        (
            "[you]",
            "addressee",
            {"author_id": "1", "reply_to": {"author": "old", "author_id": "1"}},
            None,
        ),
        # Stable ids.
        ("well done [@sam]", "person", {"mentions": [SAM]}, "id-7"),
        ("[you]", "addressee", {"reply_to": {"author": "sam"}, "mentions": [SAM]}, "id-7"),
        ("[you]", "addressee", {"reply_to": {"author_id": "did:plc:X"}}, "did:plc:X"),
        (
            "[@sam]",
            "person",
            {"mentions": ["sam"], "reply_to": {"author": "sam", "author_id": "7"}},
            "7",
        ),
        (
            "[you]",
            "addressee",
            {"author_id": "1", "reply_to": {"author": "kim", "author_id": "2"}},
            "2",
        ),
        # Namesakes on other servers.
        ("[@sam]", "person", {"mentions": [{"handle": "sam@a.example", "id": "1"}]}, "1"),
        ("[@sam]", "person", {"mentions": ["sam@a.example", "sam@b.example"]}, None),
        (
            "[@kim]",
            "person",
            {"author_id": "1", "mentions": [{"handle": "kim@b.example", "id": "2"}]},
            "2",
        ),
    ],
)
def test_who_is_meant(marked, kind, fields, account):
    assert meant(marked, kind, **fields) == account


def test_a_reddit_reply_finds_its_parents_author():
    def comment(name, author, parent, body):
        return {"name": name, "id": name[3:], "author": author, "parent_id": parent, "body": body}

    annotator, barb = barbwatch.load(format="reddit"), "wow, you really are a genius"
    annotator.annotate([comment("t1_a", "Ann", "t3_x", "the moon is flat")])
    replies = annotator.annotate(
        [comment("t1_b", "bob", "t1_a", barb), comment("t1_c", "bob", "t1_z", barb)]
    )
    assert [reply["targets"][0]["account"] for reply in replies] == ["ann", None]


def test_workers_share_the_authors_that_they_saw(redis_server):
    first, second = (
        ParentAuthors(RedisCache(redis_server.url, 60, 5, Observer())) for _ in range(2)
    )
    first.fill_in([Post(id="a", text="", author="ann", author_id="7")])
    reply = Post.model_validate({"id": "b", "text": "", "reply_to": {"id": "a"}})
    second.fill_in([reply])
    assert (reply.reply_to.author, reply.reply_to.author_id) == ("ann", "7")
