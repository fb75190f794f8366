from concurrent.futures import ThreadPoolExecutor

import pytest

import barbwatch
from tests.support import GENIUS, TEXTS


def test_the_contract(annotator, bundle):
    post = {
        "id": 42,
        "text": GENIUS,
        "author": "kim",
        "lang": "en-GB",
        "sarcastic": True,
        "created_at": "2027-01-02T10:00:00Z",
        "mentions": ["sam"],
        "reply_to": {"id": "41", "author": "sam", "text": "not carried along"},
    }
    [annotation] = annotator.annotate([post])
    expected = {
        "schema_version": 1,
        "id": "42",
        "status": "ok",
        "location": "INSIDE",
        "outside": None,
        "model": bundle.identity,
        "text": GENIUS,
        "author": "kim",
        "created_at": "2027-01-02T10:00:00Z",
        "reply_to": {"id": "41", "author": "sam"},
    }
    assert {name: annotation[name] for name in expected} == expected
    target = annotation["targets"][-1]
    assert [target[name] for name in ("text", "start", "end", "kind", "account")] == [
        *("you", 10, 13, "addressee", "sam")
    ]
    assert annotation["signals"]["mockery"] > 0.5 > annotation["signals"]["groups"]["women"]


def test_an_outside_post(annotator):
    [annotation] = annotator.annotate(["Yeah, right."])
    assert (annotation["location"], annotation["targets"]) == ("OUTSIDE", [])
    assert annotation["inside_score"] < 0.5
    assert annotation["outside"]["account"] is None


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"text": ""}, "no_words"),
        ({"text": "🙄 ... https://example.org"}, "no_words"),
        ({"lang": "de"}, "unsupported_language"),
        ({"lang": "und"}, None),
        ({"lang": "EN_us"}, None),
        ({"sarcastic": False}, "not_sarcastic"),
        ({"deleted": True}, "deleted"),
    ],
)
def test_skips(annotator, fields, reason):
    [annotation] = annotator.annotate([{"text": GENIUS} | fields])
    assert (annotation["status"], annotation["reason"]) == ("skipped" if reason else "ok", reason)
    assert (annotation["text"] is None) == (reason == "deleted")


def test_mistakes_are_named(annotator):
    with pytest.raises(barbwatch.BadRecord, match="post 2: text"):
        annotator.annotate(["fine", None])
    with pytest.raises(TypeError, match="a list"):
        annotator.annotate("one post")
    with pytest.raises(barbwatch.BarbwatchError, match="did you mean device"):
        barbwatch.load(devise="cpu")
    assert annotator.annotate([]) == []


def test_threads_may_share_an_annotator(annotator):
    batches = [TEXTS[start::4] for start in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(annotator.annotate, batches)) == list(map(annotator.annotate, batches))
