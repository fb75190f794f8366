"""One network over any of the sets of features."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

import torch
from torch import Tensor, nn

from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems.branches import (
    Branch,
    LinguisticBranch,
    SentenceBranch,
    VectorBranch,
    WordBranch,
)
from barbwatch.pipeline.systems.neural import Item, Neural
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.specs import Network
from barbwatch.pipeline.systems.task import System
from barbwatch.pipeline.systems.transformer import TransformerSystem


class NetworkSystem(Neural):
    def __init__(
        self, spec: Network, columns: int, runtime: Runtime, parts: Sequence[System]
    ) -> None:
        super().__init__()
        self.spec = spec.model_copy(update={"tuned": parts[0].spec}) if parts else spec
        self.parts = tuple(parts)
        self.branches = list(_branches(spec, runtime, parts))
        self.learning_branches = nn.ModuleList(self.branches)
        widths = [sum(branch.width for branch in self.branches), *spec.dense, columns]
        self.head = nn.Sequential()
        for inputs, outputs in pairwise(widths):
            self.head.extend([nn.Dropout(spec.dropout), nn.Linear(inputs, outputs), nn.ReLU()])
        del self.head[-1]

    def prepare(self, posts: Sequence[Passage]) -> list[Item]:
        inputs = [each for branch in self.branches for each in branch.prepare(posts)]
        return list(zip(*inputs, strict=True))

    def forward(self, items: Sequence[Item]) -> Sequence[Tensor]:
        inputs = zip(*items, strict=True)
        vectors = [branch(*islice(inputs, branch.inputs)) for branch in self.branches]
        return list(self.head(torch.cat(vectors, dim=1)))


def _branches(spec: Network, runtime: Runtime, parts: Sequence[System]) -> Iterator[Branch]:
    if spec.linguistic:
        yield LinguisticBranch(spec.linguistic, runtime)
    if mean := spec.mean:
        yield VectorBranch(
            runtime.width(mean), lambda posts: runtime.means(mean, [post.text for post in posts])
        )
    if spec.words:
        yield WordBranch(spec.words, runtime)
    if spec.sentences:
        yield SentenceBranch(spec.sentences, runtime)
    if spec.tuned:
        [tuned] = parts
        assert isinstance(tuned, TransformerSystem)
        yield VectorBranch(tuned.head.in_features, lambda posts: torch.stack(tuned.embed(posts)))
