"""The encoder, run on a CPU or a GPU. Each runtime is imported only once it is chosen."""

import ctypes
import logging
from importlib.util import find_spec
from typing import Literal

from barbwatch.pipeline.bundle import Bundle
from barbwatch.pipeline.engines.base import Engine
from barbwatch.pipeline.engines.cpu_quota import usable_cores
from barbwatch.pipeline.errors import BadBundle

Device = Literal["auto", "cpu", "cuda", "torch-cpu"]

log = logging.getLogger(__name__)
_INSTALL = "install the `cuda` extra, as in pip install '.[cuda]'"


def open_engine(bundle: Bundle, device: Device = "auto", threads: int | None = None) -> Engine:
    threads = threads or usable_cores()
    if device == "auto":
        device = best_device()
    if device == "cpu":
        from barbwatch.pipeline.engines.int8 import Int8Engine

        return Int8Engine(bundle, threads)
    if not _has_torch():
        raise BadBundle(f"the device {device} needs torch: {_INSTALL}")
    from barbwatch.pipeline.engines.torch_engine import TorchEngine

    return TorchEngine(bundle, "cuda" if device == "cuda" else "cpu", threads)


def _has_torch() -> bool:
    return bool(find_spec("torch") and find_spec("transformers"))


def _has_gpu() -> bool:
    """Ask the driver itself, as importing torch only to hear "no" takes seconds."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    count = ctypes.c_int()
    return (
        not (driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))) and count.value > 0
    )


def best_device() -> Device:
    if not _has_gpu():
        return "cpu"
    if _has_torch():
        import torch

        if torch.cuda.is_available():
            return "cuda"
    log.warning("there is a GPU, but no torch that can use it, so the CPU is used: %s", _INSTALL)
    return "cpu"
