"""Where a command's rows come from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from barbwatch.pipeline.errors import BadFile
from barbwatch.training.corpora import Corpora
from barbwatch.training.labelled_file import LabelledFile
from barbwatch.training.recipe import SystemRecipe
from barbwatch.training.splits import Split, corpus_cases, corpus_split, file_split, random_split


@dataclass(frozen=True)
class Inputs:
    """A folder of corpora, or a file."""

    corpora: Path | None
    file: LabelledFile | None

    def splits(self, recipe: SystemRecipe, count: int | None = None) -> Sequence[Split]:
        """The rows' own split, or else a `count` of random ones."""
        if self.file:
            cases = self.file.cases(recipe.task)
        elif self.corpora and recipe.data.corpora:
            corpora = Corpora(self.corpora, recipe.held_out_folds, recipe.languages)
            cases = corpus_cases(corpora, recipe.data.corpora, recipe.task)
        else:
            raise BadFile(f"{recipe.name} names no corpus: give it a file with --data")
        if count:
            splits = [random_split(cases, recipe.seed + number) for number in range(count)]
        else:
            splits = [file_split(cases) if self.file else corpus_split(corpora, cases)]
        return [split.sampled(recipe.data.rows, recipe.seed) for split in splits]
