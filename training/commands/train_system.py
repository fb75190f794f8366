"""`barbwatch-train train`, for one of the published systems."""

import hashlib
import shutil
from pathlib import Path

from barbwatch.pipeline import bundle
from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.systems.assembly import save_system
from barbwatch.pipeline.systems.system_bundle import SystemManifest
from barbwatch.training.cases import posts_of
from barbwatch.training.commands.inputs import Inputs
from barbwatch.training.commands.setup import training_progress, training_runtime
from barbwatch.training.recipe import SystemRecipe
from barbwatch.training.scores import Scored
from barbwatch.training.splits import Split, record_training
from barbwatch.training.systems.trainer import Trainer
from barbwatch.training.tables import score_table, show

_FOLDERS = (bundle.SYSTEM_PARTS, bundle.SYSTEM_EMBEDDERS)


def train_system(recipe: SystemRecipe, inputs: Inputs, out: Path, checkpoints: Path) -> None:
    [split] = inputs.splits(recipe)
    stale = [out / name for name in _FOLDERS if (out / name).exists()]
    if stale and not (out / bundle.MANIFEST).exists():
        raise BadFile(f"{stale[0]} is in the way, and is no part of a bundle: choose another --out")
    out.mkdir(parents=True, exist_ok=True)  # fail now, not after the training
    runtime = training_runtime()
    with training_progress() as progress:
        trainer = Trainer(split, recipe.seed, runtime, checkpoints, progress)
        system = trainer.train(recipe.model, recipe.task, recipe.name).system
    for folder in stale:
        shutil.rmtree(folder)
    save_system(system, runtime, out)
    files = sorted(path for name in _FOLDERS for path in (out / name).rglob("*") if path.is_file())
    manifest = SystemManifest(
        name=recipe.name,
        languages=tuple(recipe.languages),
        held_out_folds=tuple(recipe.held_out_folds),
        corpora=tuple(recipe.data.corpora),
        task=recipe.task,
        model=system.spec,
        sha256={
            path.relative_to(out).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
            for path in files
        },
    )
    (out / bundle.MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")
    record_training([*split.train, *split.validation], out)
    said = system.predict(posts_of(split.test))
    scores = score_table(Scored.from_prediction(recipe.task, split.test, said))
    (out / bundle.CARD).write_text(_card(recipe, split, scores), encoding="utf-8")
    show(scores)


def _card(recipe: SystemRecipe, split: Split, scores: str) -> str:
    task = recipe.task
    predicts = "targets" if task.kind == "spans" else f"the signal `{task.signal or 'groups'}`"
    sources = ", ".join(dict.fromkeys(case.source for case in split.train))
    return f"""# {recipe.name}

A barbwatch model of the kind `{recipe.model.kind}`, which predicts {predicts}. Languages: \
{", ".join(recipe.languages)}. {bundle.MANIFEST} holds its settings.

It learnt from {len(split.train):,} rows of {sources}, whose terms apply to it, and was tuned on \
{len(split.validation):,} more. These scores are on other rows, and no copy of them was among those.

{scores}
"""
