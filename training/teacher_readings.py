"""Lets a recipe's teachers be scored like a model, as the vote that taught the student."""

from collections.abc import Mapping, Sequence

import numpy as np

from barbwatch.pipeline import words
from barbwatch.pipeline.extractor import extract
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.outputs import DECISION, KIND_COLUMNS, KINDS, SIGNAL_COLUMNS
from barbwatch.pipeline.systems.task import THRESHOLD
from barbwatch.training.corpora import Row
from barbwatch.training.evaluate import Read
from barbwatch.training.examples import Example, unlabelled
from barbwatch.training.recipe import Recipe, Source
from barbwatch.training.teaching import Tutor, taught


def teacher_reader(recipe: Recipe, tutors: Mapping[str, Tutor]) -> Read:
    stage = recipe.model.stages[-1].model_copy(update={"imitation": None})

    def voters(corpus: str, row: Row) -> Source:
        """Those of the first source that is of this corpus and language."""
        for source in stage.sources:
            if source.corpus == corpus and source.where.get("lang") in (None, row.get("lang")):
                return source
        return Source(corpus=corpus)

    def read(corpus: str, rows: Sequence[Row]) -> list[Reading | None]:
        readings = {}
        for language, row in {row.get("lang"): row for row in rows}.items():
            texts = [row["text"] for row in rows if row.get("lang") == language]
            blanks = [unlabelled(text, recipe.outputs) for text in texts]
            worded = [example for example in blanks if len(example.words)]
            for voted in taught(worded, tutors, voters(corpus, row), stage):
                readings[voted.text] = _reading(voted, recipe)
        return [readings.get(row["text"]) for row in rows]

    return read


def _reading(voted: Example, recipe: Recipe) -> Reading:
    outputs, columns = recipe.outputs, voted.words.astype(float)
    ends = np.cumsum([len(part) for part in words.split(voted.text)])[:-1].reshape(-1, 2)
    spans = ends[[words.can_be_target(voted.text[start:end]) for start, end in ends]]
    count, of_first = len(spans), np.zeros(len(spans), np.int64)
    found = extract(
        [voted.text], of_first, spans, columns, np.array([count]), recipe.weakest_target
    )
    inside, scores = float(voted.post[DECISION]), voted.post[SIGNAL_COLUMNS].tolist()
    return Reading(
        inside,
        [target for _, target in found] if inside >= THRESHOLD else [],
        KINDS[voted.post[KIND_COLUMNS].argmax()],
        dict(zip(outputs.signals, scores, strict=False)),
        dict(zip(outputs.groups, scores[len(outputs.signals) :], strict=True)),
    )
