"""Gradient descent with early stopping, for every torch system."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from rich.progress import Progress
from sklearn.feature_selection import mutual_info_classif
from torch import Tensor
from torch.nn import functional
from transformers import Adafactor, get_linear_schedule_with_warmup

from barbwatch.pipeline.systems.branches import LinguisticBranch, VectorBranch
from barbwatch.pipeline.systems.joined import NetworkSystem
from barbwatch.pipeline.systems.neural import Neural, length
from barbwatch.pipeline.systems.specs import Descent
from barbwatch.pipeline.systems.task import Prediction, Task
from barbwatch.pipeline.systems.transformer import TransformerSystem
from barbwatch.training.cases import Case, posts_of, values_of
from barbwatch.training.fit import WARM_UP_SHARE
from barbwatch.training.learner import shuffled_batches
from barbwatch.training.scores import Scored, covered, merit
from barbwatch.training.splits import Split

_GAIN_BINS = 10


def descend(
    system: Neural,
    fit: Descent,
    task: Task,
    split: Split,
    seed: int,
    progress: Progress,
    title: str,
) -> Prediction:
    """Leaves the weights of the best epoch, and returns its prediction of the validation rows."""
    if isinstance(system, NetworkSystem):
        _scale_features(system, split.train)
    items = system.prepare(posts_of(split.train))
    labels = [_labels(case, task) for case in split.train]
    unseen = posts_of(split.validation)
    unseen_items = system.prepare(unseen)
    lengths, shuffle = list(map(length, items)), random.Random(seed)
    epochs = [shuffled_batches(lengths, fit.batch_size, shuffle) for _ in range(fit.epochs)]
    step = _stepper(system, fit, sum(map(len, epochs)))
    bar = progress.add_task(title, total=sum(map(len, epochs)))
    history: list[tuple[float, Prediction]] = []
    best, best_weights = 0, {}
    for epoch, batches in enumerate(epochs):
        system.train()
        for batch in batches:
            logits = torch.cat(tuple(system([items[index] for index in batch])))
            step(logits, torch.cat([labels[index] for index in batch]).to(logits.device))
            progress.advance(bar)
        prediction = system.answer(unseen, unseen_items)
        history.append((_merit(task, split.validation, prediction), prediction))
        if history[epoch][0] > history[best][0] or not epoch:
            best = epoch
            learning = (pair for pair in system.named_parameters() if pair[1].requires_grad)
            best_weights = {name: each.detach().clone() for name, each in learning}
        # An F1 of 0 says that it has yet to begin, not that it has finished.
        elif epoch - best >= fit.patience and history[best][0] > 0:
            break
    system.load_state_dict(best_weights, strict=False)
    system.zero_grad()
    progress.remove_task(bar)
    progress.log(f"{title}: kept epoch {best + 1} of {len(history)}")
    return history[best][1]


def _labels(case: Case, task: Task) -> Tensor:
    if task.kind == "spans":
        return torch.from_numpy(covered(case.post.text, case.spans)).float()
    return torch.tensor(case.values)


def _merit(task: Task, cases: Sequence[Case], prediction: Prediction) -> float:
    uses = [prediction]
    if task.kind == "spans":
        # Also behind a perfect gate: alone, an extractor that finds nothing is hard to beat.
        uses.append(prediction._replace(posts=values_of(cases)))
    return sum(merit(task, Scored.from_prediction(task, cases, use).score()) for use in uses)


def _stepper(system: Neural, fit: Descent, steps: int) -> Callable[[Tensor, Tensor], None]:
    groups = [{"params": list(system.parameters()), "lr": fit.learning_rate}]
    if isinstance(system, TransformerSystem):
        _freeze(system)
        groups = [
            {"params": list(system.encoder.parameters()), "lr": fit.learning_rate},
            {"params": list(system.head.parameters()), "lr": fit.head_learning_rate},
        ]
    optimiser: Any
    if fit.optimiser == "adafactor":
        optimiser = Adafactor(groups, fit.learning_rate, relative_step=False, scale_parameter=False)
    else:
        optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, int(steps * WARM_UP_SHARE), steps)

    def step(logits: Tensor, labels: Tensor) -> None:
        # Also for regression: on labels from 0 to 1, this loss too is least at their mean.
        weight = logits.new_tensor(fit.positive_weight)
        functional.binary_cross_entropy_with_logits(logits, labels, pos_weight=weight).backward()
        torch.nn.utils.clip_grad_norm_(system.parameters(), 1.0, foreach=True)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()

    return step


def _freeze(system: TransformerSystem) -> None:
    system.encoder.get_input_embeddings().requires_grad_(False)
    if frozen := system.spec.frozen_layers:
        # Each family of encoders has its own names, but all number their layers.
        for name, parameter in system.encoder.named_parameters():
            layer = next((int(part) for part in name.split(".") if part.isdigit()), -1)
            if layer < frozen:
                parameter.requires_grad_(False)


def _scale_features(system: NetworkSystem, cases: Sequence[Case]) -> None:
    """Linguistic features go from 0 to 1, less the least telling; embeddings are standardised."""
    for branch in system.branches:
        if not isinstance(branch, VectorBranch):
            continue
        table = branch.embed(posts_of(cases))
        if isinstance(branch, LinguisticBranch):
            offset, spread = table.amin(dim=0), table.amax(dim=0) - table.amin(dim=0)
            ranked = np.argsort(-information_gain(table.numpy(), cases), kind="stable")
            spread[ranked[int(np.ceil(len(ranked) * branch.spec.keep)) :]] = 0
        else:
            offset, spread = table.mean(dim=0), table.std(dim=0)
        branch.offset.copy_(offset)
        branch.scale.copy_(torch.where(spread > 0, 1 / spread, 0))


def information_gain(table: np.ndarray, cases: Sequence[Case]) -> np.ndarray:
    """What each column, cut at its deciles, says of the labels."""
    cuts = np.quantile(table, np.arange(1, _GAIN_BINS) / _GAIN_BINS, axis=0)
    bins = (table > cuts[:, None]).sum(axis=0)
    _, classes = np.unique(values_of(cases).round(1), axis=0, return_inverse=True)
    gain: np.ndarray = mutual_info_classif(bins, classes.ravel(), discrete_features=True)
    return gain
