"""A network with its tokenizer: its predictions on examples, and their loss."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from barbwatch.pipeline.bundle import Bundle
from barbwatch.pipeline.engines.torch_engine import load_network
from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.network import Network
from barbwatch.pipeline.outputs import DECISION, KIND_COLUMNS, SIGNAL_COLUMNS, Outputs
from barbwatch.pipeline.windows import WindowMaker, starts_of
from barbwatch.training.examples import Example
from barbwatch.training.recipe import Model

# The words are the main job, and the mean loss of a word is small beside a post's.
_WORD_LOSS_WEIGHT = 4.0
_KIND_LOSS_WEIGHT = 0.5
_BATCHES_SORTED_TOGETHER = 40


class Prediction(NamedTuple):
    """Rows for each post and for each word. A post's logits are its windows' highest."""

    posts: Tensor
    words: Tensor
    post_embeddings: Tensor
    word_embeddings: Tensor


class Learner:
    def __init__(self, tokenizer: Tokenizer, network: Network) -> None:
        self.tokenizer = tokenizer
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.network = network.to(self.device)
        self.make_windows = WindowMaker(tokenizer)
        # Emulated bfloat16 is slower than float32.
        self._bfloat16 = self.device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()

    @classmethod
    def from_bundle(cls, bundle: Bundle) -> "Learner":
        return cls(bundle.tokenizer(), load_network(bundle))

    @classmethod
    def pretrained(cls, model: Model, outputs: Outputs) -> "Learner":
        try:
            tokenizer = AutoTokenizer.from_pretrained(model.encoder).backend_tokenizer
            transformer = AutoModel.from_pretrained(
                model.encoder,
                add_pooling_layer=False,
                hidden_dropout_prob=model.dropout,
                attention_probs_dropout_prob=0.0,  # any other value rules out fused attention
            )
        except OSError as error:
            raise BadBundle(f"cannot load the encoder {model.encoder}: {error}") from error
        if model.layers is not None:
            layers = transformer.encoder.layer
            transformer.encoder.layer = nn.ModuleList(layers[index] for index in model.layers)
            transformer.config.num_hidden_layers = len(model.layers)
        return cls(tokenizer, Network(transformer, outputs))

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
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self._bfloat16):
            window_vectors, token_vectors = self.network(ids, self._tensor(windows.lengths))
        rows, _ = windows.owned_words(every)
        word_vectors = token_vectors[self._tensor(rows), self._tensor(windows.word_position)]
        by_post = window_vectors.float().split(windows.windows_per_post.tolist())
        logits = self.network.window_head(window_vectors.float()).split(list(map(len, by_post)))
        return Prediction(
            torch.stack([post.amax(dim=0) for post in logits]),
            self.network.word_head(word_vectors.float()),
            torch.stack([post.mean(dim=0) for post in by_post]),
            word_vectors.float(),
        )

    def loss(self, examples: Sequence[Example], imitation: float | None) -> Tensor:
        posts, words, *embeddings = self.predict(examples)
        post_labels = self._tensor(np.stack([example.post for example in examples]))
        word_labels = self._tensor(np.concatenate([example.words for example in examples]))
        gate_weights = self._tensor(np.array([each.gate_weight for each in examples], np.float32))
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
            + _kind_loss(posts, post_labels) @ ((1 - inside) * _KIND_LOSS_WEIGHT)
            + _kind_loss(words, word_labels) @ (target_weights * _KIND_LOSS_WEIGHT)
        )
        loss = total / len(examples)
        taught = [each.teacher_embeddings for each in examples if each.teacher_embeddings]
        if imitation and taught:
            for ours, theirs in zip(embeddings, zip(*taught, strict=True), strict=True):
                loss += imitation * functional.mse_loss(ours, self._tensor(np.vstack(theirs)))
        return loss

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.device)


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
