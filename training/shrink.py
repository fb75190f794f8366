"""Cuts layers, attention heads and feed-forward units out of a network, for speed."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from barbwatch.pipeline.errors import BadFile
from barbwatch.training.examples import Example
from barbwatch.training.learner import Learner
from barbwatch.training.recipe import Shape, Stage

_BATCHES_TO_JUDGE_BY = 200
_POSTS_JUDGED_TOGETHER = 16


class _Part(NamedTuple):
    """Heads or units, each `size` columns wide, with the layers that make them and read them."""

    makers: list[nn.Linear]
    reader: nn.Linear
    size: int
    kept: int

    def keep_best(self, scores: Tensor) -> None:
        best = scores.topk(min(self.kept, len(scores))).indices.sort().values
        columns = torch.arange(len(scores) * self.size).view(-1, self.size)[best.cpu()].flatten()
        for maker in self.makers:
            maker.weight = nn.Parameter(maker.weight[columns])
            maker.bias = nn.Parameter(maker.bias[columns])
        self.reader.weight = nn.Parameter(self.reader.weight[:, columns])


def keep_layers(transformer: Any, kept: Sequence[int]) -> None:
    layers = transformer.encoder.layer
    if not kept or not set(kept) <= set(range(len(layers))):
        raise BadFile(f"cannot keep the layers {kept}: the encoder has 0 to {len(layers) - 1}")
    transformer.encoder.layer = nn.ModuleList(layers[index] for index in kept)
    transformer.config.num_hidden_layers = len(kept)


def shrink(learner: Learner, shape: Shape, examples: Sequence[Example], stage: Stage) -> None:
    transformer = learner.network.transformer
    if shape.layers is not None:
        keep_layers(transformer, shape.layers)
    parts = []
    for layer in transformer.encoder.layer:
        attention = layer.attention.self
        if shape.heads:
            makers = [attention.query, attention.key, attention.value]
            size = attention.attention_head_size
            parts.append(_Part(makers, layer.attention.output.dense, size, shape.heads))
        if shape.feed_forward:
            parts.append(
                _Part([layer.intermediate.dense], layer.output.dense, 1, shape.feed_forward)
            )
    if not parts:
        return
    # To first order, silencing a unit changes the loss by its weights times their gradients.
    weights = [part.reader.weight.requires_grad_() for part in parts]
    importance = [
        each.new_zeros(each.shape[1] // p.size) for each, p in zip(weights, parts, strict=True)
    ]
    batches = learner.batches(examples, _POSTS_JUDGED_TOGETHER, random.Random(0))
    for batch in batches[:_BATCHES_TO_JUDGE_BY]:
        loss = learner.loss([examples[index] for index in batch], stage.imitation)
        gradients = torch.autograd.grad(loss, weights)
        for total, weight, gradient in zip(importance, weights, gradients, strict=True):
            total += (weight.detach() * gradient).sum(dim=0).view(len(total), -1).sum(dim=1).abs()
    for part, scores in zip(parts, importance, strict=True):
        part.keep_best(scores)
