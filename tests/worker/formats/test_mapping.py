import re
import tomllib
from pathlib import Path

import pytest
from pydantic import TypeAdapter, ValidationError

from barbwatch.worker.formats import FieldMapping, make_translator
from tests.worker.formats.examples import (
    accounts,
    comment,
    complaint,
    skip_reason,
    translate,
)

validate = TypeAdapter(FieldMapping).validate_python
POST = {"id": "1", "text": "a genius"}


def test_the_example_in_the_docs():
    page = (Path(__file__).parents[3] / "docs/formats.md").read_text("utf-8")
    settings = tomllib.loads(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    record = TypeAdapter(dict).validate_json(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    post = translate("native", record, validate(settings["mapping"]))
    assert (post.id, post.text, post.author, post.lang) == ("7", "@sam what a genius", "kim", "en")
    assert (post.reply_to.id, post.reply_to.author) == ("6", "sam")
    assert accounts(post) == [("sam", "u2")]


def test_nested_and_quoted_keys_are_the_same():
    flat = {"reply_to.author": ["to"]}
    assert validate({"reply_to": {"author": "to"}}) == validate(flat) == flat


@pytest.mark.parametrize(
    "table",
    [{"txt": "a"}, {"reply_to": {"lang": "a"}}, {"reply_to": "a"}, {"id": "a..b"}, {"id": 1}, "id"],
)
def test_a_wrong_table_is_refused(table):
    with pytest.raises(ValidationError):
        validate(table)


def test_paths_index_lists_and_read_flattened_keys():
    record = {"id": 1, "parts": ["a", "b"], "user.name": "kim"}
    post = translate("native", record, {"text": ["parts.2", "parts.1"], "author": ["user.name"]})
    assert (post.id, post.text, post.author) == ("1", "b", "kim")


def test_unmapped_fields_of_the_parent_keep_their_names():
    record = POST | {"to": "sam", "reply_to": {"id": "0", "text": "psst", "visibility": "direct"}}
    parent = translate("native", record, {"reply_to.author": ["to"]}).reply_to
    assert (parent.id, parent.author, parent.text) == ("0", "sam", None)


def test_false_is_a_value():
    mapping = {"sarcastic": ["flag", "guess"]}
    assert translate("native", POST | {"flag": False, "guess": True}, mapping).sarcastic is False


def test_no_paths_turn_a_field_off():
    record = POST | {"author": {"name": "kim"}, "visibility": 0.5}
    assert translate("native", record, {"author": [], "visibility": []}).author is None


def test_a_missing_text_names_its_paths():
    message = complaint("native", POST, {"text": ["body", "title"]})
    assert message == "text: the record has nothing at body or title"


def test_an_unmapped_id_is_left_to_the_caller():
    assert make_translator("native", {"text": ["body"]}, False)({"body": "hi"}) == {"text": "hi"}


def test_a_mapping_extends_a_platform():
    post = translate("reddit", comment(flag=True), {"sarcastic": ["flag"]})
    assert (post.id, post.sarcastic) == ("t1_c2", True)


@pytest.mark.parametrize("admit_private", [False, True])
@pytest.mark.parametrize("extra", [{}, {"visibility": "Public"}, {"visibility": None}])
def test_native_is_the_identity(extra, admit_private):
    record = POST | extra
    assert make_translator("native", None, admit_private)(record) is record


@pytest.mark.parametrize("mapping", [None, {"author": ["user"]}, {"private": ["locked"]}])
@pytest.mark.parametrize("visibility", ["direct", "private", "FOLLOWERS", "friends", False, {}])
def test_a_native_private_post_needs_admitting(visibility, mapping):
    record = POST | {"visibility": visibility}
    assert skip_reason("native", record, mapping) == "private"
    assert translate("native", record, mapping, admit_private=True).text == "a genius"


def test_a_mapped_private_flag():
    mapping = {"private": ["locked"]}
    assert skip_reason("native", POST | {"locked": True}, mapping) == "private"
    assert translate("native", POST | {"locked": False}, mapping).id == "1"


def test_a_mapped_visibility_that_is_missing_is_private_but_lets_a_deletion_by():
    mapping = {"visibility": ["audience"]}
    assert skip_reason("native", POST, mapping) == "private"
    deletion = translate("native", POST | {"deleted": True}, mapping)
    assert (deletion.deleted, deletion.text) == (True, None)
    assert (
        skip_reason("native", POST | {"deleted": True, "audience": "direct"}, mapping) == "private"
    )
