"""Answers a micro-batch: every record in it ends as an annotation, a counted skip or a refusal."""

import re
from collections.abc import Sequence
from functools import lru_cache

from barbwatch.pipeline.cache import Cache
from barbwatch.pipeline.errors import BadRecord, BarbwatchError
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.panel import Panel, open_panel
from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.pending import Pending
from barbwatch.pipeline.screen import Screen
from barbwatch.worker.annotation import Annotation, SkipReason, annotated, omit_text, skipped
from barbwatch.worker.decoder import Decoded, Dropped
from barbwatch.worker.parents import ParentAuthors
from barbwatch.worker.post import Post
from barbwatch.worker.settings import AnnotationSettings, BadSettings

Outcome = Annotation | Dropped | BadRecord
_Read = Reading | BadRecord | None

# Tags that say nothing of the language: the standard's, and X's for "only hashtags" and the like.
_UNKNOWN_LANGUAGE = re.compile(r"|und|mul|zxx|mis|art|unknown|q[a-t][a-z]")
_OTHER_SPELLINGS = {"eng": "en", "english": "en", "spa": "es", "spanish": "es"}


class ModelFailed(BarbwatchError):
    """The model fails whatever it is given, so no post is to blame."""


class Processor:
    def __init__(self, reader: Panel, parents: ParentAuthors, settings: AnnotationSettings) -> None:
        self.reader = reader
        self._parents = parents
        self._offsets = settings.offsets
        self._omit_text = settings.omit_text
        self._model = reader.identity
        self._languages = reader.languages
        self._screen = _screen(reader, settings)

    @classmethod
    def open(
        cls,
        settings: AnnotationSettings,
        shared: Cache | None = None,
        observer: Observer | None = None,
    ) -> "Processor":
        beside = [name.strip() for name in (settings.signal_models or "").split(",")]
        models = [settings.model, *filter(None, beside)]
        reader = open_panel(models, settings.device, settings.threads, shared, observer)
        # Only Reddit never names a parent's author, which is worth two more round trips a batch.
        parents = ParentAuthors(shared if settings.format == "reddit" else None)
        return cls(reader, parents, settings)

    def start(self, batch: Sequence[Decoded]) -> Pending[list[Outcome]]:
        """The result has an outcome for each record, in order, or raises `ModelFailed`."""
        posts = [each for each in batch if isinstance(each, Post)]
        self._parents.fill_in(posts)
        reasons = [self._reason_to_skip(post) for post in posts]
        texts = [_passage(post) for post, reason in zip(posts, reasons, strict=True) if not reason]

        def answer(results: Sequence[_Read]) -> list[Outcome]:
            readings = iter(results)
            answers = (
                skipped(post, self._model, reason) if reason else self._answer(post, next(readings))
                for post, reason in zip(posts, reasons, strict=True)
            )
            outcomes = [next(answers) if isinstance(each, Post) else each for each in batch]
            if self._omit_text:
                for outcome in outcomes:
                    if isinstance(outcome, dict):
                        omit_text(outcome)
            return outcomes

        return self._read(texts).then(answer)

    def _reason_to_skip(self, post: Post) -> SkipReason | None:
        if post.deleted:
            return "deleted"
        if post.sarcastic is False and not self._screen:
            return "not_sarcastic"
        if (language := _language(post.lang)) and language not in self._languages:
            return "unsupported_language"
        return None

    def _answer(self, post: Post, reading: _Read) -> Outcome:
        if isinstance(reading, BadRecord):
            return reading
        if reading is None:
            return skipped(post, self._model, "no_words")
        if self._is_sincere(post, reading):
            return skipped(post, self._model, "not_sarcastic", reading)
        return annotated(post, self._model, reading, self._offsets)

    def _is_sincere(self, post: Post, reading: Reading) -> bool:
        if not self._screen or post.sarcastic or self._screen.is_abusive(reading.signals):
            return False
        return post.sarcastic is False or not self._screen.is_sarcastic(reading.signals)

    def _read(self, texts: list[Passage]) -> Pending[Sequence[_Read]]:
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

    def _isolate(self, texts: list[Passage]) -> Sequence[_Read]:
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


def _screen(reader: Panel, settings: AnnotationSettings) -> Screen | None:
    can_screen = "sarcasm" in reader.signals
    if settings.screen and not can_screen:
        raise BadSettings(f"screen needs a `sarcasm` signal, and {reader.identity} gives none")
    # A platform flags nothing, so all of its feed would otherwise be taken for sarcasm.
    is_on = settings.format != "native" if settings.screen is None else settings.screen
    return Screen(settings.screen_sarcasm, settings.screen_abuse) if is_on and can_screen else None


def _passage(post: Post) -> Passage:
    context = post.reply_to.text if post.reply_to else None
    return Passage(post.text or "", context or "", _language(post.lang))


@lru_cache(maxsize=256)
def _language(tag: str | None) -> str | None:
    language = re.split("[-_]", (tag or "").strip().lower())[0]
    is_known = not _UNKNOWN_LANGUAGE.fullmatch(language)
    return _OTHER_SPELLINGS.get(language, language) if is_known else None
