"""A network with its tokenizer: its predictions on examples, and their loss."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from barbwatch.pipeline.bundle import Bundle
from barbwatch.pipeline.engines.torch_engine import load_network
from barbwatch.pipeline.network import Network
from barbwatch.pipeline.outputs import DECISION, KIND_COLUMNS, SIGNAL_COLUMNS
from barbwatch.pipeline.windows import WindowMaker, ranges, starts_of
from barbwatch.training.examples import Example

# The words are the main job, and the mean loss of a word is small beside a post's.
_WORD_LOSS_WEIGHT = 4.0
_KIND_LOSS_WEIGHT = 0.7
_BATCHES_SORTED_TOGETHER = 40
_PROBE_POSTS = 2000


class Prediction(NamedTuple):
    """Rows for each post and for each word. A post's logits are its windows' highest."""

    posts: Tensor
    words: Tensor
    word_states: Tensor
    first_windows: Tensor
    """The embedding of each post's opening."""


class _Probe(nn.Module):
    """Reads a teacher's hidden states off a student's. Only training has it."""

    mean: Tensor
    spread: Tensor

    def __init__(self, size: int, sample: Tensor) -> None:
        super().__init__()
        self.linear = nn.Linear(size, sample.shape[1])
        nn.init.zeros_(self.linear.weight)
        # A few of a transformer's dimensions dwarf the rest, unless each is standardised.
        self.register_buffer("mean", sample.mean(dim=0))
        self.register_buffer("spread", sample.std(dim=0, correction=0).clamp(min=1e-3))

    def forward(self, ours: Tensor, theirs: Tensor) -> Tensor:
        """The mean squared error of each word, summed."""
        wanted = (theirs - self.mean) / self.spread
        return functional.mse_loss(self.linear(ours), wanted) * len(ours)


class Learner:
    def __init__(self, tokenizer: Tokenizer, network: Network, whole_words: bool) -> None:
        self.tokenizer = tokenizer
        self.whole_words = whole_words
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.network = network.to(self.device)
        self.network.token_table.sparse = True
        self._probes = nn.ModuleDict()
        self.modules = nn.ModuleList([self.network, self._probes])
        """All that learns."""
        self.make_windows = WindowMaker(tokenizer, whole_words)
        # Emulated bfloat16 is slower than float32.
        self.has_bfloat16 = self.device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()

    @classmethod
    def from_bundle(cls, bundle: Bundle) -> "Learner":
        return cls(bundle.tokenizer(), load_network(bundle), bundle.manifest.whole_words)

    def set_learning(self, learning: bool) -> None:
        self.modules.train(learning)
        # On a CPU, fused attention's backward pass on short rows takes a third of each step.
        plain = learning and self.device.type == "cpu"
        self.network.transformer.set_attn_implementation("eager" if plain else "sdpa")

    def prepare_to_imitate(self, examples: Sequence[Example]) -> None:
        """Add a probe for each teacher of these examples that has none yet."""
        for name, indices in _by_teacher(examples).items():
            if name not in self._probes:
                sample = _teacher_states(examples, indices[:: 1 + len(indices) // _PROBE_POSTS])
                size = self.network.transformer.config.hidden_size
                self._probes[name] = _Probe(size, torch.from_numpy(sample).float()).to(self.device)

    def batches(
        self, examples: Sequence[Example], size: int, shuffle: random.Random
    ) -> list[list[int]]:
        windows = self.make_windows([example.text for example in examples])
        lengths = np.add.reduceat(windows.lengths, starts_of(windows.windows_per_post))
        return shuffled_batches(lengths.tolist(), size, shuffle)

    def predict(self, examples: Sequence[Example]) -> Prediction:
        windows = self.make_windows([example.text for example in examples])
        every = np.arange(len(windows.lengths))
        ids = self._tensor(windows.padded(every, int(windows.lengths.max())))
        with self._autocast():
            vectors, mask = self.network.look_up(ids, self._tensor(windows.lengths))
            hidden = self.network.hidden_states(vectors, mask)
            window_vectors, token_vectors = self.network.project(hidden, mask)
        owned = self._tensor(windows.owned_words(every)[0]), self._tensor(windows.word_position)
        by_post = self.network.window_head(window_vectors.float())
        return Prediction(
            torch.stack(
                [each.amax(0) for each in by_post.split(windows.windows_per_post.tolist())]
            ),
            self.network.word_head(token_vectors[owned].float()),
            hidden[owned],
            window_vectors[self._tensor(starts_of(windows.windows_per_post))],
        )

    def loss(self, examples: Sequence[Example], imitation: float | None) -> Tensor:
        posts, words, states, _ = self.predict(examples)
        post_labels = self._tensor(np.stack([example.post for example in examples]))
        word_labels = self._tensor(np.concatenate([example.words for example in examples]))
        gate_weights = self._tensor(np.array([each.gate_weight for each in examples], np.float32))
        least = self._tensor(np.array([each.kind_weight for each in examples], np.float32))
        word_counts = self._tensor(np.array([len(example.words) for example in examples]))
        # The extractor only ever sees INSIDE posts, and a kind matters only where it is reported.
        inside = post_labels[:, DECISION].nan_to_num(1.0)
        word_weights = (inside / word_counts).repeat_interleave(word_counts)
        target_weights = word_labels[:, DECISION].nan_to_num() * word_weights.sqrt()
        total = (
            _yes_no_loss(posts[:, DECISION], post_labels[:, DECISION]) @ gate_weights
            + _yes_no_loss(posts[:, SIGNAL_COLUMNS], post_labels[:, SIGNAL_COLUMNS]).sum()
            + _yes_no_loss(words[:, DECISION], word_labels[:, DECISION])
            @ (word_weights * _WORD_LOSS_WEIGHT)
            + _kind_loss(posts, post_labels) @ ((1 - inside).maximum(least) * _KIND_LOSS_WEIGHT)
            + _kind_loss(words, word_labels) @ (target_weights * _KIND_LOSS_WEIGHT)
        )
        loss = total / len(examples)
        if imitation:
            counts = np.array([len(example.words) for example in examples])
            for name, indices in _by_teacher(examples).items():
                ours = states[self._tensor(ranges(starts_of(counts)[indices], counts[indices]))]
                theirs = self._tensor(_teacher_states(examples, indices))
                with self._autocast():
                    loss += imitation * self._probes[name](ours, theirs) / len(states)
        return loss

    def _autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.has_bfloat16)

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.device)


def _by_teacher(examples: Sequence[Example]) -> dict[str, list[int]]:
    indices: dict[str, list[int]] = {}
    for index, example in enumerate(examples):
        if example.imitates:
            indices.setdefault(example.imitates[0], []).append(index)
    return indices


def _teacher_states(examples: Sequence[Example], indices: Sequence[int]) -> np.ndarray:
    return np.concatenate([taught[1] for index in indices if (taught := examples[index].imitates)])


def shuffled_batches(lengths: Sequence[int], size: int, shuffle: random.Random) -> list[list[int]]:
    """Indices in batches of like length, so that little time goes on padding."""
    order = shuffle.sample(range(len(lengths)), len(lengths))
    batches = []
    for first in range(0, len(order), size * _BATCHES_SORTED_TOGETHER):
        group = order[first : first + size * _BATCHES_SORTED_TOGETHER]
        group.sort(key=lengths.__getitem__)
        batches += [group[start : start + size] for start in range(0, len(group), size)]
    return shuffle.sample(batches, len(batches))


def probabilities(logits: Tensor) -> Tensor:
    """Either head's output, in the form of an example's labels."""
    result = logits.sigmoid()
    result[:, KIND_COLUMNS] = logits[:, KIND_COLUMNS].softmax(dim=1)
    return result


def _yes_no_loss(logits: Tensor, labels: Tensor) -> Tensor:
    loss = functional.binary_cross_entropy_with_logits(
        logits, labels.nan_to_num(), reduction="none"
    )
    return loss * ~labels.isnan()


def _kind_loss(logits: Tensor, labels: Tensor) -> Tensor:
    return functional.cross_entropy(
        logits[:, KIND_COLUMNS], labels[:, KIND_COLUMNS].nan_to_num(), reduction="none"
    )
