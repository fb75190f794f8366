"""An evaluation as Markdown, and the model card that holds it."""

from barbwatch.training.evaluate import Evaluation
from barbwatch.training.recipe import Recipe


def tables(evaluation: Evaluation) -> str:
    lines = [
        "| corpus | posts | Dice (standard error) | exact match "
        "| gate balanced accuracy | gate F1 |",
        "| --- | --- | --- | --- | --- | --- |",
        *(
            f"| {name} | {each.posts:,} | {each.dice:.3f} ({each.dice_error:.3f}) "
            f"| {each.exact_match:.3f} | {each.gate_balanced_accuracy:.3f} | {each.gate_f1:.3f} |"
            for name, each in evaluation.targets.items()
        ),
    ]
    if evaluation.signals:
        lines += ["", "| on the model-labelled rows | score |", "| --- | --- |"]
        lines += [f"| {name} | {score:.3f} |" for name, score in evaluation.signals.items()]
    return "\n".join(lines)


def model_card(recipe: Recipe, evaluation: Evaluation) -> str:
    taught = f", taught by `{recipe.teacher.encoder}`" if recipe.teacher else ""
    folds = " and ".join(map(str, recipe.held_out_folds))
    return (
        f"""# {recipe.name}

A barbwatch model: it says whether a sarcastic post names its target, and in which words. It is
`{recipe.model.encoder}`, fine-tuned{taught}. Languages: {", ".join(recipe.languages)}.

## Scores

The int8 engine, on folds {folds}. Those rows, the official dev and test splits, and every copy of
them were kept out of training. `barbwatch-train evaluate --corpora DIR` repeats the measurement.

{tables(evaluation)}

A post's Dice is the overlap of the predicted and the labelled targets, as sets of case-folded
words; both OUTSIDE scores 1, and only one of them 0. "Pooled" is reddit, tweets and books together.
The gate's F1 is that of INSIDE.

{recipe.card}""".rstrip()
        + "\n"
    )
