"""The torch engine: half precision on CUDA, and full precision on a CPU for reference."""

from collections.abc import Iterable, Iterator
from itertools import starmap

import numpy as np
import torch
from torch import Tensor

from barbwatch.pipeline.batching import COARSE_WIDTHS, Shapes
from barbwatch.pipeline.bundle import ENCODER, HEADS, TOKENS, Bundle
from barbwatch.pipeline.engines.base import Batch, Int8s
from barbwatch.pipeline.engines.cuda_graphs import CudaGraphs
from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.heads import PARENT_HEAD
from barbwatch.pipeline.network import TOKEN_TABLE, Network, to_int8
from barbwatch.pipeline.windows import Ints, blank_ids

# The first batch of a shape pays for loading kernels and recording its graph.
_WARM_UP_SHAPES = [
    (rows, width) for rows in (256, 128, 64, 32, 16, 8) for width in COARSE_WIDTHS[:5]
]


def load_network(bundle: Bundle) -> Network:
    tokens = bundle.arrays(TOKENS)
    weights = bundle.arrays(ENCODER) | bundle.arrays(HEADS)
    weights[TOKEN_TABLE] = tokens["vectors"] * tokens["scales"]
    network = Network.from_config(bundle.manifest.transformer, bundle.manifest.outputs)
    if PARENT_HEAD in weights:
        network.add_parent_head()
    # A shrunk layer is narrower than the configuration says.
    for name, parameter in network.named_parameters():
        parameter.data = torch.empty(weights[name].shape)
    network.load_state_dict({name: torch.tensor(each) for name, each in weights.items()})
    return network.eval()


class TorchEngine:
    callers = 1

    def __init__(self, bundle: Bundle, device: str, threads: int) -> None:
        on_gpu = device == "cuda"
        if on_gpu and not torch.cuda.is_available():
            raise BadBundle("torch finds no CUDA device: check the driver, or use --device cpu")
        torch.set_num_threads(threads)
        self.name = "torch-float16" if on_gpu else "torch-float32"
        self.shapes = Shapes(32_768, COARSE_WIDTHS) if on_gpu else Shapes(1024)
        precision = torch.float16 if on_gpu else torch.float32
        self._network = load_network(bundle).to(device, precision).requires_grad_(False)
        self._graphs = CudaGraphs(self._embed, device) if on_gpu else None
        self._whole_words = bundle.manifest.whole_words

    def encode(self, batches: Iterable[Batch]) -> Iterator[tuple[Int8s, Int8s]]:
        return starmap(self._in_parts, batches)

    def warm_up(self) -> None:
        for rows, width in _WARM_UP_SHAPES if self._graphs else ():
            self._in_parts(blank_ids(rows, width, self._whole_words), np.full(rows, width))

    def _in_parts(self, ids: Ints, lengths: Ints) -> tuple[Int8s, Int8s]:
        try:
            return self._run(ids, lengths)
        except torch.OutOfMemoryError:
            if len(ids) == 1:
                raise
        # Outside the handler, whose traceback would keep the failed batch's tensors alive.
        half = len(ids) // 2
        first = self._in_parts(ids[:half], lengths[:half])
        second = self._in_parts(ids[half:], lengths[half:])
        return np.concatenate((first[0], second[0])), np.concatenate((first[1], second[1]))

    @torch.inference_mode()
    def _run(self, ids: Ints, lengths: Ints) -> tuple[Int8s, Int8s]:
        if self._graphs:
            return self._graphs.run(ids, lengths)
        windows, tokens = self._embed(torch.from_numpy(ids), torch.from_numpy(lengths))
        return windows.numpy(), tokens.numpy()

    def _embed(self, ids: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        windows, tokens = self._network(ids, lengths)
        return to_int8(windows), to_int8(tokens)

    def gpu_memory(self) -> int:
        return torch.cuda.memory_reserved() if self._graphs else 0
