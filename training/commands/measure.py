"""`barbwatch-train measure`: several recipes on the same splits, side by side."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.specs import Network, Vote
from barbwatch.pipeline.systems.task import System
from barbwatch.training.cases import Case, posts_of
from barbwatch.training.commands.inputs import Inputs
from barbwatch.training.commands.setup import training_progress, training_runtime
from barbwatch.training.recipe import SystemRecipe
from barbwatch.training.scores import MEASURES, Scored, measures_of
from barbwatch.training.significance import corrected_t_test, interval
from barbwatch.training.systems.trainer import Trained, Trainer
from barbwatch.training.tables import show, table

_TIMED_POSTS = 50


@dataclass
class _Results:
    """One system's, with an item for each split."""

    scored: list[dict[str, Scored]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    milliseconds_a_post: float = 0


def measure(
    recipes: Sequence[SystemRecipe], inputs: Inputs, count: int | None, checkpoints: Path
) -> None:
    first = recipes[0]
    for other in recipes[1:]:
        if differing := [
            key
            for key in ("task", "data", "seed", "held_out_folds")
            if getattr(other, key) != getattr(first, key)
        ]:
            raise BadFile(
                f"{other.name} and {first.name} differ in {differing[0]}: measure them apart"
            )
    if len({recipe.name for recipe in recipes}) < len(recipes):
        raise BadFile("two of the recipes have the same name")
    splits, runtime = inputs.splits(first, count), training_runtime()
    results: dict[str, _Results] = defaultdict(_Results)
    with training_progress() as progress:
        for number, split in enumerate(splits):
            trainer = Trainer(split, first.seed + number, runtime, checkpoints, progress)
            for recipe in recipes:
                whole = trainer.train(recipe.model, recipe.task, recipe.name)
                for name, trained in _with_members(recipe, whole, alone=not count):
                    said = trained.system.predict(posts_of(split.test))
                    scored = Scored.from_prediction(first.task, split.test, said)
                    results[name].scored.append({"all": scored} if count else scored.by_source())
                    results[name].seconds.append(trained.seconds)
                    if not number:
                        results[name].milliseconds_a_post = _timed(
                            trained.system, runtime, split.test
                        )
    train, validation, test = map(len, splits[0])
    sizes = f"{train:,} training, {validation:,} validation and {test:,} test rows."
    notes = (
        f"{count} random splits, the first of {sizes} Mean ± standard deviation; p is the "
        f"corrected paired t-test against {first.name}."
        if count
        else f"{sizes} In brackets: the 95% interval."
    )
    show(f"{_table(results, test / train)}\n\n{notes} Times are CPU time.")


def ablations(recipe: SystemRecipe) -> list[SystemRecipe]:
    """The recipe with each of its linguistic categories alone, and then without it."""
    model = recipe.model
    if not isinstance(model, Network) or not (features := model.linguistic):
        raise BadFile(
            f"{recipe.name} is no network with linguistic features, so has none to ablate"
        )
    every = features.categories
    variants = {f"only {name}": (name,) for name in every} | {
        f"without {name}": tuple(other for other in every if other != name) for name in every
    }

    def variant(name: str, categories: tuple[str, ...]) -> SystemRecipe:
        kept = features.model_copy(update={"categories": categories})
        ablated = model.model_copy(update={"linguistic": kept})
        return recipe.model_copy(update={"name": f"{recipe.name}, {name}", "model": ablated})

    return [variant(name, categories) for name, categories in variants.items() if categories]


def _with_members(
    recipe: SystemRecipe, trained: Trained, alone: bool
) -> Iterator[tuple[str, Trained]]:
    """A vote that picks its members is shown beside each of them. Splits would pick differently."""
    spec = trained.system.spec
    if not (alone and isinstance(spec, Vote) and spec.subsets):
        yield recipe.name, trained
        return
    yield f"{recipe.name} ({' + '.join(spec.members)})", trained
    for rank, (name, member) in enumerate(trained.members.items()):
        yield f"{recipe.name}: {name}{'' if rank else ', the best on validation'}", member


def _timed(system: System, runtime: Runtime, cases: Sequence[Case]) -> float:
    """From text to scores, with no embedding remembered."""
    posts = posts_of(cases[:: max(1, len(cases) // _TIMED_POSTS)])
    with runtime.fresh_memory():
        began = time.process_time()
        system.predict(posts)
        return (time.process_time() - began) * 1000 / len(posts)


def _table(results: dict[str, _Results], test_to_train: float) -> str:
    baseline = next(iter(results.values())).scored
    main, *others = measures = measures_of(next(iter(baseline[0].values())).task)
    repeated = len(baseline) > 1
    rows = []
    for name, result in results.items():
        for source in baseline[0]:
            runs = [each[source] for each in result.scored]
            if repeated:
                scores = [[run.score(each) for run in runs] for each in measures]
                gaps = np.subtract(scores[0], [each[source].score() for each in baseline])
                cells = [f"{np.mean(each):.3f} ± {np.std(each, ddof=1):.3f}" for each in scores]
                cells.append(f"{corrected_t_test(gaps.tolist(), test_to_train):.3f}")
            else:
                cells = [str(interval(runs[0], main)), *(f"{runs[0].score(m):.3f}" for m in others)]
            times = f"{np.median(result.seconds):.1f}", f"{result.milliseconds_a_post:.1f}"
            rows.append([name, source, *cells, *times])
    titles = [MEASURES[name].title for name in measures] + ["p"] * repeated
    return table(["system", "rows of", *titles, "training, s", "ms a post"], rows)
