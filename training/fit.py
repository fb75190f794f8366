"""The training loop, which resumes from the last finished epoch."""

import hashlib
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from rich.progress import Progress
from safetensors.torch import load_file, save_file
from transformers import get_linear_schedule_with_warmup

from barbwatch.training.examples import Example, Floats
from barbwatch.training.learner import Learner
from barbwatch.training.recipe import Stage

WARM_UP_SHARE = 0.08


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
    network = learner.network
    trained = {name: each for name, each in network.named_parameters() if each.requires_grad}
    optimiser = torch.optim.AdamW(
        [
            {
                "params": [
                    parameter
                    for name, parameter in trained.items()
                    if name.startswith("transformer.") == pretrained
                ],
                "lr": stage.learning_rate if pretrained else stage.head_learning_rate,
            }
            for pretrained in (True, False)
        ],
        fused=True,
    )
    epochs = [
        learner.batches(examples, stage.batch_size, random.Random(f"{seed} {epoch}"))
        for epoch in range(stage.epochs)
    ]
    steps = sum(map(len, epochs))
    done = _restore(checkpoint, learner, optimiser) if checkpoint.exists() else 0
    for group in optimiser.param_groups:
        group["initial_lr"] = group["lr"]
    steps_done = sum(map(len, epochs[:done]))
    schedule = get_linear_schedule_with_warmup(
        optimiser, int(steps * WARM_UP_SHARE), steps, last_epoch=steps_done - 1
    )
    bar = progress.add_task(title, total=steps, completed=steps_done)

    network.train()
    for epoch in range(done, stage.epochs):
        torch.manual_seed(seed + epoch)
        total = 0.0
        for batch in epochs[epoch]:
            loss = learner.loss([examples[index] for index in batch], stage.imitation)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(trained.values(), 1.0, foreach=True)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            total += loss.item()
            progress.advance(bar)
        _save(checkpoint, learner, optimiser, epoch + 1, finished=epoch + 1 == stage.epochs)
        progress.log(f"{title}, epoch {epoch + 1}: loss {total / len(epochs[epoch]):.3f}")
    network.eval()


def _save(
    path: Path, learner: Learner, optimiser: torch.optim.Optimizer, epochs: int, finished: bool
) -> None:
    moments = {} if finished else optimiser.state_dict()["state"]
    tensors = {"epochs": torch.tensor(epochs)}
    tensors |= {f"network/{name}": each for name, each in learner.network.state_dict().items()}
    tensors |= {
        f"optimiser/{index}/{name}": each
        for index, state in moments.items()
        for name, each in state.items()
    }
    save_tensors(tensors, path)


def _restore(path: Path, learner: Learner, optimiser: torch.optim.Optimizer) -> int:
    tensors = load_file(path)
    weights, state = {}, optimiser.state_dict()
    for key, tensor in tensors.items():
        match key.split("/"):
            case ["network", name]:
                weights[name] = tensor
            case ["optimiser", index, name]:
                state["state"].setdefault(int(index), {})[name] = tensor
    learner.network.load_state_dict(weights)
    optimiser.load_state_dict(state)
    return int(tensors["epochs"])
