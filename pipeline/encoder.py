"""Texts to embeddings. The engine works in the background, while the caller goes on."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np

from barbwatch.pipeline.batching import by_length
from barbwatch.pipeline.bundle import Bundle
from barbwatch.pipeline.embeddings import Embedded, window_record, word_record
from barbwatch.pipeline.engines.base import Engine
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.pending import Pending
from barbwatch.pipeline.windows import Ints, WindowMaker


class Encoder:
    def __init__(self, bundle: Bundle, engine: Engine, observer: Observer) -> None:
        self._outputs = bundle.manifest.outputs
        self._make_windows = WindowMaker(bundle.tokenizer())
        self._engine = engine
        self._observer = observer
        self._streams = ThreadPoolExecutor(engine.streams, thread_name_prefix="engine")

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

        def encode(chosen: Ints, width: int) -> None:
            with self._observer.timed("encode"):
                by_window, by_token = self._engine.encode(
                    windows.padded(chosen, width), lengths[chosen]
                )
            rows, words = windows.owned_words(chosen)
            window_rows["vector"][chosen] = by_window
            word_rows["vector"][words] = by_token[rows, windows.word_position[words]]

        batches = by_length(lengths, self._engine.batch_tokens)
        futures = [self._streams.submit(encode, *batch) for batch in batches]

        def by_post() -> list[Embedded]:
            for future in futures:
                future.result()
            window_ends = np.cumsum(windows.windows_per_post)
            word_ends = np.cumsum(windows.word_count)[window_ends - 1]
            return list(map(Embedded, _cut(window_rows, window_ends), _cut(word_rows, word_ends)))

        return Pending(futures, by_post)


def _cut(records: np.ndarray, ends: Ints) -> list[bytes]:
    raw, cuts = records.tobytes(), [0, *(ends * records.itemsize).tolist()]
    return [raw[start:end] for start, end in pairwise(cuts)]
