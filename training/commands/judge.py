"""`barbwatch-train evaluate` and `compare`. Bundles are read just as the worker reads them."""

from collections.abc import Sequence
from pathlib import Path

from barbwatch.pipeline.bundle import Found, find_bundle, open_bundle
from barbwatch.pipeline.command_line import complain
from barbwatch.pipeline.engines import Device
from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.panel import open_panel
from barbwatch.pipeline.systems.system_bundle import SystemManifest
from barbwatch.pipeline.systems.task import TARGETS, Task
from barbwatch.training import card
from barbwatch.training.cases import Case, posts_of
from barbwatch.training.commands.inputs import Inputs
from barbwatch.training.corpora import Corpora
from barbwatch.training.evaluate import MODEL_LABELLED, POOLED, Answers, bundle_reader
from barbwatch.training.scores import MEASURES, Scored, measures_of
from barbwatch.training.significance import difference
from barbwatch.training.splits import corpus_cases, trained_on, without
from barbwatch.training.tables import score_table, show, table

_BATCH = 256
# With fewer posts than this, a bootstrap's interval is too narrow to go by.
_FEWEST_POSTS = 30


def evaluate(model: str | None, inputs: Inputs, device: Device, html: Path | None) -> None:
    found = find_bundle(model)
    has_card_tables = inputs.corpora and not found.is_system and not trained_on(found.folder)
    if inputs.corpora and has_card_tables:
        bundle = open_bundle(found.folder)
        corpora = Corpora(inputs.corpora, bundle.manifest.held_out_folds, bundle.manifest.languages)
        answers = Answers(bundle_reader(bundle, device), corpora, bundle.manifest.languages)
        if not answers(*POOLED, MODEL_LABELLED):
            folds = list(bundle.manifest.held_out_folds)
            raise BadFile(f"{inputs.corpora}/target has no rows in the folds {folds}")
        show(card.tables(answers))
    if html or not has_card_tables:
        scored = read_cases(found.folder, device, *unseen_cases([found], inputs))
        if not has_card_tables:
            show(score_table(scored))
        if html:
            from barbwatch.training.report import report  # matplotlib is slow to import

            html.write_text(report(found.fields["name"], scored), encoding="utf-8")


def compare(first: str, second: str | None, inputs: Inputs, device: Device) -> None:
    bundles = [find_bundle(first), find_bundle(second)]
    task, cases = unseen_cases(bundles, inputs)
    ours, theirs = (read_cases(found.folder, device, task, cases) for found in bundles)
    show(comparison((first, ours), (second or "the default", theirs)))


def unseen_cases(bundles: Sequence[Found], inputs: Inputs) -> tuple[Task, list[Case]]:
    """The task of the first published system among the bundles, or else targets; and its rows."""
    systems = [found.manifest(SystemManifest) for found in bundles if found.is_system]
    task = systems[0].task if systems else TARGETS
    if inputs.file:
        cases = inputs.file.cases(task)
    else:
        assert inputs.corpora
        cases = _test_rows(inputs.corpora, bundles, systems[0].corpora if systems else None, task)
    unseen = without(cases, {key for found in bundles for key in trained_on(found.folder)})
    if not unseen:
        raise BadFile("no rows are left to score: a model has learnt from all that were given")
    if seen := len(cases) - len(unseen):
        complain(f"left out {seen:,} of {len(cases):,} rows, which a model has learnt from")
    return task, unseen


def _test_rows(
    folder: Path, bundles: Sequence[Found], names: Sequence[str] | None, task: Task
) -> list[Case]:
    folds = set.intersection(*(set(found.fields["held_out_folds"]) for found in bundles))
    corpora = Corpora(folder, folds, bundles[0].fields["languages"])
    if names is None:
        names = [name for name in POOLED if name in corpora.names]
    if cases := [case for case in corpus_cases(corpora, names, task) if case.split == "test"]:
        return cases
    raise BadFile(f"{folder} has no test rows for this model: give it a file with --data")


def read_cases(
    model: str | Path | None, device: Device, task: Task, cases: Sequence[Case]
) -> Scored:
    panel, posts = open_panel([model], device), posts_of(cases)
    batches = (posts[first : first + _BATCH] for first in range(0, len(posts), _BATCH))
    return Scored.from_readings(task, cases, [each for b in batches for each in panel.read(b)])


def comparison(first: tuple[str, Scored], second: tuple[str, Scored]) -> str:
    """A table of differences, and a verdict on the main measure alone."""
    names, ours, theirs = (first[0], second[0]), first[1], second[1]
    gaps = {name: difference(ours, theirs, name) for name in measures_of(ours.task)}
    rows = [
        [MEASURES[name].title, f"{ours.score(name):.3f}", f"{theirs.score(name):.3f}", gap]
        for name, gap in gaps.items()
    ]
    main = ours.task.main_metric
    gap, title, posts = gaps[main], MEASURES[main].title, len(ours.cases)
    if posts < _FEWEST_POSTS:
        verdict = f"{posts} posts are too few to tell which is better: it takes {_FEWEST_POSTS}."
    elif gap.low <= 0 <= gap.high:
        verdict = (
            f"Neither is shown to be better: on {posts:,} posts, the gap in {title} may be chance."
        )
    else:
        winner, loser = names if (gap.low > 0) != (main == "rmse") else reversed(names)
        verdict = f"`{winner}` beats `{loser}` in {title} on {posts:,} posts, at 95% confidence."
    return table(["measure", *names, "difference (95% interval)"], rows) + f"\n\n{verdict}"
