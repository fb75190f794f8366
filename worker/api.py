"""The Python API: the worker's own loop, run over a list."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from barbwatch.pipeline.errors import BadRecord
from barbwatch.worker.annotation import Annotation
from barbwatch.worker.decoder import Dropped
from barbwatch.worker.loop import Loop
from barbwatch.worker.processor import Outcome, Processor
from barbwatch.worker.settings import AnnotationSettings, validate
from barbwatch.worker.transport import Record


class Annotator:
    """A loaded model. Threads may share it, and take turns."""

    def __init__(self, settings: AnnotationSettings) -> None:
        # A list has no more posts coming that would be worth a wait.
        self._settings = settings.model_copy(update={"batch_wait_ms": 0})
        self._processor = Processor.open(settings)
        self._lock = threading.Lock()

    def annotate(self, posts: Iterable[str | Mapping[str, Any]]) -> list[Annotation]:
        """Annotate texts or posts, in order. One without an id gets its position, counted from 1.

        Raises `BadRecord` for a post that is not valid. Records that the worker would drop, such
        as likes and private posts, are left out of the result.
        """
        if isinstance(posts, str | Mapping):
            raise TypeError("annotate takes a list, even of one post")
        transport = _ListTransport(posts)
        with self._lock:
            Loop(transport, self._processor, self._settings).run()
        return transport.annotations


def load(model: str | Path | None = None, **settings: Any) -> Annotator:
    """Load a bundle's folder or Hugging Face id, or the packaged model.

    Takes the settings of `barbwatch annotate`, such as `device="cpu"` or `offsets="utf16"`.
    """
    return Annotator(validate(AnnotationSettings, {"model": model and str(model), **settings}))


class _ListTransport:
    def __init__(self, posts: Iterable[str | Mapping[str, Any]]) -> None:
        self._posts = enumerate(posts, 1)
        self.annotations: list[Annotation] = []

    def poll(self, seconds: float) -> Sequence[Record[int]] | None:
        return [
            Record(dict(post) if isinstance(post, Mapping) else {"text": post}, number, str(number))
            for number, post in islice(self._posts, 1024)
        ] or None

    def deliver(self, origins: Sequence[int], outcomes: Sequence[Outcome]) -> None:
        for number, outcome in zip(origins, outcomes, strict=True):
            if isinstance(outcome, BadRecord):
                raise BadRecord(outcome.reason, f"post {number}: {outcome}")
            if not isinstance(outcome, Dropped):
                self.annotations.append(outcome)

    def commit(self) -> None:
        """A list has nothing to make safe."""
