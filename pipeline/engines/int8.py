"""The CPU engine: OpenVINO, with int8 scales that were fixed at training time.

Scales taken from each batch would make a post's scores depend on its neighbours.
"""

import threading

import numpy as np

from barbwatch.pipeline.bundle import INT8_GRAPH, INT8_WEIGHTS, TOKENS, Bundle
from barbwatch.pipeline.engines.base import Int8s
from barbwatch.pipeline.engines.quiet_openvino import openvino
from barbwatch.pipeline.windows import Ints


def graph_inputs(tokens: dict[str, np.ndarray], ids: Ints, lengths: Ints) -> list[np.ndarray]:
    """The graph has no token table of its own: it takes the rows, their scales and a mask."""
    mask = np.arange(ids.shape[1]) < lengths[:, None]
    return [tokens["vectors"][ids], tokens["scales"][ids], mask.astype(np.float32)]


class Int8Engine:
    name = "openvino-int8"
    # Larger batches spill out of a core's cache.
    batch_tokens = 256

    def __init__(self, bundle: Bundle, threads: int) -> None:
        self.streams = threads
        self._tokens = bundle.arrays(TOKENS)
        core = openvino.Core()
        self._graph = core.compile_model(
            core.read_model(bundle.read(INT8_GRAPH), bundle.read(INT8_WEIGHTS)),
            "CPU",
            {
                "NUM_STREAMS": threads,
                "INFERENCE_NUM_THREADS": threads,
                # The default varies with the processor, and embeddings are shared between machines.
                "INFERENCE_PRECISION_HINT": "f32",
                # Two workers on one host would pin themselves to the same cores.
                "ENABLE_CPU_PINNING": False,
            },
        )
        self._of_thread = threading.local()
        # The bindings set themselves up in their first call, and deadlock on the GIL if two
        # threads make it at once.
        self.encode(np.zeros((1, 4), np.int64), np.array([4]))

    def encode(self, ids: Ints, lengths: Ints) -> tuple[Int8s, Int8s]:
        if not hasattr(self._of_thread, "request"):
            self._of_thread.request = self._graph.create_infer_request()
        inputs = graph_inputs(self._tokens, ids, lengths)
        outputs = self._of_thread.request.infer(inputs, share_inputs=True)
        return outputs[0], outputs[1]

    def gpu_memory(self) -> int:
        return 0
