"""What every command that trains sets up."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
import transformers
from rich.console import Console
from rich.progress import Progress

from barbwatch.pipeline.engines.cpu_quota import usable_cores
from barbwatch.pipeline.systems.runtime import Runtime


@contextmanager
def training_progress() -> Iterator[Progress]:
    torch.set_num_threads(usable_cores())
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    console = Console(stderr=True, log_path=False, markup=False, highlight=False)
    with Progress(console=console, transient=True, redirect_stdout=False) as progress:
        yield progress


def training_runtime() -> Runtime:
    return Runtime("cuda" if torch.cuda.is_available() else "cpu")
