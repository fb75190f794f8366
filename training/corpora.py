"""Reads a folder of corpora, and keeps the scored rows and their copies out of training."""

import random
import re
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from barbwatch.pipeline.errors import BadFile, BadRecord
from barbwatch.pipeline.files import read_rows
from barbwatch.training.recipe import Source

Row = dict[str, Any]

_NOT_CONTENT = re.compile(r"https?://\S+|@\w+|<\w+>|\bURL\b")
_LETTERS = re.compile(r"[^\W_]+")


def copy_key(text: str) -> str:
    """Equal for two texts that differ only in case, links, handles, spacing or punctuation."""
    return "".join(_LETTERS.findall(_NOT_CONTENT.sub(" ", text).casefold()))


class RowSource(Protocol):
    def training_rows(self, source: Source, seed: int) -> list[Row]: ...


class Corpora:
    """A row is held out by its fold, an official dev or test split, or as a copy of such a row."""

    def __init__(self, folder: Path, held_out_folds: Collection[int], languages: Collection[str]):
        self._folder = folder
        self._held_out_folds = held_out_folds
        self._languages = languages
        self._rows: dict[str, list[Row]] = {}

    @cached_property
    def names(self) -> list[str]:
        paths = sorted(self._folder.glob("*/*.jsonl"))
        if not paths:
            raise BadFile(f"no corpora in {self._folder}: expected files like target/reddit.jsonl")
        return [f"{path.parent.name}/{path.stem}" for path in paths]

    def rows(self, name: str) -> list[Row]:
        """Every row of one corpus in the model's languages, held out or not."""
        if name not in self.names:
            raise BadFile(f"{self._folder} has no corpus {name}.jsonl")
        if name not in self._rows:
            self._rows[name] = [
                row
                for row in _read(self._folder / f"{name}.jsonl")
                if "lang" not in row or row["lang"] in self._languages
            ]
        return self._rows[name]

    def is_test(self, row: Row) -> bool:
        return row.get("fold") in self._held_out_folds or row.get("split") == "test"

    def held_out(self, name: str) -> list[Row]:
        return [row for row in self.rows(name) if self.is_test(row) or row.get("split") == "dev"]

    @cached_property
    def test_keys(self) -> set[str]:
        rows = (row for name in self.names for row in self.rows(name))
        return {copy_key(row["text"]) for row in rows if self.is_test(row)}

    @cached_property
    def held_out_keys(self) -> set[str]:
        return {copy_key(row["text"]) for name in self.names for row in self.held_out(name)}

    def training_rows(self, source: Source, seed: int) -> list[Row]:
        rows = [
            row
            for row in self.rows(source.corpus)
            if all(row.get(field) == value for field, value in source.where.items())
            and copy_key(row["text"]) not in self.held_out_keys
        ]
        if not rows:
            raise BadFile(f"no training rows are left in {source.corpus} where {source.where}")
        if source.rows is not None and source.rows < len(rows):
            return random.Random(f"{seed} {source.corpus}").sample(rows, source.rows)
        return rows


def _read(path: Path) -> Iterator[Row]:
    for _, line, fields in read_rows(path, kind="jsonl"):
        if isinstance(fields, BadRecord):
            raise BadFile(f"{path}, line {line}: {fields}")
        if not isinstance(fields.get("text"), str):
            raise BadFile(f"{path}, line {line}: the row has no text")
        yield fields
