"""The CPU engine: OpenVINO, with int8 scales that were fixed at training time.

Scales taken from each batch would make a post's scores depend on its neighbours.
"""

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from barbwatch.pipeline.batching import Shapes
from barbwatch.pipeline.bundle import INT8_GRAPH, INT8_WEIGHTS, TOKENS, Bundle
from barbwatch.pipeline.engines.base import Batch, Int8s
from barbwatch.pipeline.engines.quiet_openvino import openvino
from barbwatch.pipeline.windows import NO_PIECE, Ints, blank_ids

_QUEUED_A_STREAM = 48
_USUAL_WIDTH = 84


def graph_inputs(tokens: dict[str, np.ndarray], ids: Ints, lengths: Ints) -> list[np.ndarray]:
    """The graph has no token table of its own: it takes the rows, their scales and a mask.

    For whole words it takes the pieces in a list, and then the places of each word's in it.
    """
    mask = (np.arange(ids.shape[1]) < lengths[:, None]).astype(np.float32)
    if ids.ndim == 2:
        return [tokens["vectors"][ids], tokens["scales"][ids], mask]
    used = ids != NO_PIECE
    rows = np.append(NO_PIECE, ids[used])
    places = np.zeros(ids.shape, np.int32)
    places[used] = np.arange(1, len(rows))
    return [tokens["vectors"][rows], tokens["scales"][rows], mask, places]


def compile_options(threads: int) -> dict[str, object]:
    return {
        "NUM_STREAMS": threads,
        "INFERENCE_NUM_THREADS": threads,
        # The default varies with the processor, and embeddings are shared between machines.
        "INFERENCE_PRECISION_HINT": "f32",
        # Two workers on one host would pin themselves to the same cores.
        "ENABLE_CPU_PINNING": False,
        # The fused attention is generated anew for each shape, and is slower on rows this short.
        "SNIPPETS_MODE": "DISABLE",
    }


class Int8Engine:
    name = "openvino-int8"
    # One caller's batches keep every core busy, while the next one's queue up behind them.
    callers = 2
    # Larger batches spill out of a core's cache. Each shape takes 10 ms and 3 MB a core to prepare.
    shapes = Shapes(256, few_sizes=True)

    def __init__(self, bundle: Bundle, threads: int) -> None:
        self._streams = threads
        self._whole_words = bundle.manifest.whole_words
        self._tokens = bundle.arrays(TOKENS)
        core = openvino.Core()
        self._graph = core.compile_model(
            core.read_model(bundle.read(INT8_GRAPH), bundle.read(INT8_WEIGHTS)),
            "CPU",
            compile_options(threads),
        )
        self._idle: list[openvino.InferRequest] = []
        # The bindings set themselves up in their first call, and deadlock on the GIL if two
        # threads make it at once.
        self._run_blank(1, self.shapes.widths[0])

    def encode(self, batches: Iterable[Batch]) -> Iterator[tuple[Int8s, Int8s]]:
        """Batches queue inside OpenVINO, whose threads go on while Python's wait for the GIL."""
        queued = deque[openvino.InferRequest]()
        for ids, lengths in batches:
            if len(queued) == _QUEUED_A_STREAM * self._streams:
                yield self._finish(queued.popleft())
            request = self._request()
            request.start_async(graph_inputs(self._tokens, ids, lengths), share_inputs=True)
            queued.append(request)
        while queued:
            yield self._finish(queued.popleft())

    def _request(self) -> openvino.InferRequest:
        try:
            return self._idle.pop()
        except IndexError:
            return self._graph.create_infer_request()

    def _finish(self, request: openvino.InferRequest) -> tuple[Int8s, Int8s]:
        request.wait()
        windows, tokens = (each.data.copy() for each in request.output_tensors)
        self._idle.append(request)
        return windows, tokens

    def warm_up(self) -> None:
        for width in self.shapes.widths:
            for rows in self.shapes.sizes(width) if width <= _USUAL_WIDTH else ():
                self._run_blank(rows, width)

    def _run_blank(self, rows: int, width: int) -> None:
        """On every stream, as each prepares a shape for itself."""
        blank = blank_ids(rows, width, self._whole_words), np.full(rows, width)
        list(self.encode([blank] * self._streams))

    def gpu_memory(self) -> int:
        return 0
