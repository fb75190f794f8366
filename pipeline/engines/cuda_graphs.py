"""Replays a recorded CUDA graph for each shape of batch.

A small encoder's kernels take less time than Python takes to launch them. A graph launches them
all at once, but only for one shape, so a batch is padded to a power of two of rows.
"""

import logging
from collections.abc import Callable

import torch
from torch import Tensor

from barbwatch.pipeline.engines.base import Int8s
from barbwatch.pipeline.windows import Ints

log = logging.getLogger(__name__)

Embed = Callable[[Tensor, Tensor], tuple[Tensor, Tensor]]
_FEWEST_ROWS = 8


class CudaGraphs:
    """Use it from one thread at a time: the graphs share their working memory."""

    def __init__(self, embed: Embed, device: str) -> None:
        self._embed = embed
        self._device = device
        self._pool = torch.cuda.graph_pool_handle()
        self._buckets: dict[tuple[int, ...], _Bucket] = {}
        self._can_record = True

    def run(self, ids: Ints, lengths: Ints) -> tuple[Int8s, Int8s]:
        shape = (max(_FEWEST_ROWS, 1 << (len(ids) - 1).bit_length()), *ids.shape[1:])
        if shape not in self._buckets:
            self._buckets[shape] = self._new_bucket(shape)
        return self._buckets[shape].run(ids, lengths)

    def _new_bucket(self, shape: tuple[int, ...]) -> "_Bucket":
        bucket = _Bucket(self._embed, shape, self._device)
        try:
            if self._can_record:
                bucket.record(self._pool)
        except torch.OutOfMemoryError:
            raise
        except RuntimeError as error:
            # Anyone's encoder may be served, and one that waits for the host cannot be recorded.
            log.warning("this model runs without CUDA graphs, and so more slowly: %s", error)
            self._can_record = False
        return bucket


class _Bucket:
    """One shape's graph, with pinned memory on the host for what goes in and what comes out."""

    def __init__(self, embed: Embed, shape: tuple[int, ...], device: str) -> None:
        self._embed = embed
        self._graph: torch.cuda.CUDAGraph | None = None
        # Spare rows keep whatever they last held, which is valid input.
        blank = torch.zeros(shape, dtype=torch.int64), torch.ones(shape[0], dtype=torch.int64)
        self._host_inputs = [each.pin_memory() for each in blank]
        self._inputs = [each.to(device, copy=True) for each in blank]
        # Libraries set themselves up in their first call, which cannot be recorded.
        self._outputs = embed(*self._inputs)
        self._host_outputs = [each.cpu().pin_memory() for each in self._outputs]

    def record(self, pool: "torch.cuda._POOL_HANDLE") -> None:
        graph = torch.cuda.CUDAGraph()
        # The metrics' thread may ask for the GPU's memory meanwhile.
        with torch.cuda.graph(graph, pool, capture_error_mode="thread_local"):
            self._outputs = self._embed(*self._inputs)
        self._graph = graph

    def run(self, ids: Ints, lengths: Ints) -> tuple[Int8s, Int8s]:
        rows = len(ids)
        for given, host, device in zip(
            (ids, lengths), self._host_inputs, self._inputs, strict=True
        ):
            host.numpy()[:rows] = given
            device[:rows].copy_(host[:rows], non_blocking=True)
        if self._graph:
            self._graph.replay()
        else:
            self._outputs = self._embed(*self._inputs)
        for host, device in zip(self._host_outputs, self._outputs, strict=True):
            host[:rows].copy_(device[:rows], non_blocking=True)
        torch.cuda.current_stream().synchronize()
        windows, tokens = (host.numpy()[:rows].copy() for host in self._host_outputs)
        return windows, tokens
