import json

import pytest
from jsonschema import Draft202012Validator

from barbwatch.worker.decoder import Decoder
from barbwatch.worker.post import Post
from barbwatch.worker.settings import RecordSettings
from tests.support import SAMPLES, barbwatch_command, json_lines


@pytest.fixture(scope="module")
def validators():
    schemas = json.loads(barbwatch_command("schema").stdout)
    for schema in schemas.values():
        Draft202012Validator.check_schema(schema)
    return {name: Draft202012Validator(schema) for name, schema in schemas.items()}


def test_real_records_fit_their_schemas_and_have_no_other_fields(validators):
    posts = SAMPLES.read_text()
    annotations = barbwatch_command("annotate", "-", stdin=posts).stdout
    bare = barbwatch_command("annotate", "-", "--omit-text", stdin=posts).stdout
    alerts = [
        barbwatch_command("alerts", "replay", "-", stdin=each).stdout
        for each in (annotations, bare)
    ]
    assert all(alerts)
    for name, lines in {
        "post": posts,
        "annotation": annotations + bare,
        "alert": "".join(alerts),
    }.items():
        for record in json_lines(lines):
            validators[name].validate(record)
            assert record.keys() <= validators[name].schema["properties"].keys()


@pytest.mark.parametrize(
    "post",
    [
        {
            "id": 7,
            "text": "a",
            "created_at": 1798884000,
            "mentions": ["a", {"handle": "b", "id": 1}],
        },
        {"id": "7", "deleted": True, "unknown": []},
        {"id": 7.5, "text": "a"},
        {"id": "", "text": "a"},
        {"id": 7},
        {"text": "a"},
        {"id": 7, "text": "a", "sarcastic": "yes"},
    ],
)
def test_the_post_schema_agrees_with_the_worker(validators, post):
    assert validators["post"].is_valid(post) == isinstance(Decoder(RecordSettings())(post), Post)
