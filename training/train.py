"""Runs a recipe: its teachers if it has any, then the model that learns from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import torch
from rich.progress import Progress

from barbwatch.pipeline.bundle import Bundle
from barbwatch.training.corpora import RowSource
from barbwatch.training.examples import Example, make_examples
from barbwatch.training.fit import digest, fit
from barbwatch.training.learner import Learner
from barbwatch.training.pretrained import new_learner
from barbwatch.training.recipe import Model, Recipe, Stage
from barbwatch.training.shrink import shrink
from barbwatch.training.teaching import Tutor, taught


@dataclass(frozen=True)
class Trained:
    learner: Learner
    history: str
    """A digest of all that made these weights. It names checkpoints, so none is ever stale."""
    texts: list[str]
    """What the last stage read."""
    tutors: Mapping[str, Tutor]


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
    tutors = {}
    if start:
        history = digest(start.identity)
        tutors["original"] = Tutor(Learner.from_bundle(start), history, checkpoints, progress)
    for teacher in recipe.teachers:
        trained = run.train(teacher.name, teacher, {})
        tutors[teacher.name] = Tutor(trained.learner, trained.history, checkpoints, progress)
    return run.train("model", recipe.model, tutors, start)


@dataclass(frozen=True)
class _Run:
    recipe: Recipe
    corpora: RowSource
    checkpoints: Path
    progress: Progress

    def train(
        self, role: str, model: Model, tutors: Mapping[str, Tutor], start: Bundle | None = None
    ) -> Trained:
        torch.manual_seed(self.recipe.seed)
        foreign = [
            row["text"]
            for source in (model.vocabulary.sources if model.vocabulary else [])
            for row in self.corpora.training_rows(source, self.recipe.seed)
        ]
        outputs = self.recipe.outputs
        learner = Learner.from_bundle(start) if start else new_learner(model, outputs, foreign)
        _freeze(learner, model)
        history = digest(
            self.recipe.model_dump_json(include={"seed", "outputs"}, exclude_defaults=True),
            model.model_dump_json(exclude={"stages"}, exclude_defaults=True),
            *(tutor.history for tutor in tutors.values()),
            *foreign,
        )
        for number, stage in enumerate(model.stages, 1):
            examples = self._examples(model, stage, learner, tutors)
            history = digest(
                history,
                stage.model_dump_json(exclude_defaults=True),
                *(part for each in examples for part in (each.text, each.post, each.words)),
            )
            learner.prepare_to_imitate(examples)
            if stage.shrink:
                shrink(learner, stage.shrink, examples, stage)
            checkpoint = self.checkpoints / f"{role}-{number}-{history}.safetensors"
            title = f"{role}, stage {number} ({len(examples):,} posts)"
            fit(learner, examples, stage, self.recipe.seed, checkpoint, self.progress, title)
        return Trained(learner, history, [example.text for example in examples], tutors)

    def _examples(
        self, model: Model, stage: Stage, learner: Learner, tutors: Mapping[str, Tutor]
    ) -> list[Example]:
        examples: list[Example] = []
        for source in stage.sources:
            rows = self.corpora.training_rows(source, self.recipe.seed)
            made = make_examples(
                rows, source, self.recipe.outputs, learner.make_windows, model.outside_weight
            )
            examples += (taught(made, tutors, source, stage) if tutors else made) * source.repeat
        return examples


def _freeze(learner: Learner, model: Model) -> None:
    transformer = learner.network.transformer
    learner.network.token_table.requires_grad_(not model.freeze_tokens)
    if model.frozen_layers:
        transformer.embeddings.requires_grad_(False)
        transformer.encoder.layer[: model.frozen_layers].requires_grad_(False)
