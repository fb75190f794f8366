"""The whole pipeline: the cache, the encoder for its misses, then the heads."""

from collections.abc import Sequence

from barbwatch.pipeline.bundle import Bundle
from barbwatch.pipeline.cache import EMBEDDING_KEYS, Cache, seal, text_digest, unseal
from barbwatch.pipeline.embeddings import LAYOUT_VERSION, Embedded, pack, unpack
from barbwatch.pipeline.encoder import Encoder
from barbwatch.pipeline.engines.base import Engine
from barbwatch.pipeline.heads import Heads, Reading
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.passage import PARENT_CHARACTERS
from barbwatch.pipeline.pending import Pending


class Reader:
    """Reads texts with one model. Use it from one thread at a time."""

    def __init__(
        self, bundle: Bundle, engine: Engine, cache: Cache, observer: Observer | None = None
    ) -> None:
        self.bundle = bundle
        self.engine = engine
        self._cache = cache
        self._observer = observer or Observer()
        self._encoder = Encoder(bundle, engine, self._observer)
        self._heads = Heads(bundle)
        fingerprint = bundle.encoder_fingerprint(engine.name)
        self._key_prefix = f"{EMBEDDING_KEYS}{LAYOUT_VERSION}:{fingerprint}:".encode()

    def read(self, texts: Sequence[str], parents: Sequence[str] = ()) -> list[Reading | None]:
        return self.start(texts, parents).result()

    def start(
        self, texts: Sequence[str], parents: Sequence[str] = ()
    ) -> Pending[list[Reading | None]]:
        """One round trip to the cache now, and one in `result`. A text without words gets None.

        `parents` has the text that each one answers, or "".
        """
        openings = {
            index: parent[:PARENT_CHARACTERS]
            for index, parent in enumerate(parents if self._heads.reads_parents else ())
            if parent
        }
        keys = {text: self._key(text) for text in dict.fromkeys((*texts, *openings.values()))}
        with self._observer.timed("cache_read"):
            values = self._cache.get_many(list(keys.values()))
        embedded = {
            text: unpack(found)
            for (text, key), value in zip(keys.items(), values, strict=True)
            if (found := unseal(key, value))
        }
        misses = [text for text in keys if text not in embedded]
        absent = values.count(None)
        self._observer.cache_answered(len(embedded), absent, len(misses) - absent)

        def finish(encoded: list[Embedded]) -> list[Reading | None]:
            embedded.update(zip(misses, encoded, strict=True))
            with self._observer.timed("heads"):
                worded = {i: embedded[text] for i, text in openings.items() if embedded[text].words}
                readings = self._heads(texts, [embedded[text] for text in texts], worded)
            with self._observer.timed("cache_write"):
                self._cache.set_many(
                    {keys[text]: seal(keys[text], pack(embedded[text])) for text in misses}
                )
            return readings

        return self._encoder.start(misses).then(finish)

    def check(self) -> None:
        """Run the model on plain posts, past the cache. Raises if the model itself is at fault."""
        texts = ["oh good", "Wonderful, " + "another meeting about the last meeting. " * 4]
        self._heads(texts, self._encoder.start(texts).result(), {})

    def _key(self, text: str) -> bytes:
        return self._key_prefix + text_digest(text)
