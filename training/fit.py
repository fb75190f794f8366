"""The training loop, which resumes from the last finished epoch."""

import hashlib
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from rich.progress import Progress
from safetensors.torch import load_file, save_file
from torch.optim import Optimizer
from transformers import get_linear_schedule_with_warmup

from barbwatch.training.examples import Example, Floats, restyled
from barbwatch.training.learner import Learner
from barbwatch.training.recipe import Stage

WARM_UP_SHARE = 0.08
_LOWER_CASE_FACTOR = 4


def digest(*parts: str | Floats) -> str:
    """Names a checkpoint by all that made it."""
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(ascii(part).encode() if isinstance(part, str) else part.tobytes())
    return hashed.hexdigest()[:12]


def save_tensors(tensors: dict[str, torch.Tensor], path: Path) -> None:
    """Write a checkpoint whole or not at all."""
    partial = path.with_suffix(".partial")
    save_file(tensors, partial)
    partial.replace(path)


def fit(
    learner: Learner,
    examples: Sequence[Example],
    stage: Stage,
    seed: int,
    checkpoint: Path,
    progress: Progress,
    title: str,
) -> None:
    optimisers = _optimisers(learner, stage)
    clipped = [each for group in optimisers[0].param_groups for each in group["params"]]
    epochs = [
        learner.batches(examples, stage.batch_size, random.Random(f"{seed} {epoch}"))
        for epoch in range(stage.epochs)
    ]
    steps = sum(map(len, epochs))
    done = _restore(checkpoint, learner, optimisers) if checkpoint.exists() else 0
    for group in (group for each in optimisers for group in each.param_groups):
        group["initial_lr"] = group["lr"]
    steps_done = sum(map(len, epochs[:done]))
    schedules = [
        get_linear_schedule_with_warmup(
            each, int(steps * WARM_UP_SHARE), steps, last_epoch=steps_done - 1
        )
        for each in optimisers
    ]
    bar = progress.add_task(title, total=steps, completed=steps_done)

    learner.set_learning(True)
    for epoch in range(done, stage.epochs):
        torch.manual_seed(seed + epoch)
        styles = random.Random(f"{seed} {epoch} styles")
        total = 0.0
        for batch in epochs[epoch]:
            chosen = [_in_some_style(examples[index], stage.restyle, styles) for index in batch]
            loss = learner.loss(chosen, stage.imitation)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(clipped, 1.0, foreach=True)
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
            total += loss.item()
            progress.advance(bar)
        finished = epoch + 1 == stage.epochs
        _save(checkpoint, learner, [] if finished else optimisers, epoch + 1)
        progress.log(f"{title}, epoch {epoch + 1}: loss {total / len(epochs[epoch]):.3f}")
    learner.set_learning(False)


def _in_some_style(example: Example, share: float, styles: random.Random) -> Example:
    # Lower-case posts are the few, so more of them must change for the styles to mix.
    if styles.random() < share * (_LOWER_CASE_FACTOR if example.text.islower() else 1):
        return replace(example, text=restyled(example.text))
    return example


def _optimisers(learner: Learner, stage: Stage) -> list[Optimizer]:
    """The token table has its own, which touches only the rows that a batch used."""
    table = learner.network.token_table.weight
    pretrained = set(learner.network.transformer.parameters())
    rest = [
        each for each in learner.modules.parameters() if each.requires_grad and each is not table
    ]
    groups = [
        {"params": [each for each in rest if each in pretrained], "lr": stage.learning_rate},
        {
            "params": [each for each in rest if each not in pretrained],
            "lr": stage.head_learning_rate,
        },
    ]
    sparse = [torch.optim.SparseAdam([table], stage.learning_rate)] if table.requires_grad else []
    return [torch.optim.AdamW(groups, fused=True), *sparse]


def _save(path: Path, learner: Learner, optimisers: Sequence[Optimizer], epochs: int) -> None:
    tensors = {"epochs": torch.tensor(epochs)}
    tensors |= {f"weights/{name}": each for name, each in learner.modules.state_dict().items()}
    tensors |= {
        f"optimiser/{number}/{index}/{name}": torch.as_tensor(each)
        for number, optimiser in enumerate(optimisers)
        for index, state in optimiser.state_dict()["state"].items()
        for name, each in state.items()
    }
    save_tensors(tensors, path)


def _restore(path: Path, learner: Learner, optimisers: Sequence[Optimizer]) -> int:
    tensors = load_file(path)
    weights, states = {}, [optimiser.state_dict() for optimiser in optimisers]
    for key, tensor in tensors.items():
        match key.split("/"):
            case ["weights", name]:
                weights[name] = tensor
            case ["optimiser", number, index, name]:
                value = tensor if tensor.is_floating_point() else int(tensor)
                states[int(number)]["state"].setdefault(int(index), {})[name] = value
    learner.modules.load_state_dict(weights)
    for optimiser, state in zip(optimisers, states, strict=True):
        optimiser.load_state_dict(state)
    return int(tensors["epochs"])
