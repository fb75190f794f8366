"""What the torch systems have in common, so that one loop trains them all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from barbwatch.pipeline.batching import by_length
from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems.embedders import BATCH_TOKENS
from barbwatch.pipeline.systems.task import Prediction, System

# One post, ready for a network: sequences, and vectors as sequences of one.
Item = tuple[Tensor, ...]

_WEIGHTS = "weights.safetensors"


class Neural(nn.Module, ABC):
    parts: Sequence[System] = ()

    @abstractmethod
    def prepare(self, posts: Sequence[Passage]) -> list[Item]:
        """The work that learning does not change."""

    @abstractmethod
    def forward(self, items: Sequence[Item]) -> Sequence[Tensor]:
        """For each post, a logit for each column of the task, or for each word."""

    def answer(self, posts: Sequence[Passage], items: Sequence[Item]) -> Prediction:
        return Prediction(torch.stack(self.in_batches(self, items)).double().sigmoid().numpy())

    def predict(self, posts: Sequence[Passage]) -> Prediction:
        return self.answer(posts, self.prepare(posts))

    @torch.no_grad()
    def in_batches(
        self, run: Callable[[list[Item]], Sequence[Tensor]], items: Sequence[Item]
    ) -> list[Tensor]:
        self.eval()
        results: dict[int, Tensor] = {}
        for chosen, _ in by_length(np.array(list(map(length, items))), BATCH_TOKENS):
            rows = run([items[index] for index in chosen])
            results.update(zip(chosen.tolist(), rows, strict=True))
        return [results[index].cpu() for index in range(len(items))]

    def own_weights(self) -> nn.Module:
        return self

    def save(self, folder: Path) -> None:
        save_file(self.own_weights().state_dict(), folder / _WEIGHTS)

    def load(self, folder: Path) -> None:
        self.own_weights().load_state_dict(load_file(folder / _WEIGHTS))


def length(item: Item) -> int:
    return sum(map(len, item))


def padded(sequences: Sequence[Tensor], device: str) -> tuple[Tensor, Tensor]:
    """A batch of vectors, each brought to unit variance whatever its source, and their mask."""
    batch = pad_sequence(list(sequences), batch_first=True).to(device)
    lengths = torch.tensor([len(each) for each in sequences], device=device)
    mask = torch.arange(batch.shape[1], device=device) < lengths[:, None]
    return functional.layer_norm(batch, batch.shape[-1:]), mask


def reversed_within(batch: Tensor, mask: Tensor) -> Tensor:
    """Each sequence backwards, with its padding still at the end. Twice is a round trip."""
    steps = torch.arange(batch.shape[1], device=batch.device)
    order = torch.where(mask, mask.sum(dim=1, keepdim=True) - 1 - steps, steps)
    return batch.gather(1, order[:, :, None].expand_as(batch))


class BothWays(nn.Module):
    """Two one-way readers, so that padding is read last. Packed sequences are slower on a CPU."""

    def __init__(self, make: Callable[[], nn.Module]) -> None:
        super().__init__()
        self.rightwards, self.leftwards = make(), make()

    def forward(self, batch: Tensor, mask: Tensor) -> Tensor:
        leftwards = self.leftwards(reversed_within(batch, mask))[0]
        return torch.cat((self.rightwards(batch)[0], reversed_within(leftwards, mask)), dim=2)
