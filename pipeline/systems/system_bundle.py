"""A bundle of format 2: its manifest, and the system in it as a member of a panel."""

from collections.abc import Sequence

import torch
from pydantic import BaseModel

from barbwatch.pipeline.bundle import SYSTEM_FORMAT_VERSION, Found, fingerprint, read_checked
from barbwatch.pipeline.engines import Device, best_device
from barbwatch.pipeline.engines.cpu_quota import usable_cores
from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.pending import Pending
from barbwatch.pipeline.systems.assembly import load_system
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.specs import Model
from barbwatch.pipeline.systems.task import UNKNOWN_KIND, Task, read_words, targets_of

_PLAIN_POSTS = [Passage("oh good"), Passage("Wonderful, another meeting.", "See you at nine")]


class SystemManifest(BaseModel, frozen=True, extra="forbid"):
    format_version: int = SYSTEM_FORMAT_VERSION
    name: str
    languages: tuple[str, ...]
    held_out_folds: tuple[int, ...]
    corpora: tuple[str, ...]
    """Those whose test rows `evaluate` scores."""
    task: Task
    model: Model
    sha256: dict[str, str]


class SystemMember:
    def __init__(
        self, found: Found, device: Device, threads: int | None, observer: Observer
    ) -> None:
        manifest = found.manifest(SystemManifest)
        for name, sha256 in manifest.sha256.items():
            read_checked(found.folder / name, sha256)
        self._on_gpu = (best_device() if device == "auto" else device) == "cuda"
        if self._on_gpu and not torch.cuda.is_available():
            raise BadBundle("torch finds no CUDA device: check the driver, or use --device cpu")
        torch.set_num_threads(threads or usable_cores())
        self.identity = f"{manifest.name}@{fingerprint(manifest.model_dump())}"
        self.languages = manifest.languages
        self.engine_name = "torch-float32"
        signal = "groups" if manifest.task.groups else str(manifest.task.signal)
        self.signals = frozenset([] if manifest.task.kind == "spans" else [signal])
        self._task = manifest.task
        self._observer = observer
        self._runtime = Runtime("cuda" if self._on_gpu else "cpu", found.folder)
        self._system = load_system(manifest.model, manifest.task, self._runtime, found.folder)

    def start(self, posts: Sequence[Passage]) -> Pending[list[Reading | None]]:
        """The work is done in `result`, on the caller's thread."""

        def finish() -> list[Reading | None]:
            worded = [p for p in dict.fromkeys(posts) if read_words(p.text).can_be_target.any()]
            readings = dict(zip(worded, self._read(worded), strict=True)) if worded else {}
            return [readings.get(post) for post in posts]

        return Pending([], finish)

    def _read(self, posts: Sequence[Passage]) -> list[Reading]:
        with self._observer.timed("encode"), self._runtime.fresh_memory():
            prediction = self._system.predict(posts)
        task, rows = self._task, prediction.posts.round(3).tolist()
        if task.kind == "spans":
            found = zip(rows, targets_of(posts, prediction), strict=True)
            return [Reading(inside, targets, UNKNOWN_KIND, {}, {}) for (inside,), targets in found]
        if task.groups:
            groups = [dict(zip(task.groups, row, strict=True)) for row in rows]
            return [Reading(None, [], UNKNOWN_KIND, {}, each) for each in groups]
        return [Reading(None, [], UNKNOWN_KIND, {str(task.signal): score}, {}) for (score,) in rows]

    def check(self) -> None:
        self._read(_PLAIN_POSTS)

    warm_up = check

    def gpu_memory(self) -> int:
        return torch.cuda.memory_reserved() if self._on_gpu else 0
