"""What the parts of a system share: the device, the frozen embedders, and their results."""

import hashlib
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor

from barbwatch.pipeline.bundle import SYSTEM_EMBEDDERS
from barbwatch.pipeline.systems.cleaning import clean
from barbwatch.pipeline.systems.embedders import Embedder, EncoderEmbedder, TableEmbedder
from barbwatch.pipeline.systems.linguistic import chosen_features, every_feature
from barbwatch.pipeline.systems.specs import Embedding, Linguistic
from barbwatch.pipeline.systems.task import read_words

Key = TypeVar("Key", bound=Hashable)


class Runtime:
    """Serving takes embedders from the `bundle`; training takes them from where recipes say."""

    def __init__(self, device: str, bundle: Path | None = None) -> None:
        self.device = device
        self.embedding_seconds = 0.0
        self._bundle = bundle
        # Rounding would make a served score depend on its batch. Emulated bfloat16 is slow.
        self._bfloat16 = bundle is None and (
            device == "cuda" or torch.cpu._is_avx512_bf16_supported()
        )
        self._embedders: dict[str, Embedder] = {}
        self._memory: dict[Hashable, dict[Any, Tensor]] = {}

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device, torch.bfloat16, enabled=self._bfloat16)

    def remembered(
        self, owner: Hashable, keys: Sequence[Key], embed: Callable[[list[Key]], Iterable[Tensor]]
    ) -> list[Tensor]:
        """A gate and its extractor, or ten splits of a corpus, encode each post once."""
        memory = self._memory.setdefault(owner, {})
        if new := [key for key in dict.fromkeys(keys) if key not in memory]:
            began = time.process_time()
            memory.update(zip(new, embed(new), strict=True))
            self.embedding_seconds += time.process_time() - began
        return [memory[key] for key in keys]

    @contextmanager
    def fresh_memory(self) -> Iterator[None]:
        """Inside, nothing earlier is remembered; after it, nothing from inside."""
        earlier, self._memory = self._memory, {}
        try:
            yield
        finally:
            self._memory = earlier

    def words(self, spec: Embedding, texts: Sequence[str]) -> list[Tensor]:
        """For each text, a row for each of its `read_words`."""

        def embed(new: list[str]) -> Iterator[Tensor]:
            posts = [read_words(clean(text) if spec.clean else text).spellings for text in new]
            with self.autocast():
                by_source = [embedder(posts) for embedder in self._sources(spec).values()]
            return (torch.cat(vectors, dim=1) for vectors in zip(*by_source, strict=True))

        return self.remembered(spec, texts, embed)

    def means(self, spec: Embedding, texts: Sequence[str]) -> Tensor:
        return torch.stack([vectors.mean(dim=0) for vectors in self.words(spec, texts)])

    def linguistic(self, spec: Linguistic, texts: Sequence[str]) -> Tensor:
        """A row for each text, and a column for each of `chosen_features`."""
        rows = self.remembered(
            spec.language,
            texts,
            lambda new: (torch.from_numpy(every_feature(spec.language, text)) for text in new),
        )
        return torch.stack(rows)[:, list(chosen_features(spec).values())].float()

    def width(self, spec: Embedding) -> int:
        return self.means(spec, [""]).shape[1]

    def save(self, specs: Iterable[Embedding], bundle: Path) -> None:
        """Copy the embedders into a bundle, each once, so that it serves with nothing else."""
        sources = {name: each for spec in specs for name, each in self._sources(spec).items()}
        for name, embedder in sources.items():
            embedder.save(bundle / SYSTEM_EMBEDDERS / name)

    def _sources(self, spec: Embedding) -> dict[str, Embedder]:
        names = []
        if spec.encoder:
            names.append(name := _digest(spec.encoder, spec.layers))
            if name not in self._embedders:
                source = self._bundle / SYSTEM_EMBEDDERS / name if self._bundle else spec.encoder
                self._embedders[name] = EncoderEmbedder(source, spec.layers, self.device)
        if spec.vectors:
            names.append(name := _digest(spec.vectors, spec.vocabulary))
            if name not in self._embedders:
                self._embedders[name] = (
                    TableEmbedder.load(self._bundle / SYSTEM_EMBEDDERS / name)
                    if self._bundle
                    else TableEmbedder.read(Path(spec.vectors), spec.vocabulary)
                )
        return {name: self._embedders[name] for name in names}


def _digest(source: str, size: int | None) -> str:
    return hashlib.sha256(f"{source} {size}".encode()).hexdigest()[:12]
