"""The sets of features that a network can join. Each turns a post into one vector."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems import linguistic
from barbwatch.pipeline.systems.neural import BothWays, Item, padded
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.specs import Linguistic, SentenceLayer, WordLayer

_MAX_SENTENCES = 10


class Branch(nn.Module, ABC):
    width: int
    inputs = 1

    @abstractmethod
    def prepare(self, posts: Sequence[Passage]) -> list[Sequence[Tensor]]:
        """For each of its inputs, a sequence for each post."""


class VectorBranch(Branch):
    """Fixed features. Training sets their offsets and scales; a scale of 0 drops one."""

    offset: Tensor
    scale: Tensor

    def __init__(self, width: int, embed: Callable[[Sequence[Passage]], Tensor]) -> None:
        super().__init__()
        self.width = width
        self.embed = embed
        self.register_buffer("offset", torch.zeros(width))
        self.register_buffer("scale", torch.ones(width))

    def prepare(self, posts: Sequence[Passage]) -> list[Sequence[Tensor]]:
        return [self.embed(posts).split(1)]

    def forward(self, vectors: Item) -> Tensor:
        return (torch.cat(vectors).to(self.scale.device) - self.offset) * self.scale


class LinguisticBranch(VectorBranch):
    def __init__(self, spec: Linguistic, runtime: Runtime) -> None:
        super().__init__(
            len(linguistic.chosen_features(spec)),
            lambda posts: runtime.linguistic(spec, [post.text for post in posts]),
        )
        self.spec = spec


class WordBranch(Branch):
    """A CNN, BiLSTM or BiGRU over word vectors, and each unit's highest value."""

    def __init__(self, spec: WordLayer, runtime: Runtime) -> None:
        super().__init__()
        self._spec, self._runtime = spec, runtime
        self.width = 2 * spec.size
        width = runtime.width(spec.embedding)
        self.layer: nn.Module
        if spec.layer == "cnn":
            self.layer = nn.Conv1d(width, self.width, kernel_size=3, padding=1)
        else:
            recurrent = nn.LSTM if spec.layer == "bilstm" else nn.GRU
            self.layer = BothWays(lambda: recurrent(width, spec.size, batch_first=True))

    def prepare(self, posts: Sequence[Passage]) -> list[Sequence[Tensor]]:
        return [self._runtime.words(self._spec.embedding, [post.text for post in posts])]

    def forward(self, sequences: Item) -> Tensor:
        words, mask = padded(sequences, self._runtime.device)
        is_cnn = self._spec.layer == "cnn"
        states: Tensor = self.layer(words.mT).mT.relu() if is_cnn else self.layer(words, mask)
        return states.masked_fill(~mask[:, :, None], -torch.inf).amax(dim=1)


class _SentenceAttention(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.score = nn.Sequential(nn.Linear(size, size), nn.Tanh(), nn.Linear(size, 1, bias=False))

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        scores: Tensor = self.score(states).masked_fill(~mask[:, :, None], -torch.inf)
        return (scores.softmax(dim=1) * states).sum(dim=1)


class SentenceBranch(Branch):
    """LSTMs over sentences, each the mean of its words' vectors.

    `plain` reads the reply. `conditional` starts it from the state in which the context ended.
    `attention` weighs the sentences of each side, and joins the two.
    """

    def __init__(self, spec: SentenceLayer, runtime: Runtime) -> None:
        super().__init__()
        self._spec, self._runtime = spec, runtime
        self.inputs = 1 if spec.layer == "plain" else 2
        attends = spec.layer == "attention"
        self.width = spec.size * (2 if attends else 1)
        width = runtime.width(spec.embedding)
        self.lstms = nn.ModuleList(
            nn.LSTM(width, spec.size, batch_first=True) for _ in range(self.inputs)
        )
        self.attention = nn.ModuleList(_SentenceAttention(spec.size) for _ in range(2 * attends))

    def prepare(self, posts: Sequence[Passage]) -> list[Sequence[Tensor]]:
        sides = [[post.context for post in posts], [post.text for post in posts]]
        return [self._sentences(texts) for texts in sides[-self.inputs :]]

    def _sentences(self, texts: list[str]) -> Sequence[Tensor]:
        split = [linguistic.sentences(text)[:_MAX_SENTENCES] for text in texts]
        means = self._runtime.means(self._spec.embedding, [each for post in split for each in post])
        return means.split_with_sizes(list(map(len, split)))

    def forward(self, *sides: Item) -> Tensor:
        batches = [padded(side, self._runtime.device) for side in sides]
        if self.attention:
            layers = zip(self.lstms, self.attention, batches, strict=True)
            read = [attend(lstm(batch)[0], mask) for lstm, attend, (batch, mask) in layers]
            return torch.cat(read, dim=1)
        state = None
        for lstm, (batch, mask) in zip(self.lstms, batches, strict=True):
            packed = nn.utils.rnn.pack_padded_sequence(
                batch, mask.sum(dim=1).cpu(), batch_first=True, enforce_sorted=False
            )
            _, state = lstm(packed, state)
            last: Tensor = state[0][0]
        return last
