"""Fits the heads of a trained network: signals that are probabilities, and what a parent adds."""

import random
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from barbwatch.pipeline.heads import with_parent
from barbwatch.pipeline.network import to_int8
from barbwatch.pipeline.outputs import EMBEDDING_SCALE, SIGNAL_COLUMNS
from barbwatch.pipeline.passage import PARENT_CHARACTERS
from barbwatch.training.corpora import Corpora, Row
from barbwatch.training.examples import make_examples, signal_labels, unlabelled
from barbwatch.training.learner import Learner
from barbwatch.training.recipe import Recipe, Source

# With fewer rows of either answer, a fit would add more noise than it takes away.
_LEAST_OF_EACH = 10
_BATCH_SIZE = 64
_GROUP_PENALTY = 1e-4
_PARENT_PENALTY = 0.01


def refit_groups(learner: Learner, recipe: Recipe, corpora: Corpora) -> None:
    """A rare group is too little of the loss for training to finish its part of the head."""
    logits, embeddings, labels = _labelled(learner, recipe, recipe.grouped, corpora.training_rows)
    head, outputs = learner.network.window_head, recipe.outputs
    for column in range(outputs.window_columns - len(outputs.groups), outputs.window_columns):
        known = ~labels[:, column].isnan()
        features = embeddings[known] / EMBEDDING_SCALE
        weights, bias = _corrections(
            logits[known, column], features, labels[known, column], _GROUP_PENALTY
        )
        head.weight.data[column] += weights.to(learner.device)
        head.bias.data[column] += bias


def calibrate(learner: Learner, recipe: Recipe, corpora: Corpora) -> None:
    """Platt's scaling on the reserved rows, folded into the head, so that serving is the same."""
    logits, _, labels = _labelled(learner, recipe, recipe.calibration, corpora.calibration_rows)
    head = learner.network.window_head
    for column in range(SIGNAL_COLUMNS.start, recipe.outputs.window_columns):
        known = ~labels[:, column].isnan()
        own, wanted = logits[known, column], labels[known, column]
        if min(wanted.sum(), (1 - wanted).sum()) >= _LEAST_OF_EACH:
            # The penalty only keeps the slope finite where the rows are told apart perfectly.
            steeper, shift = _corrections(own, own[:, None], wanted, penalty=1 / len(own))
            head.weight.data[column] *= 1 + steeper.item()
            head.bias.data[column] = head.bias.data[column] * (1 + steeper.item()) + shift


def fit_parent_head(learner: Learner, recipe: Recipe, corpora: Corpora) -> None:
    replies: list[tuple[Row, float]] = [
        (row, label)
        for source in recipe.replies
        for row in corpora.training_rows(source, recipe.seed)
        if row.get("context") and (label := signal_labels(row, source).get("sarcasm")) is not None
    ]
    logits, own = _read(learner, recipe, [row["text"] for row, _ in replies])
    _, parents = _read(
        learner, recipe, [row["context"][-1][:PARENT_CHARACTERS] for row, _ in replies]
    )
    features = torch.from_numpy(with_parent(own.numpy(), parents.numpy())) / EMBEDDING_SCALE
    labels = torch.tensor([label for _, label in replies])
    offsets = logits[:, recipe.outputs.column("sarcasm")]
    weights, bias = _corrections(offsets, features, labels, _PARENT_PENALTY)
    head = learner.network.add_parent_head()
    head.load_state_dict({"weight": weights[None], "bias": torch.tensor([bias])})


def _labelled(
    learner: Learner,
    recipe: Recipe,
    sources: Sequence[Source],
    rows_of: Callable[[Source, int], list[Row]],
) -> tuple[Tensor, Tensor, Tensor]:
    """What `_read` gives, and the labels."""
    examples = []
    for source in sources:
        rows = rows_of(source, recipe.seed)
        examples += (
            make_examples(rows, source, recipe.outputs, learner.make_windows) * source.repeat
        )
    labels = torch.from_numpy(np.stack([example.post for example in examples]))
    return *_read(learner, recipe, [example.text for example in examples]), labels


def _read(learner: Learner, recipe: Recipe, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
    """Each text's logits, and the embedding of its opening as the cache would hold it."""
    examples = [unlabelled(text, recipe.outputs) for text in texts]
    batches = learner.batches(examples, _BATCH_SIZE, random.Random(0))
    with torch.no_grad():
        said = (learner.predict([examples[index] for index in batch]) for batch in batches)
        logits, embeddings = zip(*((each.posts, each.first_windows) for each in said), strict=True)
    order = torch.tensor([index for batch in batches for index in batch]).argsort()
    return torch.cat(logits).cpu()[order], to_int8(torch.cat(embeddings)).cpu()[order]


def _corrections(
    logits: Tensor, features: Tensor, labels: Tensor, penalty: float
) -> tuple[Tensor, float]:
    """Logistic regression that adds to given logits, which scikit-learn's cannot."""
    weights = torch.zeros(features.shape[1], requires_grad=True)
    bias = torch.zeros((), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights, bias], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        corrected = logits + features @ weights + bias
        total = functional.binary_cross_entropy_with_logits(corrected, labels)
        total = total + penalty * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return weights.detach(), bias.item()
