"""Whatever a record holds, it is translated, skipped or refused, and quickly."""

import copy
import time
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from barbwatch.pipeline.errors import BadRecord
from barbwatch.worker.formats import NotAPost, make_translator
from barbwatch.worker.post import Post
from tests.worker.formats.examples import (
    EXAMPLES,
    comment,
    commit,
    complaint,
    facet,
    jetstream_v1,
    status,
)

ODD_VALUES = [None, True, -1, 10**400, float("nan"), 1e308, "", "\ud83d", "9" * 5000, [], [[]], {}]
JSON = st.recursive(
    st.sampled_from(ODD_VALUES) | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)
MISSING = object()


@cache
def translator(name):
    mapping = {"reply_to.author_id": ["reply_to.author"]} if name == "native" else None
    return make_translator(name, mapping, admit_private=False)


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (key,)
            yield from ((key, *rest) for rest in places(value[key]))


def changed(record, place, value):
    record = holder = copy.deepcopy(record)
    for key in place[:-1]:
        holder = holder[key]
    if value is MISSING:
        del holder[place[-1]]
    else:
        holder[place[-1]] = value
    return record


def check(name, record):
    before = repr(record)
    try:
        fields = translator(name)(record)
    except (NotAPost, BadRecord) as error:
        message = str(error)
    else:
        message = ""
        with suppress(ValidationError):
            Post.model_validate(fields).model_dump_json()
    assert "genius" not in message
    assert repr(record) == before


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_odd_value_in_every_place(name):
    for record in EXAMPLES[name]:
        for place in places(record):
            for value in (MISSING, *ODD_VALUES):
                check(name, changed(record, place, value))


@pytest.mark.parametrize("name", EXAMPLES)
@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(data=st.data())
def test_several_mutations_at_once(name, data):
    record = data.draw(st.sampled_from(EXAMPLES[name]))
    for value in data.draw(st.lists(JSON, min_size=1, max_size=4)):
        record = changed(record, data.draw(st.sampled_from(list(places(record)))), value)
    check(name, record)


@pytest.mark.parametrize("name", ["bluesky", "mastodon", "reddit", "x"])
def test_another_format_is_refused_and_never_skipped(name):
    others = [record for other in EXAMPLES if other != name for record in EXAMPLES[other]]
    for record in [*others, {}, {"event": "click", "kind": "button"}]:
        assert "check --format" in complaint(name, record)


@pytest.mark.parametrize("unit", ["<", "<a ", '<a "', '<a"<a"', "<!--", "&#1", "u/", "u/a\\", "\n"])
def test_long_runs_take_linear_time(unit):
    text = unit * (200_000 // len(unit))
    records = {
        "mastodon": status(content=text),
        "reddit": comment(body=text),
        "bluesky": jetstream_v1(commit(text=text, facets=[facet(0, len(text))] * 2000)),
    }
    started = time.process_time()
    for name, record in records.items():
        translator(name)(record)
    assert time.process_time() - started < 2
