"""Runs a recipe: the teacher if it has one, then the model that learns from it."""

import hashlib
import random
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress
from safetensors.torch import load_file

from barbwatch.training.corpora import Corpora
from barbwatch.training.examples import Example, Floats, make_examples
from barbwatch.training.fit import fit, save_tensors
from barbwatch.training.learner import Learner, probabilities
from barbwatch.training.recipe import Model, Recipe, Stage


@dataclass(frozen=True)
class Trained:
    learner: Learner
    history: str
    """A digest of all that made these weights. It names checkpoints, so a stale one is never read."""
    texts: list[str]
    """What the last stage read."""


def train(recipe: Recipe, corpora: Corpora, checkpoints: Path, progress: Progress) -> Trained:
    checkpoints.mkdir(parents=True, exist_ok=True)
    run = _Run(recipe, corpora, checkpoints, progress)
    teacher = run.train("teacher", recipe.teacher, None) if recipe.teacher else None
    return run.train("model", recipe.model, teacher)


@dataclass(frozen=True)
class _Run:
    recipe: Recipe
    corpora: Corpora
    checkpoints: Path
    progress: Progress

    def train(self, role: str, model: Model, teacher: Trained | None) -> Trained:
        torch.manual_seed(self.recipe.seed)
        learner = Learner(model, self.recipe.outputs)
        history = _digest(
            self.recipe.model_dump_json(include={"seed", "outputs"}),
            model.model_dump_json(exclude={"stages"}),
            teacher.history if teacher else "",
        )
        for number, stage in enumerate(model.stages, 1):
            examples = self._examples(model, stage, learner, teacher)
            history = _digest(
                history,
                stage.model_dump_json(),
                *(part for each in examples for part in (each.text, each.post, each.words)),
            )
            checkpoint = self.checkpoints / f"{role}-{number}-{history}.safetensors"
            title = f"{role}, stage {number} ({len(examples):,} posts)"
            fit(learner, examples, stage, self.recipe.seed, checkpoint, self.progress, title)
        return Trained(learner, history, [example.text for example in examples])

    def _examples(
        self, model: Model, stage: Stage, learner: Learner, teacher: Trained | None
    ) -> list[Example]:
        examples: list[Example] = []
        for source in stage.sources:
            rows = self.corpora.training_rows(source, self.recipe.seed)
            made = make_examples(
                rows, source, self.recipe.outputs, learner.make_windows, model.outside_weight
            )
            examples += (self._taught(made, teacher) if teacher else made) * source.repeat
        return examples

    def _taught(self, examples: list[Example], teacher: Trained) -> list[Example]:
        """The examples, with the teacher's probabilities in place of each missing label."""
        digest = _digest(teacher.history, *(example.text for example in examples))
        path = self.checkpoints / f"labels-{digest}.safetensors"
        if not path.exists():
            save_tensors(self._predict(teacher.learner, examples), path)
        labels = load_file(path)
        words = labels["words"].split([len(example.words) for example in examples])
        return [
            replace(example, post=_filled(example.post, post), words=_filled(example.words, word))
            for example, post, word in zip(examples, labels["posts"], words, strict=True)
        ]

    @torch.inference_mode()
    def _predict(self, teacher: Learner, examples: list[Example]) -> dict[str, torch.Tensor]:
        posts: dict[int, torch.Tensor] = {}
        words: dict[int, torch.Tensor] = {}
        batches = teacher.batches(examples, 32, random.Random(0))
        for batch in self.progress.track(batches, description="the teacher labels posts"):
            chosen = [examples[index] for index in batch]
            post, word = (probabilities(logits).cpu() for logits in teacher.logits(chosen))
            posts.update(zip(batch, post, strict=True))
            words.update(zip(batch, word.split([len(each.words) for each in chosen]), strict=True))
        order = range(len(examples))
        return {
            "posts": torch.stack([posts[index] for index in order]),
            "words": torch.cat([words[index] for index in order]),
        }


def _filled(labels: Floats, guesses: torch.Tensor) -> Floats:
    return np.where(np.isnan(labels), guesses.numpy(), labels)


def _digest(*parts: str | Floats) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(ascii(part).encode() if isinstance(part, str) else part.tobytes())
    return digest.hexdigest()[:12]
