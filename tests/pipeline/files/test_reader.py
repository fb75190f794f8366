import gzip
import os
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.files import read_rows
from barbwatch.pipeline.json_records import Limits


@pytest.mark.parametrize(
    "posts",
    [
        ["Oh, great", "Well, fine", "No, really"],
        ["Like, comment, subscribe", "one, two, three"],
        ["like,comment,subscribe", "never"],
        ["first", "nice,post", "last"],
        ["[deleted]", "{sarcasm} sure"],
        ['"Unclosed', "next"],
    ],
)
def test_plain_posts_stay_whole(read, posts):
    assert read("\r\n\r\n".join(posts)) == [{"text": post} for post in posts]


def test_kind_overrides_the_content(read):
    assert read("id,text\n", "posts.csv", kind="lines") == [{"text": "id,text"}]


@pytest.mark.parametrize("content", ["", "\ufeff\n \n", "id,text\n", "[]"])
def test_no_rows(read, content):
    assert read(content) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(b"hello"), "compressed"),
        (b"PK\x03\x04\x14\0", "workbook"),
        ("id,text\n1,hi\n".encode("utf-16"), "--encoding"),
        ("id,text,catégorie\n1,hi,a\n".encode("cp1252"), "--encoding"),
    ],
)
def test_unreadable_content(read, content, cause):
    with pytest.raises(BadFile, match=cause):
        read(content)


def test_unreadable_paths_and_encodings(tmp_path, read):
    with pytest.raises(BadFile, match="folder"):
        next(read_rows(tmp_path))
    with pytest.raises(BadFile, match=r"gone\.csv: there is no such file"):
        next(read_rows(tmp_path / "gone.csv"))
    with pytest.raises(BadFile, match="not a known text encoding"):
        read("hi", encoding="klingon")


@pytest.mark.parametrize("form", ["{}\n", '{{"text": "{}"}}\n'])
def test_encodings_are_named_and_never_guessed(read, form):
    content = form.format("café") + form.format("tea")
    bad, good = read(content.encode("cp1252"))
    assert "--encoding" in bad
    assert good == {"text": "tea"}
    for encoding in ["cp1252", "utf-16"]:
        assert read(content.encode(encoding), encoding=encoding) == [{"text": "café"}, good]


@pytest.mark.parametrize(("header", "row"), [("", "{}"), ("", '{{"text":"{}"}}'), ("text\n", "{}")])
def test_a_long_line_is_refused_without_being_held(tmp_path, header, row):
    path = tmp_path / "posts"
    path.write_text(header + "\n".join(map(row.format, ["x" * 5_000_000, "next"])))
    tracemalloc.start()
    long, short = read_rows(path, limits=Limits(max_record_bytes=1000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert long.fields.reason == "too_large"
    assert (short.line, short.fields) == (long.line + 1, {"text": "next"})
    assert peak < 1_000_000


@pytest.mark.parametrize(
    "arrivals",
    [
        {'{"text": "a"}\n': "a", '{"text": "b"}\n': "b"},
        {"text,id\r\na,1\r\n": "a", '"b\nc",2\r\n': "b\nc"},
        {"a, b\n": "a, b", "c\n": "c", "d\n": "d"},
        {"garbage\n": "garbage", '{"text": "a"}\n': "a", '{"text": "b"}\n': "b"},
        {'[\n{"text": "a"},\n': "a", '{\n"text": "b"\n}]\n': "b"},
    ],
)
def test_rows_come_from_a_pipe_as_they_arrive(monkeypatch, arrivals):
    reading, writing = os.pipe()
    with os.fdopen(reading) as stdin, ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(sys, "stdin", stdin)
        rows = read_rows(Path("-"))
        with os.fdopen(writing, "wb", buffering=0) as pipe:
            for written, text in arrivals.items():
                pipe.write(written.encode())
                assert pool.submit(next, rows).result(timeout=10).fields["text"] == text
        assert list(rows) == []
        assert not stdin.closed


PIECES = [b"text", b"id", b"date", b"mentions", b"1/2/3", b'{"a":', b"\xef\xbb\xbf", b"id,text\n"]
PIECES += [bytes([byte]) for byte in b'",;\t\r\n\0\xff[]{}\\ 1']


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PIECES) | st.binary(max_size=3), max_size=40).map(b"".join),
    st.sampled_from([None, "jsonl", "csv", "lines"]),
    st.sampled_from([12, 1000]),
)
def test_any_bytes_give_rows_or_a_refusal(read, content, kind, limit):
    with suppress(BadFile):
        rows = read(content, kind=kind, limits=Limits(max_record_bytes=limit))
        assert all(isinstance(row, dict | str) for row in rows)
