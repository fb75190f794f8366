import random
from dataclasses import replace
from unittest.mock import Mock

import pytest

from barbwatch.pipeline import bundle as files
from barbwatch.pipeline.cache import MemoryCache
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.passage import PARENT_CHARACTERS
from barbwatch.pipeline.reader import Reader
from tests.support import GENIUS, TEXTS


def spied(engine):
    spy = Mock(wraps=engine, callers=engine.callers, shapes=engine.shapes)
    spy.name = engine.name
    return spy


def changed(bundle, **fields):
    return replace(bundle, manifest=bundle.manifest.model_copy(update=fields))


def test_a_post_reads_the_same_alone_and_in_any_batch(bundle, engine):
    reader = Reader(bundle, engine, MemoryCache(0))
    texts = [*TEXTS, " ".join(TEXTS[:40]), "", "🙄"]
    alone = {text: reader.read([text])[0] for text in texts}
    for size in (2, 7, len(texts)):
        batch = random.Random(size).sample(texts, size)
        assert reader.read(batch) == [alone[text] for text in batch]


def test_a_hit_skips_the_encoder_and_reads_the_same(bundle, engine):
    spy, cache = spied(engine), Mock(wraps=MemoryCache())
    reader = Reader(bundle, spy, cache)
    first = reader.read(TEXTS)
    assert (cache.get_many.call_count, cache.set_many.call_count) == (1, 1)
    spy.encode.reset_mock()
    assert reader.read(TEXTS) == first
    spy.encode.assert_not_called()


def test_a_parent_moves_only_sarcasm_and_is_encoded_once(bundle, engine):
    spy, parents = spied(engine), TEXTS[:8]
    reader = Reader(bundle, spy, MemoryCache())
    alone, *_ = reader.read([GENIUS, *parents])
    spy.encode.reset_mock()
    replies = reader.read([GENIUS] * len(parents), parents)
    spy.encode.assert_not_called()
    assert len({each.signals["sarcasm"] for each in replies} - {alone.signals["sarcasm"]}) > 1
    for reply in replies:
        assert (
            reply._replace(signals=reply.signals | {"sarcasm": alone.signals["sarcasm"]}) == alone
        )
    assert reader.read([GENIUS] * 2, ["", "🙄"]) == [alone] * 2


def test_a_reply_reads_the_same_in_any_batch_and_only_its_parents_opening_counts(bundle, engine):
    long = " ".join(TEXTS)
    pairs = [(GENIUS, long), ("", GENIUS), (long, TEXTS[1]), (TEXTS[2], ""), (TEXTS[1], GENIUS)]
    reader = Reader(bundle, engine, MemoryCache(0))
    alone = [reader.read([text], [parent[:PARENT_CHARACTERS]])[0] for text, parent in pairs]
    assert reader.read(*zip(*pairs, strict=True)) == alone


def test_real_handles_and_links_read_as_placeholders_do(bundle, engine):
    forms = [
        ("@USER", "https://t.co/x"),
        ("@sam.bsky.social", "www.example.org/a?b"),
        ("u/kim_1", "http://a.b"),
    ]
    readings = Reader(bundle, engine, MemoryCache()).read(
        [f"{handle} what a brilliant plan {link}" for handle, link in forms]
    )
    assert [each._replace(targets=[]) for each in readings] == [
        readings[0]._replace(targets=[])
    ] * 3


def test_damaged_and_swapped_entries_are_misses(bundle, engine):
    cache, observer = Mock(wraps=MemoryCache()), Observer()
    observer.cache_answered = Mock()
    reader = Reader(bundle, engine, cache, observer)
    expected = reader.read(TEXTS[:5])
    keys, values = zip(*cache.set_many.call_args.args[0].items(), strict=True)
    cache.set_many(dict(zip(keys, [b"", values[1][:-1], values[4], b"\0" * 900], strict=False)))
    assert reader.read(TEXTS[:5]) == expected
    observer.cache_answered.assert_called_with(1, 0, 4)


def test_only_the_same_encoder_at_the_same_precision_shares_entries(bundle, engine):
    cache = MemoryCache()
    Reader(bundle, engine, cache).read([GENIUS])

    def encodes(other, name=engine.name):
        spy = spied(engine)
        spy.name = name
        Reader(other, spy, cache).read([GENIUS])
        return spy.encode.called

    assert not encodes(changed(bundle, inside_threshold=0.7))
    assert encodes(changed(bundle, sha256=bundle.manifest.sha256 | {files.ENCODER: "other"}))
    assert encodes(bundle, "torch-float16")
    assert changed(bundle, inside_threshold=0.7).identity != bundle.identity


def test_the_extractor_runs_only_for_inside_posts(bundle, engine, monkeypatch):
    monkeypatch.setattr("barbwatch.pipeline.heads.extract", Mock(side_effect=AssertionError))
    [reading] = Reader(changed(bundle, inside_threshold=0.9999), engine, MemoryCache()).read(
        [GENIUS]
    )
    assert reading.targets == []
    with pytest.raises(AssertionError):
        Reader(bundle, engine, MemoryCache()).read([GENIUS])


def test_a_barb_at_the_end_of_a_long_post_is_found(bundle, engine):
    filler = "The train left the station at nine and the fields went by. " * 300
    text = filler + ". " * 80 + "Wow, you really are a genius"
    [reading] = Reader(bundle, engine, MemoryCache()).read([text])
    assert [text[t.start : t.end] for t in reading.targets if t.start > len(filler)] == ["you"]
