"""Reads a folder of corpora, and keeps the scored rows and their copies out of training."""

import random
import re
import zlib
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import orjson

from barbwatch.pipeline.errors import BadFile, BadRecord
from barbwatch.pipeline.files import read_rows
from barbwatch.training.recipe import Source

Row = dict[str, Any]

# The project's own model-labelled rows. Their file holds ids and offsets; the corpora, the texts.
OWN_LABELS = "own/model-labelled"
_OWN_LABELS_FILE = Path(__file__).parent / "labels" / "model-labelled.jsonl"
_OF_TARGETS = ("targets", "spans")
_RESERVED_ONE_IN = 20

_NOT_CONTENT = re.compile(r"https?://\S+|@\w+|<\w+>|\bURL\b")
_LETTERS = re.compile(r"[^\W_]+")


def copy_key(text: str) -> str:
    """Equal for two texts that differ only in case, links, handles, spacing or punctuation."""
    return "".join(_LETTERS.findall(_NOT_CONTENT.sub(" ", text).casefold()))


class RowSource(Protocol):
    def training_rows(self, source: Source, seed: int) -> list[Row]: ...


class Corpora:
    """A row is held out by its fold, an official dev or test split, or as a copy of such a row."""

    def __init__(
        self,
        folder: Path,
        held_out_folds: Collection[int],
        languages: Collection[str],
        reserves: bool = False,
    ) -> None:
        """With `reserves`, some more rows are kept from training, to calibrate on."""
        self._reserves = reserves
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
        if name not in (*self.names, OWN_LABELS):
            raise BadFile(f"{self._folder} has no corpus {name}.jsonl")
        if name not in self._rows:
            rows = self._own() if name == OWN_LABELS else _read(self._folder / f"{name}.jsonl")
            self._rows[name] = [
                row for row in rows if "lang" not in row or row["lang"] in self._languages
            ]
        return self._rows[name]

    def _own(self) -> Iterator[Row]:
        originals = {(name, row.get("id")): row for name in self.names for row in self.rows(name)}
        for labels in map(orjson.loads, _OWN_LABELS_FILE.read_bytes().splitlines()):
            if original := originals.get((labels["corpus"], labels["id"])):
                kept = {key: value for key, value in original.items() if key not in _OF_TARGETS}
                if "spans" in labels:
                    kept["targets"] = [kept["text"][start:end] for start, end in labels["spans"]]
                yield kept | labels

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

    @cached_property
    def _target_keys(self) -> set[str]:
        names = (name for name in self.names if name.startswith("target/"))
        return {copy_key(row["text"]) for name in names for row in self.rows(name)}

    def _is_reserved(self, key: str) -> bool:
        # Rows with targets are too few to spare.
        drawn = zlib.crc32(key.encode()) % _RESERVED_ONE_IN == 0
        return self._reserves and drawn and key not in self._target_keys

    def training_rows(self, source: Source, seed: int) -> list[Row]:
        return self._draw(source, seed, reserved=False)

    def calibration_rows(self, source: Source, seed: int) -> list[Row]:
        return self._draw(source, seed, reserved=True)

    def _draw(self, source: Source, seed: int, reserved: bool) -> list[Row]:
        rows = [
            row
            for row in self.rows(source.corpus)
            if all(row.get(field) == value for field, value in source.where.items())
            and (key := copy_key(row["text"])) not in self.held_out_keys
            and self._is_reserved(key) == reserved
        ]
        if not rows:
            use = "calibration" if reserved else "training"
            raise BadFile(f"no {use} rows are left in {source.corpus} where {source.where}")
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
