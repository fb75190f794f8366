"""A model's scores as Markdown, and the model card that holds them."""

from barbwatch.training.evaluate import Answers, target_scores
from barbwatch.training.recipe import Recipe
from barbwatch.training.signal_scores import Share, identity_flags, screened, signal_scores
from barbwatch.training.tables import table


def tables(answers: Answers) -> str:
    """All that the corpora can measure of this model."""
    targets = [
        [
            name,
            f"{each.posts:,}",
            str(each.dice),
            f"{each.exact_match:.3f}",
            str(each.gate_balanced_accuracy),
            f"{each.gate_f1:.3f}",
            str(each.kind_f1 or ""),
        ]
        for name, each in target_scores(answers).items()
    ]
    signals = [
        [f"`{signal}`", corpus, f"{each.posts:,}", str(each.auc), f"{each.calibration_error:.3f}"]
        for (signal, corpus), each in signal_scores(answers).items()
    ]
    groups = [
        [name, f"{harmless.posts:,}", _percent(harmless), f"{hateful.posts:,}", _percent(hateful)]
        for name, (harmless, hateful) in identity_flags(answers).items()
    ]
    screen = [
        [name, f"{passed.posts:,}", _percent(passed), _percent(named)]
        for name, (passed, named) in screened(answers).items()
    ]
    return _joined(
        ("corpus|posts|Dice|exact match|gate balanced accuracy|gate F1|kind macro-F1", targets),
        ("signal|corpus|posts|ROC AUC|calibration error", signals),
        ("identity group|harmless posts|flagged|hate speech|flagged", groups),
        ("with `screen`|posts|annotated|given a named target", screen),
    )


def teacher_tables(answers: Answers, teachers: Answers) -> str:
    """The teachers' scores on the same rows, and how far the student is from each."""
    ours = {("Dice", name): each.dice for name, each in target_scores(answers).items()}
    theirs = {("Dice", name): each.dice for name, each in target_scores(teachers).items()}
    for figures, whose in ((ours, answers), (theirs, teachers)):
        figures |= {
            (f"`{s}`, ROC AUC", c): each.auc for (s, c), each in signal_scores(whose).items()
        }
    rows = [
        [*key, str(each), f"{ours[key].value - each.value:+.3f}"] for key, each in theirs.items()
    ]
    return _joined(("measure|corpus|the teachers|this model, less the teachers", rows))


def model_card(recipe: Recipe, scores: str, of_teachers: str) -> str:
    encoders = " and ".join(f"`{teacher.encoder}`" for teacher in recipe.teachers)
    taught = f", taught by {encoders}" if encoders else ""
    folds = " and ".join(map(str, recipe.held_out_folds))
    teachers = f"## Its teachers\n\n{of_teachers}\n\n" if of_teachers else ""
    return (
        f"""# {recipe.name}

A barbwatch model: it says whether a sarcastic post names its target, and in which words. It is
`{recipe.model.encoder}`, fine-tuned{taught}.
Languages: {", ".join(recipe.languages)}.

## Scores

These very weights in the int8 engine, on folds {folds} and the official test splits. Those
rows, the dev splits and every copy of them were kept from the model and from any teacher. In
brackets: the 95% interval. `barbwatch-train evaluate --corpora DIR` repeats the measurement.

{scores}

- A post's Dice is the overlap of the predicted and the labelled targets, as sets of case-folded
  words; both OUTSIDE scores 1, and only one of them 0. "Pooled" is reddit, tweets and books.
- The gate's F1 is that of INSIDE. The kind is that of the first target, named or not.
- Calibration error is the mean gap between a score and how often it comes true, over ten bins.
- Posts on an identity group are HateXplain's, and flagged means `hurt` or `prejudice` at 0.5.

{teachers}{recipe.card}""".rstrip()
        + "\n"
    )


def _joined(*titled: tuple[str, list[list[str]]]) -> str:
    return "\n\n".join(table(header.split("|"), rows) for header, rows in titled if rows)


def _percent(of: Share) -> str:
    return f"{of.share.value:.1%} ({of.share.low:.1%} to {of.share.high:.1%})"
