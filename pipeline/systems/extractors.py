"""TD-LSTM, TC-LSTM and RAM. Each scores every word of a batch of posts in one pass."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems.neural import BothWays, Item, Neural, padded
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.specs import Extractor
from barbwatch.pipeline.systems.task import Prediction, from_word_scores

_HOPS = 3


class TargetConnectedLstm(nn.Module):
    """For each candidate, an LSTM that reads up to it with the candidate joined to every input.

    All candidates advance together, and each drops out once it has read itself. An input's two
    halves are multiplied once a word rather than once a pair.
    """

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.word = nn.Linear(width, 4 * hidden)
        self.candidate = nn.Linear(width, 4 * hidden, bias=False)
        self.state = nn.Linear(hidden, 4 * hidden, bias=False)

    def forward(self, words: Tensor) -> tuple[Tensor]:
        candidates = self.candidate(words)
        state = cell = words.new_zeros(*words.shape[:2], self.state.in_features)
        finished = []
        for word in self.word(words).unbind(dim=1):
            gates = self.state(state) + candidates + word[:, None]
            admit, keep, new, show = gates.chunk(4, dim=2)
            cell = keep.sigmoid() * cell + admit.sigmoid() * new.tanh()
            state = show.sigmoid() * cell.tanh()
            finished.append(state[:, 0])
            state, cell, candidates = state[:, 1:], cell[:, 1:], candidates[:, 1:]
        return (torch.stack(finished, dim=1),)


class RecurrentAttention(nn.Module):
    """RAM: a BiLSTM's memory, weighted by distance from the candidate, and read in GRU hops."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.memory = BothWays(lambda: nn.LSTM(width, hidden, batch_first=True))
        self.candidate = nn.Linear(width, 2 * hidden)
        self.query = nn.Linear(2 * hidden, 2 * hidden + 1)
        self.hop = nn.GRUCell(2 * hidden + 1, 2 * hidden)

    def forward(self, words: Tensor, mask: Tensor) -> Tensor:
        memory = self.memory(words, mask)
        steps = torch.arange(words.shape[1], device=words.device)
        # By post, candidate and word. The weighted memories themselves are never built.
        offset = (steps - steps[:, None]) / mask.sum(dim=1)[:, None, None]
        nearness = 1 - offset.abs()
        episode: Tensor = self.candidate(words).tanh()
        for _ in range(_HOPS):
            query = self.query(episode)
            match = query[..., :-1] @ memory.mT * nearness + query[..., -1:] * offset
            attention = match.masked_fill(~mask[:, None], -torch.inf).softmax(dim=2)
            read = ((attention * nearness) @ memory, (attention * offset).sum(2, keepdim=True))
            hopped = self.hop(torch.cat(read, dim=2).flatten(0, 1), episode.flatten(0, 1))
            episode = hopped.view_as(episode)
        return episode


class ExtractorSystem(Neural):
    def __init__(self, spec: Extractor, runtime: Runtime) -> None:
        super().__init__()
        self.spec = spec
        self._runtime = runtime
        width, hidden = spec.dense, spec.hidden
        self.narrow = nn.Sequential(
            nn.Linear(runtime.width(spec.embedding), width), nn.Dropout(spec.dropout)
        )
        self.reader: nn.Module
        if spec.kind == "ram":
            self.reader = RecurrentAttention(width, hidden)
        elif spec.kind == "tc-lstm":
            self.reader = BothWays(lambda: TargetConnectedLstm(width, hidden))
        else:
            # TD-LSTM's runs up to each candidate are all prefixes of one run over the post.
            self.reader = BothWays(lambda: nn.LSTM(width, hidden, batch_first=True))
        self.head = nn.Sequential(
            nn.Linear(2 * hidden, width), nn.ReLU(), nn.Dropout(spec.dropout), nn.Linear(width, 1)
        )

    def prepare(self, posts: Sequence[Passage]) -> list[Item]:
        texts = [post.text for post in posts]
        return [(words,) for words in self._runtime.words(self.spec.embedding, texts)]

    def forward(self, items: Sequence[Item]) -> Sequence[Tensor]:
        words, mask = padded([words for (words,) in items], self._runtime.device)
        logits: Tensor = self.head(self.reader(self.narrow(words), mask)[mask])[:, 0]
        return logits.split_with_sizes(mask.sum(dim=1).tolist())

    def answer(self, posts: Sequence[Passage], items: Sequence[Item]) -> Prediction:
        logits = self.in_batches(self, items)
        return from_word_scores(posts, [each.double().sigmoid().numpy() for each in logits])
