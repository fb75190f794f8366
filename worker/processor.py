"""Answers a micro-batch: every record in it ends as an annotation, a counted skip or a refusal."""

import re
from collections.abc import Sequence
from functools import lru_cache

from barbwatch.pipeline.bundle import open_bundle
from barbwatch.pipeline.cache import Cache, MemoryCache
from barbwatch.pipeline.engines import open_engine
from barbwatch.pipeline.errors import BadRecord, BarbwatchError
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.pending import Pending
from barbwatch.pipeline.reader import Reader
from barbwatch.worker.annotation import Annotation, SkipReason, annotated, omit_text, skipped
from barbwatch.worker.decoder import Decoded, Dropped
from barbwatch.worker.parents import ParentAuthors
from barbwatch.worker.post import Post
from barbwatch.worker.settings import AnnotationSettings

Outcome = Annotation | Dropped | BadRecord
_Read = Reading | BadRecord | None

# Tags that say nothing of the language: the standard's, and X's for "only hashtags" and the like.
_UNKNOWN_LANGUAGE = re.compile(r"|und|mul|zxx|mis|art|unknown|q[a-t][a-z]")
_OTHER_SPELLINGS = {"eng": "en", "english": "en", "spa": "es", "spanish": "es"}


class ModelFailed(BarbwatchError):
    """The model fails whatever it is given, so no post is to blame."""


class Processor:
    def __init__(
        self, reader: Reader, parents: ParentAuthors, settings: AnnotationSettings
    ) -> None:
        self.reader = reader
        self._parents = parents
        self._offsets = settings.offsets
        self._omit_text = settings.omit_text
        self._model = reader.bundle.identity
        self._languages = reader.bundle.manifest.languages

    @classmethod
    def open(
        cls,
        settings: AnnotationSettings,
        shared: Cache | None = None,
        observer: Observer | None = None,
    ) -> "Processor":
        bundle = open_bundle(settings.model)
        engine = open_engine(bundle, settings.device, settings.threads)
        reader = Reader(bundle, engine, shared or MemoryCache(), observer)
        # Only Reddit never names a parent's author, which is worth two more round trips a batch.
        parents = ParentAuthors(shared if settings.format == "reddit" else None)
        return cls(reader, parents, settings)

    def start(self, batch: Sequence[Decoded]) -> Pending[list[Outcome]]:
        """The result has an outcome for each record, in order, or raises `ModelFailed`."""
        posts = [each for each in batch if isinstance(each, Post)]
        self._parents.fill_in(posts)
        reasons = [self._reason_to_skip(post) for post in posts]
        texts = [post.text or "" for post, reason in zip(posts, reasons, strict=True) if not reason]

        def answer(results: Sequence[_Read]) -> list[Outcome]:
            readings = iter(results)
            answers = (
                skipped(post, self._model, reason) if reason else self._answer(post, next(readings))
                for post, reason in zip(posts, reasons, strict=True)
            )
            outcomes = [next(answers) if isinstance(each, Post) else each for each in batch]
            for outcome in outcomes if self._omit_text else ():
                if isinstance(outcome, dict):
                    omit_text(outcome)
            return outcomes

        return self._read(texts).then(answer)

    def _reason_to_skip(self, post: Post) -> SkipReason | None:
        if post.deleted:
            return "deleted"
        if post.sarcastic is False:
            return "not_sarcastic"
        if post.lang and not _can_read(post.lang, self._languages):
            return "unsupported_language"
        return None

    def _answer(self, post: Post, reading: _Read) -> Outcome:
        if isinstance(reading, BadRecord):
            return reading
        if reading is None:
            return skipped(post, self._model, "no_words")
        return annotated(post, self._model, reading, self._offsets)

    def _read(self, texts: list[str]) -> Pending[Sequence[_Read]]:
        try:
            pending = self.reader.start(texts)
        except Exception:
            return Pending([], lambda: self._isolate(texts))

        def finish() -> Sequence[_Read]:
            try:
                return pending.result()
            except Exception:
                return self._isolate(texts)

        return Pending(pending.futures, finish)

    def _isolate(self, texts: list[str]) -> Sequence[_Read]:
        """Try again, halving the batch until the texts that fail stand alone."""
        try:
            return self.reader.read(texts)
        except Exception as error:
            cause = type(error).__name__  # its message could quote the post
        if len(texts) > 1:
            half = len(texts) // 2
            return [*self._isolate(texts[:half]), *self._isolate(texts[half:])]
        self.check()
        return [BadRecord("model_error", f"the model raised {cause} on this post")]

    def check(self) -> None:
        try:
            self.reader.check()
        except Exception as error:
            raise ModelFailed(f"the model fails on every post: {error!r}") from None


@lru_cache(maxsize=256)
def _can_read(tag: str, languages: tuple[str, ...]) -> bool:
    language = re.split("[-_]", tag.strip().lower())[0]
    known = _OTHER_SPELLINGS.get(language, language) in languages
    return known or bool(_UNKNOWN_LANGUAGE.fullmatch(language))
