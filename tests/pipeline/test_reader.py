import random
from dataclasses import replace
from unittest.mock import Mock

import pytest

from barbwatch.pipeline import bundle as files
from barbwatch.pipeline.cache import MemoryCache
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.reader import Reader
from tests.support import GENIUS, TEXTS


def spied(engine):
    spy = Mock(wraps=engine, streams=engine.streams, batch_tokens=engine.batch_tokens)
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
