"""Runs a recipe: the teacher if it has one, then the model that learns from it."""

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress
from safetensors.torch import load_file

from barbwatch.pipeline.bundle import Bundle
from barbwatch.pipeline.extractor import likeliest_words
from barbwatch.pipeline.outputs import DECISION
from barbwatch.pipeline.windows import starts_of
from barbwatch.training.corpora import RowSource
from barbwatch.training.examples import Example, Floats, make_examples
from barbwatch.training.fit import digest, fit, save_tensors
from barbwatch.training.learner import Learner, Prediction, probabilities
from barbwatch.training.recipe import Model, Recipe, Stage


@dataclass(frozen=True)
class Trained:
    learner: Learner
    history: str
    """A digest of all that made these weights. It names checkpoints, so none is ever stale."""
    texts: list[str]
    """What the last stage read."""


def train(
    recipe: Recipe,
    corpora: RowSource,
    checkpoints: Path,
    progress: Progress,
    start: Bundle | None = None,
) -> Trained:
    """A bundle to `start` from is also the teacher, so that it keeps what the new rows lack."""
    checkpoints.mkdir(parents=True, exist_ok=True)
    run = _Run(recipe, corpora, checkpoints, progress)
    if start:
        original = Trained(Learner.from_bundle(start), start.identity, [])
        return run.train("model", recipe.model, original, start)
    teacher = run.train("teacher", recipe.teacher, None) if recipe.teacher else None
    return run.train("model", recipe.model, teacher)


@dataclass(frozen=True)
class _Run:
    recipe: Recipe
    corpora: RowSource
    checkpoints: Path
    progress: Progress

    def train(
        self, role: str, model: Model, teacher: Trained | None, start: Bundle | None = None
    ) -> Trained:
        torch.manual_seed(self.recipe.seed)
        outputs = self.recipe.outputs
        learner = Learner.from_bundle(start) if start else Learner.pretrained(model, outputs)
        learner.network.token_table.requires_grad_(not model.freeze_tokens)
        history = digest(
            self.recipe.model_dump_json(include={"seed", "outputs"}),
            model.model_dump_json(exclude={"stages"}),
            teacher.history if teacher else "",
        )
        for number, stage in enumerate(model.stages, 1):
            examples = self._examples(model, stage, learner, teacher)
            history = digest(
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
            examples += (self._taught(made, teacher, stage) if teacher else made) * source.repeat
        return examples

    def _taught(self, examples: list[Example], teacher: Trained, stage: Stage) -> list[Example]:
        """The examples, with the teacher's probabilities in place of each missing label."""
        role = "embeddings" if stage.imitation else "labels"
        texts = digest(teacher.history, *(example.text for example in examples))
        path = self.checkpoints / f"{role}-{texts}.safetensors"
        if not path.exists():
            predicted = self._predict(teacher.learner, examples)._asdict()
            wanted = [name for name in predicted if stage.imitation or "embeddings" not in name]
            save_tensors({name: predicted[name] for name in wanted}, path)
        saved = load_file(path)
        counts = np.array([len(example.words) for example in examples])
        posts, words = saved["posts"].numpy(), saved["words"].numpy()
        if stage.caution:
            inside = posts[:, DECISION]
            naming = inside * likeliest_words(words[:, DECISION].astype(float), counts)[1]
            posts[:, DECISION] = naming / (naming + stage.caution * (1 - inside))
        taught = []
        for index, (example, start) in enumerate(zip(examples, starts_of(counts), strict=True)):
            own = slice(start, start + len(example.words))
            embeddings = None
            if stage.imitation:
                embeddings = (
                    saved["post_embeddings"][index].numpy(),
                    saved["word_embeddings"][own].numpy(),
                )
            post, word = _filled(example.post, posts[index]), _filled(example.words, words[own])
            taught.append(Example(example.text, post, word, example.gate_weight, embeddings))
        return taught

    @torch.inference_mode()
    def _predict(self, teacher: Learner, examples: list[Example]) -> Prediction:
        """Probabilities and embeddings, in the examples' order."""
        by_example: dict[int, tuple[torch.Tensor, ...]] = {}
        batches = teacher.batches(examples, 32, random.Random(0))
        for batch in self.progress.track(batches, description="the teacher labels posts"):
            chosen = [examples[index] for index in batch]
            counts = [len(each.words) for each in chosen]
            posts, words, post_embeddings, word_embeddings = teacher.predict(chosen)
            parts = (
                probabilities(posts).split(1),
                probabilities(words).split(counts),
                post_embeddings.split(1),
                word_embeddings.split(counts),
            )
            by_example.update(zip(batch, zip(*parts, strict=True), strict=True))
        in_order = (by_example[index] for index in range(len(examples)))
        return Prediction(*(torch.cat(part).cpu() for part in zip(*in_order, strict=True)))


def _filled(labels: Floats, guesses: Floats) -> Floats:
    return np.where(np.isnan(labels), guesses, labels)
