"""The `barbwatch-train` command."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.markdown import Markdown
from rich.progress import Progress

from barbwatch.pipeline.bundle import CARD, open_bundle
from barbwatch.pipeline.cache import MemoryCache
from barbwatch.pipeline.command_line import new_app, run_app
from barbwatch.pipeline.engines import Device, open_engine
from barbwatch.pipeline.errors import BadFile, BarbwatchError
from barbwatch.pipeline.reader import Reader
from barbwatch.training.corpora import Corpora
from barbwatch.training.recipe import load_recipe

app = new_app("Train and evaluate barbwatch models.")
CorporaFolder = Annotated[Path, typer.Option(help="The folder of corpora; see docs/training.md.")]


@app.callback()
def _needs_the_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers", "nncf", "sklearn"))):
        raise BarbwatchError("training needs the `train` extra, as in pip install '.[train]'")


@app.command()
def train(
    recipe: Annotated[str, typer.Argument(help="A TOML file, or `default`.")],
    corpora: CorporaFolder,
    out: Annotated[Path, typer.Option(help="The folder to write the bundle to.")],
    seed: Annotated[int | None, typer.Option(help="Replaces the recipe's seed.")] = None,
    checkpoints: Annotated[
        Path, typer.Option(help="Where each epoch is saved. The same command resumes from it.")
    ] = Path("runs/checkpoints"),
) -> None:
    """Train a recipe to a bundle that `--model` can serve."""
    # These import torch, which `--help` should not wait for.
    import torch
    import transformers

    from barbwatch.pipeline.engines.cpu_quota import usable_cores
    from barbwatch.training import card, evaluate, export, train

    chosen = load_recipe(recipe)
    if seed is not None:
        chosen = chosen.model_copy(update={"seed": seed})
    rows = Corpora(corpora, chosen.held_out_folds, chosen.languages)
    out.mkdir(parents=True, exist_ok=True)  # fail now, not after the training
    torch.set_num_threads(usable_cores())
    transformers.logging.set_verbosity_error()
    with Progress(console=Console(stderr=True, log_path=False)) as progress:
        trained = train.train(chosen, rows, checkpoints, progress)
    export.export(trained.learner, chosen, trained.texts, out)
    evaluation = evaluate.evaluate(_reader(out, "cpu"), rows)
    (out / CARD).write_text(card.model_card(chosen, evaluation), encoding="utf-8")
    _show(card.tables(evaluation))


@app.command()
def evaluate(
    corpora: CorporaFolder,
    model: Annotated[
        str | None, typer.Option(help="A bundle's folder or Hugging Face id; else the default.")
    ] = None,
    device: Device = "cpu",
) -> None:
    """Score a model on the folds that it never saw."""
    from barbwatch.training import card, evaluate

    reader = _reader(model, device)
    manifest = reader.bundle.manifest
    evaluation = evaluate.evaluate(
        reader, Corpora(corpora, manifest.held_out_folds, manifest.languages)
    )
    if not evaluation.targets:
        raise BadFile(f"{corpora}/target has no rows in the folds {list(manifest.held_out_folds)}")
    _show(card.tables(evaluation))


def _reader(model: str | Path | None, device: Device) -> Reader:
    bundle = open_bundle(model)
    return Reader(bundle, open_engine(bundle, device), MemoryCache())


def _show(markdown: str) -> None:
    console = Console()
    if console.is_terminal:
        console.print(Markdown(markdown))
    else:
        print(markdown)


def main() -> None:
    run_app(app)
