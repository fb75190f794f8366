import json

import pytest

from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.json_records import Limits

POSTS = [{"id": 1, "text": 'a "}" [', "Extra": {"x": [1]}}, {"id": 2, "text": "b\u2028c"}]
LINES = "".join(json.dumps(post, ensure_ascii=False) + "\n" for post in POSTS)


@pytest.mark.parametrize(
    "content",
    [
        LINES,
        LINES.replace("\n", "\r\n\r\n"),
        "\ufeff" + LINES.replace("\n", "\n\ufeff"),
        f"```json\n{LINES}```\n",
        json.dumps(POSTS),
        json.dumps(POSTS, indent=2),
        "\n".join(json.dumps(post, indent=2) for post in POSTS),
    ],
)
def test_objects_come_back_untouched(read, content):
    assert read(content) == POSTS


@pytest.mark.parametrize(
    "first", ['{"id": 0, "te', 'xt": "a"}', "oops", "{", "[1]", '[{"id"', "\0"]
)
def test_a_broken_first_line_is_one_bad_row(read, first):
    bad, *rest = read(f"{first}\n{LINES}")
    assert bad.startswith("1: ")
    assert rest == POSTS


def test_bad_items_of_an_array(read):
    remark, one, number, broken, cut = read('// my posts\n[{"a": 1},\n7, {"a" 1},\n{"a":', "p.json")
    assert remark.startswith("1: invalid_json")
    assert one == {"a": 1}
    assert number.startswith("3: not_an_object")
    assert broken.startswith("3: invalid_json")
    assert cut.startswith("4: invalid_json: a bracket is never closed")


def test_the_limit_is_on_each_item_and_each_line_of_an_array(read):
    limits = Limits(max_record_bytes=60)
    large, small = read(json.dumps([{"a": [0] * 50}, {"a": 1}], indent=1), limits=limits)
    assert (large[:12], small) == ("2: too_large", {"a": 1})
    with pytest.raises(BadFile, match="one object a line"):
        read(json.dumps(POSTS), limits=limits)


def test_text_column_is_copied(read):
    found, missing = read('{"said": "a"}\n{"text": "b"}\n', text_column="said")
    assert found == {"said": "a", "text": "a"}
    assert "no field 'said'" in missing
