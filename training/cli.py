"""The `barbwatch-train` command. Work is imported late, so that `--help` is quick."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from barbwatch.pipeline.command_line import new_app, run_app
from barbwatch.pipeline.engines import Device
from barbwatch.pipeline.errors import BadFile, BarbwatchError
from barbwatch.training.commands.inputs import Inputs
from barbwatch.training.commands.options import with_rows
from barbwatch.training.labelled_file import LabelledFile
from barbwatch.training.recipe import SystemRecipe
from barbwatch.training.recipe_files import load_recipe, packaged_recipes

app = new_app("Train and evaluate barbwatch models. docs/training.md is the manual.")

_EXTRA = ("torch", "transformers", "nncf", "sklearn", "skops", "imblearn", "optuna", "matplotlib")
_CHECKPOINTS = Path("runs/checkpoints")

Out = Annotated[Path, typer.Option(help="The folder to write the bundle to.")]
Checkpoints = Annotated[
    Path, typer.Option(help="The same command resumes from what is saved here.")
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Changes the recipe: model.fit.epochs=5."),
]
ModelName = Annotated[
    str | None, typer.Option(help="A bundle's folder or Hugging Face id; else the default.")
]


@app.callback()
def _needs_the_extra() -> None:
    if not all(map(find_spec, _EXTRA)):
        raise BarbwatchError("training needs the `train` extra, as in pip install '.[train]'")


@app.command()
def recipes() -> None:
    """List the packaged recipes."""
    listed = packaged_recipes()
    for name, about in listed.items():
        print(name.ljust(max(map(len, listed))), about, sep="  ")


@app.command()
@with_rows
def train(
    inputs: Inputs,
    recipe: Annotated[str, typer.Argument(help="A TOML file, or a name that `recipes` lists.")],
    out: Out,
    changes: Changes = None,
    seed: Annotated[int | None, typer.Option(help="Replaces the recipe's seed.")] = None,
    checkpoints: Checkpoints = _CHECKPOINTS,
) -> None:
    """Train a recipe to a bundle that `--model` can serve."""
    chosen = load_recipe(recipe, [*(changes or []), *([] if seed is None else [f"seed={seed}"])])
    if isinstance(chosen, SystemRecipe):
        from barbwatch.training.commands.train_system import train_system

        train_system(chosen, inputs, out, checkpoints)
        return
    from barbwatch.training.commands.train_encoder import train_on_corpora, train_on_file

    if inputs.file:
        train_on_file(chosen, inputs.file, out, checkpoints)
    elif inputs.corpora:
        train_on_corpora(chosen, inputs.corpora, out, checkpoints)


@app.command()
@with_rows
def fine_tune(
    file: LabelledFile,
    out: Out,
    model: ModelName = None,
    epochs: Annotated[int, typer.Option(min=1)] = 3,
    learning_rate: Annotated[float, typer.Option(min=1e-9, max=1)] = 5e-5,
    checkpoints: Checkpoints = _CHECKPOINTS,
) -> None:
    """Teach the shipped model your own targets. It keeps its kinds, signals and speed."""
    from barbwatch.training.commands.train_encoder import fine_tune

    fine_tune(model, file, out, checkpoints, epochs, learning_rate)


@app.command()
@with_rows
def evaluate(
    inputs: Inputs,
    model: ModelName = None,
    html: Annotated[Path | None, typer.Option(help="Also write a report to this file.")] = None,
    device: Device = "cpu",
) -> None:
    """Score a model on rows that it never saw."""
    from barbwatch.training.commands.judge import evaluate

    evaluate(model, inputs, device, html)


@app.command()
@with_rows
def compare(
    inputs: Inputs,
    first: Annotated[str, typer.Argument(help="A bundle's folder or Hugging Face id.")],
    second: Annotated[str | None, typer.Argument(help="Another; else the default.")] = None,
    device: Device = "cpu",
) -> None:
    """Say whether one bundle really beats another, on rows that neither saw."""
    from barbwatch.training.commands.judge import compare

    compare(first, second, inputs, device)


@app.command()
@with_rows
def measure(
    inputs: Inputs,
    recipes: Annotated[list[str], typer.Argument(help="Published systems for the same task.")],
    splits: Annotated[
        int | None,
        typer.Option(
            min=2, help="This many random 60/10/30 splits, with t-tests; else the rows' own."
        ),
    ] = None,
    ablate: Annotated[
        bool,
        typer.Option(help="Add the first recipe with only, and without, each linguistic category."),
    ] = False,
    changes: Changes = None,
    checkpoints: Checkpoints = _CHECKPOINTS,
) -> None:
    """Train recipes on the same splits, and print their scores and times side by side."""
    systems = []
    for name in recipes:
        if not isinstance(recipe := load_recipe(name, changes or []), SystemRecipe):
            raise BadFile(f"{name} is not a published system: `train` it, then use `compare`")
        systems.append(recipe)
    from barbwatch.training.commands.measure import ablations, measure

    measure(systems + (ablations(systems[0]) if ablate else []), inputs, splits, checkpoints)


@app.command()
@with_rows
def match_topics(
    file: LabelledFile,
    label: Annotated[str, typer.Option(help="The column of labels.")] = "satire",
) -> None:
    """Balance a file by topic: print pairs of a yes and its likest no, as JSON Lines."""
    from barbwatch.training.commands.match import match

    match(file, label)


def main() -> None:
    run_app(app)
