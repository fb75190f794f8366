"""Searches a model's settings, by Bayesian optimisation or over a grid."""

import itertools
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import optuna
from pydantic import TypeAdapter, ValidationError

from barbwatch.pipeline.errors import BadFile, explain
from barbwatch.pipeline.systems.specs import Model, Range, Search
from barbwatch.training.recipe_files import changed

Result = TypeVar("Result")
Settings = dict[str, Any]

_MODEL: TypeAdapter[Model] = TypeAdapter(Model)
# Optuna's own ten would use up a small budget before it models anything.
_RANDOM_TRIALS = 4


def best_of(
    model: Model, search: Search, seed: int, attempt: Callable[[Model], tuple[float, Result]]
) -> Result:
    """`attempt` trains a model and gives its merit. Only the best result so far is held."""
    began = time.process_time()
    merits: list[float] = []
    trials = _grid(search) if search.method == "grid" else _bayesian(search, seed, merits)
    for settings in itertools.islice(trials, search.trials):
        merit, result = attempt(_with(model, settings))
        if not merits or merit > max(merits):
            best = result
        merits.append(merit)
        if search.seconds and time.process_time() - began >= search.seconds:
            break
    return best


def _grid(search: Search) -> Iterator[Settings]:
    for values in itertools.product(*search.space.values()):
        yield dict(zip(search.space, values, strict=True))


def _bayesian(search: Search, seed: int, merits: list[float]) -> Iterator[Settings]:
    """The caller appends each trial's merit before it asks for the next."""
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    sampler = optuna.samplers.TPESampler(n_startup_trials=_RANDOM_TRIALS, seed=seed)
    study = optuna.create_study(direction="maximize", sampler=sampler)
    while True:
        trial = study.ask()
        yield {key: _suggest(trial, key, values) for key, values in search.space.items()}
        study.tell(trial, merits[-1])


def _suggest(trial: optuna.Trial, key: str, values: list[Any] | Range) -> Any:
    if isinstance(values, list):
        # By index, as optuna takes no list or table for a choice.
        return values[trial.suggest_categorical(key, range(len(values)))]
    if isinstance(values.low, int) and isinstance(values.high, int):
        return trial.suggest_int(key, values.low, values.high, log=True)
    return trial.suggest_float(key, values.low, values.high, log=True)


def _with(model: Model, settings: Settings) -> Model:
    table = model.model_dump(exclude={"search"})
    for key, value in settings.items():
        table = changed(table, key, value)
    try:
        return _MODEL.validate_python(table)
    except ValidationError as error:
        raise BadFile(f"in the recipe's search: {explain(error)}") from error
