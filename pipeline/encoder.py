"""Texts to embeddings. The engine works in the background, while the caller goes on."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np

from barbwatch.pipeline.bundle import Bundle
from barbwatch.pipeline.embeddings import Embedded, window_record, word_record
from barbwatch.pipeline.engines.base import Engine, Int8s
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.pending import Pending
from barbwatch.pipeline.windows import Ints, WindowMaker, starts_of


class Encoder:
    def __init__(self, bundle: Bundle, engine: Engine, observer: Observer) -> None:
        self._outputs = bundle.manifest.outputs
        self._make_windows = WindowMaker(bundle.tokenizer(), bundle.manifest.whole_words)
        self._engine = engine
        self._observer = observer
        self._callers = ThreadPoolExecutor(engine.callers, thread_name_prefix="engine")

    def start(self, texts: Sequence[str]) -> Pending[list[Embedded]]:
        if not texts:
            return Pending([], list)
        with self._observer.timed("tokenise"):
            windows = self._make_windows(texts)
        lengths = windows.lengths
        window_rows = np.empty(len(lengths), window_record(self._outputs))
        window_rows["words"] = windows.word_count
        word_rows = np.empty(len(windows.word_spans), word_record(self._outputs))
        word_rows["span"] = windows.word_spans

        # Made here, in one go: the engine's thread would wait for the GIL between any two steps.
        planned = list(self._engine.shapes.batches(lengths))
        batches = [(windows.padded(chosen, width), lengths[chosen]) for chosen, width in planned]
        results: list[tuple[Int8s, Int8s]] = []

        def encode() -> None:
            with self._observer.timed("encode"):
                results.extend(self._engine.encode(batches))

        future = self._callers.submit(encode)

        def by_post() -> list[Embedded]:
            future.result()
            by_window, by_token = zip(*results, strict=True)
            order = np.concatenate([chosen for chosen, _ in planned])
            window_rows["vector"][order] = np.concatenate(by_window)
            widths = np.repeat([width for _, width in planned], list(map(len, by_window)))
            row_start = np.empty_like(lengths)
            row_start[order] = starts_of(widths)
            positions = np.repeat(row_start, windows.word_count) + windows.word_position
            tokens = np.concatenate([each.reshape(-1, each.shape[2]) for each in by_token])
            word_rows["vector"] = tokens[positions]
            window_ends = np.cumsum(windows.windows_per_post)
            word_ends = np.cumsum(windows.word_count)[window_ends - 1]
            return list(map(Embedded, _cut(window_rows, window_ends), _cut(word_rows, word_ends)))

        return Pending([future], by_post)


def _cut(records: np.ndarray, ends: Ints) -> list[bytes]:
    raw, cuts = records.tobytes(), [0, *(ends * records.itemsize).tolist()]
    return [raw[start:end] for start, end in pairwise(cuts)]
