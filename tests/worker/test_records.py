import json

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

import barbwatch
from barbwatch.pipeline.errors import BadRecord
from barbwatch.worker.decoder import Decoder, Dropped
from barbwatch.worker.post import Post
from barbwatch.worker.processor import Processor
from barbwatch.worker.settings import AnnotationSettings
from tests.support import GENIUS

decode = Decoder(AnnotationSettings())
any_text = st.text(st.characters(exclude_categories=()))
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["id", "author", "author_id", "text", "handle"]), inner)
    ),
    max_leaves=5,
)
near_posts = st.dictionaries(st.sampled_from(list(Post.model_fields)), any_json, max_size=2).map(
    lambda fields: json.dumps({"id": 1, "text": GENIUS} | fields).encode()
)
AWKWARD = [
    "😀",
    "👩🏽‍🔬",
    "\ud83d",
    "\0",
    "\u200b",
    "\u200f",
    "e\u0301",
    "İß",
    "中文",
    "\r\n",
    " ",
    GENIUS,
]


@pytest.fixture(scope="module")
def processor():
    return Processor.open(AnnotationSettings(device="cpu"))


@pytest.mark.parametrize(
    ("raw", "reason", "cause"),
    [
        (b"", "invalid_json", "character 0"),
        (b'{"id": 1, "text": "secret', "invalid_json", "Unterminated"),
        (b'{"id": 1, "text": "secret\xff"}', "invalid_utf8", "byte 25"),
        (b'["secret"]', "not_an_object", "an array"),
        (b'"secret"', "not_an_object", "a single value"),
        (b'{"id": 1}', "invalid_post", "text"),
        (b'{"text": "secret"}', "invalid_post", "id"),
        (b'{"id": 1, "text": ["secret"]}', "invalid_post", "text"),
        (b'{"id": 7.3e17, "text": "secret"}', "invalid_post", "not float"),
        (b'{"id": 1.0, "text": "secret"}', "invalid_post", "not float"),
        (b'{"id": true, "text": "secret"}', "invalid_post", "not bool"),
        (b'{"id": 1, "text": "x", "created_at": "secret"}', "invalid_post", "created_at"),
        (b'{"id": 1, "text": "x", "sarcastic": "secret"}', "invalid_post", "sarcastic"),
        (b'{"id": %b}' % (b"9" * 5000), "invalid_json", "digits"),
        (b'{"id": 1, "text": "%b"}' % (b"a" * 20_001), "text_too_long", "20,000"),
        (b" " * (2**20 + 1), "too_large", "1,048,576"),
        (b'{"a":' * 33 + b"1" + b"}" * 33, "too_deep", "32"),
        (b"[" * 500_000, "too_deep", "32"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_names_its_cause_and_quotes_nothing(raw, reason, cause):
    refusal = decode(raw)
    assert refusal.reason == reason
    assert cause in str(refusal)
    assert "secret" not in str(refusal)


def test_a_tombstone_and_a_private_post_are_dropped():
    assert decode(None) == Dropped("tombstone")
    assert decode(b'{"id": 1, "text": "x", "visibility": "direct"}') == Dropped("private")


@pytest.mark.parametrize("prefix", [b"", b"\xef\xbb\xbf", b"\0\0\0\x01\xff"])
@pytest.mark.parametrize("number", [732822797798539264, 2**70])
def test_prefixes_are_read_and_long_ids_keep_every_digit(prefix, number):
    assert decode(prefix + b'{"id": %d, "text": "x", "extra": 1}' % number).id == str(number)


def test_limits_can_be_set():
    assert (
        Decoder(AnnotationSettings(max_text_chars=3))({"id": 1, "text": "four"}).reason
        == "text_too_long"
    )
    assert Decoder(AnnotationSettings(max_depth=1))(b'{"a": [1]}').reason == "too_deep"
    assert isinstance(decode({"id": 1, "text": "[" * 20_000}), Post)


@pytest.mark.parametrize(
    "time",
    [
        "2027-01-02T10:00:00Z",
        "2027-01-02T10:00:00",
        "2027-01-02 11:30:00+01:30",
        "2027-01-02T10:00:00.000Z",
        1798884000,
        1798884000.0,
        1798884000000,
        "1798884000",
    ],
)
def test_times_come_out_in_utc(annotator, time):
    [annotation] = annotator.annotate([{"text": "x", "created_at": time}])
    assert annotation["created_at"] == "2027-01-02T10:00:00Z"


@given(st.lists(st.binary() | near_posts | st.none(), max_size=6))
def test_any_bytes_give_one_of_the_three_outcomes(processor, records):
    outcomes = processor.start(list(map(decode, records))).result()
    assert len(outcomes) == len(records)
    for outcome in outcomes:
        if not isinstance(outcome, BadRecord | Dropped):
            assert json.loads(orjson.dumps(outcome))["status"] in ("ok", "skipped")


@pytest.mark.parametrize(
    ("unit", "encoding", "width"),
    [("code_points", "utf-32-le", 4), ("utf16", "utf-16-le", 2), ("utf8", "utf-8", 1)],
)
def test_offsets_give_the_target_as_whole_words(unit, encoding, width):
    annotator, checked = barbwatch.load(device="cpu", offsets=unit), []

    @given(st.lists(st.sampled_from(AWKWARD) | any_text, max_size=12))
    def check(pieces):
        [annotation] = annotator.annotate(["".join(pieces) + f" {GENIUS}"])
        raw = annotation["text"].encode(encoding)
        for target in annotation["targets"]:
            start, end = width * target["start"], width * target["end"]
            assert raw[start:end].decode(encoding) == target["text"]
            assert not (raw[:start].decode(encoding)[-1:].isalnum() and target["text"][0].isalnum())
            assert not raw[end:].decode(encoding)[:1].isalnum()
            checked.append(target)

    check()
    assert len(checked) > 50


@pytest.mark.parametrize(
    "unit", ["a", "a ", "é", "\u0301", "@a.", "a'", "😀\u200d", "#", "u/", "\u200b"]
)
def test_the_longest_text_of_any_shape_is_answered(annotator, unit):
    text = "x" + (unit * 20_000)[:19_999]
    assert annotator.annotate([text])[0]["status"] == "ok"
