"""`barbwatch-train train` and `fine-tune`, for an encoder with its heads, like the default."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from barbwatch.pipeline.bundle import CARD, Bundle, open_bundle
from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.systems.task import TARGETS
from barbwatch.training import card
from barbwatch.training.calibrate import calibrate, fit_parent_head, refit_groups
from barbwatch.training.cases import Case
from barbwatch.training.commands.judge import comparison, read_cases
from barbwatch.training.commands.setup import training_progress
from barbwatch.training.corpora import Corpora, Row, RowSource
from barbwatch.training.evaluate import Answers, bundle_reader
from barbwatch.training.export import export
from barbwatch.training.labelled_file import LabelledFile
from barbwatch.training.recipe import Model, Recipe, Source, Stage
from barbwatch.training.splits import file_split, record_training, trained_on, without
from barbwatch.training.tables import score_table, show
from barbwatch.training.teacher_readings import teacher_reader
from barbwatch.training.train import Trained, train

FILE_CORPUS = "data"


@dataclass(frozen=True)
class _FileRows:
    cases: Sequence[Case]

    def training_rows(self, source: Source, seed: int) -> list[Row]:
        if source.corpus != FILE_CORPUS:
            raise BadFile(
                f"the recipe reads {source.corpus}, which needs --corpora: for a file, use the "
                "recipe own-labels, or `barbwatch-train fine-tune`"
            )
        return [
            {"text": case.post.text, "targets": list(case.targets), "spans": case.spans}
            for case in self.cases
        ]


def train_on_corpora(recipe: Recipe, corpora: Path, out: Path, checkpoints: Path) -> None:
    rows = Corpora(corpora, recipe.held_out_folds, recipe.languages, bool(recipe.calibration))
    trained = _train(recipe, rows, out, checkpoints, None)
    if recipe.grouped:
        refit_groups(trained.learner, recipe, rows)
    if recipe.calibration:
        calibrate(trained.learner, recipe, rows)
    if recipe.replies:
        fit_parent_head(trained.learner, recipe, rows)
    _export(trained, recipe, out)
    answers = Answers(bundle_reader(open_bundle(out), "cpu"), rows, recipe.languages)
    scores, of_teachers = card.tables(answers), ""
    if trained.tutors:
        teachers = Answers(teacher_reader(recipe, trained.tutors), rows, recipe.languages)
        of_teachers = card.teacher_tables(answers, teachers)
    (out / CARD).write_text(card.model_card(recipe, scores, of_teachers), encoding="utf-8")
    show(scores)


def train_on_file(
    recipe: Recipe, file: LabelledFile, out: Path, checkpoints: Path, start: Bundle | None = None
) -> None:
    split = file_split(file.cases(TARGETS))
    # These recipes choose nothing, so they need no validation rows.
    learnt = [*split.train, *split.validation]
    earlier = trained_on(start.folder) if start else set()
    if not (test := without(split.test, earlier)):
        raise BadFile(f"the model has already learnt from every test row of {file.path}")
    _export(_train(recipe, _FileRows(learnt), out, checkpoints, start), recipe, out)
    record_training(learnt, out, earlier)
    scored = read_cases(out, "cpu", TARGETS, test)
    scores = score_table(scored)
    if start:
        before = read_cases(start.folder, "cpu", TARGETS, test)
        scores += "\n\n" + comparison((recipe.name, scored), (start.manifest.name, before))
    (out / CARD).write_text(
        f"# {recipe.name}\n\nA barbwatch model: `{recipe.model.encoder}`, fine-tuned on "
        f"{len(learnt):,} rows of {file.path.name}. These scores are on its other rows.\n\n"
        f"{scores}\n",
        encoding="utf-8",
    )
    show(scores)


def fine_tune(
    model: str | None,
    file: LabelledFile,
    out: Path,
    checkpoints: Path,
    epochs: int,
    learning_rate: float,
) -> None:
    start = open_bundle(model)
    if out.resolve() == start.folder.resolve():
        raise BadFile("--out is the model to start from: choose another folder")
    stage = Stage(
        sources=[Source(corpus=FILE_CORPUS)],
        epochs=epochs,
        learning_rate=learning_rate,
        head_learning_rate=learning_rate,
        batch_size=16,
    )
    recipe = Recipe(
        name=f"{start.manifest.name.removesuffix('-tuned')}-tuned",
        languages=list(start.manifest.languages),
        held_out_folds=list(start.manifest.held_out_folds),
        outputs=start.manifest.outputs,
        weakest_target=start.manifest.weakest_target,
        model=Model(encoder=start.identity, freeze_tokens=True, stages=[stage]),
    )
    train_on_file(recipe, file, out, checkpoints, start)


def _train(
    recipe: Recipe, rows: RowSource, out: Path, checkpoints: Path, start: Bundle | None
) -> Trained:
    out.mkdir(parents=True, exist_ok=True)  # fail now, not after the training
    with training_progress() as progress:
        return train(recipe, rows, checkpoints, progress, start)


def _export(trained: Trained, recipe: Recipe, out: Path) -> None:
    with redirect_stdout(sys.stderr):  # the quantiser prints its progress
        export(trained.learner, recipe, trained.texts, out)
