"""Trains any system on one split. It is never shown the test rows."""

import itertools
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress
from safetensors.numpy import load_file

from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.systems import specs
from barbwatch.pipeline.systems.assembly import assemble
from barbwatch.pipeline.systems.classical import ClassicalSystem, WordBayesSystem
from barbwatch.pipeline.systems.neural import Neural
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.task import Prediction, System, Task, parts_of
from barbwatch.pipeline.systems.voting import VoteSystem, combine
from barbwatch.training.cases import posts_of, values_of
from barbwatch.training.fit import digest, save_tensors
from barbwatch.training.scores import MEASURES, Scored, merit
from barbwatch.training.splits import Split
from barbwatch.training.systems.descent import descend
from barbwatch.training.systems.estimators import fit_classical, fit_word_bayes
from barbwatch.training.systems.search import best_of

_RESULT = "result.safetensors"


@dataclass(frozen=True)
class Trained:
    system: System
    validation: Prediction
    seconds: float
    """CPU time, with that of its parts and its search, but not of frozen embeddings."""
    members: Mapping[str, "Trained"] = field(default_factory=dict)
    """All that a vote chose from, the best on the validation rows first."""


class Trainer:
    """A model that several recipes share is trained once. Networks are also kept on disk."""

    def __init__(
        self, split: Split, seed: int, runtime: Runtime, checkpoints: Path, progress: Progress
    ) -> None:
        self._split = split._replace(test=[])
        self._seed = seed
        self._runtime = runtime
        self._checkpoints = checkpoints
        self._progress = progress
        rows = [[(c.post, c.values, c.spans) for c in side] for side in self._split]
        self._history = digest(ascii((seed, rows)))
        self._done: dict[str, Trained] = {}

    def train(self, spec: specs.Model, task: Task, title: str) -> Trained:
        if (key := self._key(spec, task)) not in self._done:
            self._done[key] = self._searched(spec, task, title)
        return self._done[key]

    def _key(self, spec: specs.Model, task: Task) -> str:
        what = spec.model_dump_json(), task.kind, task.main_metric
        return digest(self._history, *what, *map(_version, _local_files(spec.model_dump())))

    def _score(self, task: Task, prediction: Prediction) -> float:
        return Scored.from_prediction(task, self._split.validation, prediction).score()

    def _searched(self, spec: specs.Model, task: Task, title: str) -> Trained:
        spent = []

        def attempt(candidate: specs.Model) -> tuple[float, Trained]:
            trained = self._settled(candidate, task, title)
            spent.append(trained.seconds)
            return merit(task, self._score(task, trained.validation)), trained

        best = best_of(spec, spec.search, self._seed, attempt) if spec.search else attempt(spec)[1]
        score = f"{MEASURES[task.main_metric].title} {self._score(task, best.validation):.3f}"
        trials = f", the best of {len(spent)} trials" if spec.search else ""
        self._progress.log(f"{title}: validation {score}{trials}")
        return replace(best, seconds=sum(spent))

    def _settled(self, spec: specs.Model, task: Task, title: str) -> Trained:
        parts = {
            name: self.train(*part, f"{title}, {name}")
            for name, part in parts_of(spec, task).items()
        }
        if isinstance(spec, specs.Vote):
            trained = self._vote(spec, task, parts)
        else:
            trained = self._fitted(spec, task, [part.system for part in parts.values()], title)
        return replace(trained, seconds=trained.seconds + sum(p.seconds for p in parts.values()))

    def _vote(self, spec: specs.Vote, task: Task, members: Mapping[str, Trained]) -> Trained:
        merits = {
            name: max(merit(task, self._score(task, member.validation)), 1e-9)
            for name, member in members.items()
        }

        def vote(names: tuple[str, ...]) -> Prediction:
            votes = [members[name].validation for name in names]
            return combine(spec.rule, votes, [merits[name] for name in names])

        sizes = range(1, len(members) + 1) if spec.subsets else [len(members)]
        subsets = (each for size in sizes for each in itertools.combinations(members, size))
        # Of equals the first wins, which is the smallest and so the cheapest to serve.
        chosen = max(subsets, key=lambda names: merit(task, self._score(task, vote(names))))
        total = sum(merits[name] for name in chosen)
        settled = {
            "members": {name: members[name].system.spec for name in chosen},
            "weights": tuple(merits[name] / total for name in chosen),
        }
        system = VoteSystem(spec.model_copy(update=settled), [members[n].system for n in chosen])
        ranked = sorted(members, key=lambda name: -merits[name])
        return Trained(system, vote(chosen), 0, {name: members[name] for name in ranked})

    def _fitted(self, spec: specs.Model, task: Task, parts: list[System], title: str) -> Trained:
        folder = self._checkpoints / f"{spec.kind}-{self._key(spec, task)}"
        if (folder / _RESULT).exists():
            result = load_file(folder / _RESULT)
            system = assemble(spec, task, self._runtime, parts, folder)
            return Trained(
                system, Prediction(result["posts"], result["words"]), float(result["seconds"])
            )
        self._check_labels(task)
        torch.manual_seed(self._seed)
        system = assemble(spec, task, self._runtime, parts, None)
        began = time.process_time() - self._runtime.embedding_seconds
        validation = self._learn(system, task, title)
        seconds = time.process_time() - self._runtime.embedding_seconds - began
        if isinstance(system, Neural):
            folder.mkdir(parents=True, exist_ok=True)
            system.save(folder)
            result = validation._asdict() | {"seconds": np.array(seconds)}
            # Last, as it marks the folder as whole.
            save_tensors({k: torch.tensor(each) for k, each in result.items()}, folder / _RESULT)
        return Trained(system, validation, seconds)

    def _learn(self, system: System, task: Task, title: str) -> Prediction:
        if isinstance(system.spec, specs.Extractor | specs.Transformer | specs.Network):
            assert isinstance(system, Neural)
            fit = system.spec.fit
            return descend(system, fit, task, self._split, self._seed, self._progress, title)
        if isinstance(system, ClassicalSystem):
            fit_classical(system, self._split.train, self._seed)
        elif isinstance(system, WordBayesSystem):
            fit_word_bayes(system, self._split.train)
        return system.predict(posts_of(self._split.validation))

    def _check_labels(self, task: Task) -> None:
        labels = values_of(self._split.train)
        if task.kind == "spans" and not any(case.spans for case in self._split.train):
            raise BadFile("no training row has a target, so there is nothing to learn")
        if task.kind != "spans" and (labels == labels[0]).all():
            what = task.signal or task.label
            raise BadFile(f"all training rows have the same label for `{what}`: add some others")


def _local_files(table: object) -> list[Path]:
    """The files of vectors and the encoders' folders that a model names."""
    if not isinstance(table, dict):
        return []
    named = [
        Path(each) for key in ("vectors", "encoder") if isinstance(each := table.get(key), str)
    ]
    inner = [path for each in table.values() for path in _local_files(each)]
    return [path for path in named if path.exists()] + inner


def _version(path: Path) -> str:
    return str(max(each.stat().st_mtime_ns for each in (path, *path.glob("*"))))
