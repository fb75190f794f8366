"""The torch engine: half precision on CUDA, and full precision on a CPU for reference."""

import numpy as np
import torch

from barbwatch.pipeline.bundle import ENCODER, HEADS, TOKENS, Bundle
from barbwatch.pipeline.engines.base import Int8s
from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.network import TOKEN_TABLE, Network, to_int8
from barbwatch.pipeline.windows import Ints

# The first batch of a size pays for loading kernels and growing the memory pool.
_WARM_UP_WIDTHS = (16, 64, 256)


def load_network(bundle: Bundle) -> Network:
    tokens = bundle.arrays(TOKENS)
    weights = bundle.arrays(ENCODER) | bundle.arrays(HEADS)
    weights[TOKEN_TABLE] = tokens["vectors"] * tokens["scales"]
    network = Network.from_config(bundle.manifest.transformer, bundle.manifest.outputs)
    network.load_state_dict({name: torch.tensor(each) for name, each in weights.items()})
    return network.eval()


class TorchEngine:
    streams = 1

    def __init__(self, bundle: Bundle, device: str, threads: int) -> None:
        self._on_gpu = device == "cuda"
        if self._on_gpu and not torch.cuda.is_available():
            raise BadBundle("torch finds no CUDA device: check the driver, or use --device cpu")
        torch.set_num_threads(threads)
        self.name = "torch-float16" if self._on_gpu else "torch-float32"
        self.batch_tokens = 32_768 if self._on_gpu else 1024
        self._device = device
        precision = torch.float16 if self._on_gpu else torch.float32
        self._network = load_network(bundle).to(device, precision)
        for width in _WARM_UP_WIDTHS:
            rows = self.batch_tokens // width
            self.encode(np.zeros((rows, width), np.int64), np.full(rows, width))

    def encode(self, ids: Ints, lengths: Ints) -> tuple[Int8s, Int8s]:
        try:
            return self._run(ids, lengths)
        except torch.OutOfMemoryError:
            if len(ids) == 1:
                raise
        # Outside the handler, whose traceback would keep the failed batch's tensors alive.
        half = len(ids) // 2
        first = self.encode(ids[:half], lengths[:half])
        second = self.encode(ids[half:], lengths[half:])
        return np.concatenate((first[0], second[0])), np.concatenate((first[1], second[1]))

    @torch.inference_mode()
    def _run(self, ids: Ints, lengths: Ints) -> tuple[Int8s, Int8s]:
        windows, tokens = self._network(
            torch.from_numpy(ids).to(self._device), torch.from_numpy(lengths).to(self._device)
        )
        return to_int8(windows).cpu().numpy(), to_int8(tokens).cpu().numpy()

    def gpu_memory(self) -> int:
        return torch.cuda.memory_reserved() if self._on_gpu else 0
