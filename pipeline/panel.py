"""The models that read a post together: the first finds targets, and the others add signals."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from barbwatch.pipeline.bundle import Bundle, Manifest, find_bundle
from barbwatch.pipeline.cache import Cache, MemoryCache
from barbwatch.pipeline.engines import Device, open_engine
from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.pending import Pending
from barbwatch.pipeline.reader import Reader

Readings = list[Reading | None]


class Member(Protocol):
    """A bundle of either format, ready to read. Use it from one thread at a time."""

    identity: str
    languages: tuple[str, ...]
    engine_name: str
    signals: frozenset[str]
    """The names that it puts in an annotation's `signals`."""

    def start(self, posts: Sequence[Passage]) -> Pending[Readings]:
        """A text without words gets None."""

    def warm_up(self) -> None:
        """Pay now for what the first posts would wait for."""

    def check(self) -> None:
        """Raises if the model fails on plain posts."""

    def gpu_memory(self) -> int: ...


class EncoderMember:
    def __init__(self, reader: Reader) -> None:
        manifest = reader.bundle.manifest
        self.identity = reader.bundle.identity
        self.languages = manifest.languages
        self.engine_name = reader.engine.name
        self.signals = frozenset(
            (*manifest.outputs.signals, *["groups"] * bool(manifest.outputs.groups))
        )
        self._reader = reader

    def start(self, posts: Sequence[Passage]) -> Pending[Readings]:
        return self._reader.start([post.text for post in posts], [post.context for post in posts])

    def warm_up(self) -> None:
        self._reader.engine.warm_up()

    def check(self) -> None:
        self._reader.check()

    def gpu_memory(self) -> int:
        return self._reader.engine.gpu_memory()


class Panel:
    def __init__(self, members: Sequence[Member]) -> None:
        self._members = members
        self.identity = "+".join(member.identity for member in members)
        self.languages = members[0].languages
        self.engine_name = "+".join(dict.fromkeys(member.engine_name for member in members))
        self.signals = frozenset(name for member in members for name in member.signals)
        for member in members[1:]:
            if not member.signals:
                raise BadBundle(f"{member.identity} gives no signals: serve it with --model")

    def read(self, posts: Sequence[Passage]) -> Readings:
        return self.start(posts).result()

    def start(self, posts: Sequence[Passage]) -> Pending[Readings]:
        pending = self._members[0].start(posts)
        for member in self._members[1:]:
            pending = _with_signals(pending, member, posts)
        return pending

    def warm_up(self) -> None:
        for member in self._members:
            member.warm_up()

    def check(self) -> None:
        for member in self._members:
            member.check()

    def gpu_memory(self) -> int:
        # Each reports the whole process's.
        return max(member.gpu_memory() for member in self._members)


def _with_signals(
    pending: Pending[Readings], member: Member, posts: Sequence[Passage]
) -> Pending[Readings]:
    """The member's signals replace those of the same name, on posts in its languages."""
    chosen = [i for i, post in enumerate(posts) if post.language in (None, *member.languages)]
    added = member.start([posts[index] for index in chosen])

    def finish() -> Readings:
        readings = pending.result()
        for index, theirs in zip(chosen, added.result(), strict=True):
            if (ours := readings[index]) and theirs:
                signals, groups = ours.signals | theirs.signals, theirs.groups or ours.groups
                readings[index] = ours._replace(signals=signals, groups=groups)
        return readings

    return Pending([*pending.futures, *added.futures], finish)


def open_panel(
    models: Sequence[str | Path | None],
    device: Device = "auto",
    threads: int | None = None,
    cache: Cache | None = None,
    observer: Observer | None = None,
) -> Panel:
    members: list[Member] = []
    for found in map(find_bundle, models):
        if not found.is_system:
            bundle = Bundle(found.folder, found.manifest(Manifest))
            engine = open_engine(bundle, device, threads)
            members.append(EncoderMember(Reader(bundle, engine, cache or MemoryCache(), observer)))
        elif all(map(find_spec, ("torch", "transformers", "sklearn", "skops"))):
            from barbwatch.pipeline.systems.system_bundle import SystemMember

            members.append(SystemMember(found, device, threads, observer or Observer()))
        else:
            raise BadBundle(f"{found.folder} needs the `train` extra, as in pip install '.[train]'")
    return Panel(members)
