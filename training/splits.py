"""Divides cases into training, validation and test rows. No copy of a row crosses a border."""

import hashlib
import random
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from barbwatch.pipeline.bundle import TRAINED_ON
from barbwatch.pipeline.errors import BadFile, BadRecord
from barbwatch.pipeline.systems.task import Task
from barbwatch.training.cases import Case, read_case
from barbwatch.training.corpora import Corpora, copy_key

_VALIDATION_SHARE = 0.1
_FILE_TEST_SHARE = 0.2
_PROTOCOL_TEST_SHARE = 0.3


class Split(NamedTuple):
    train: list[Case]
    validation: list[Case]
    test: list[Case]

    def sampled(self, rows: int | None, seed: int) -> "Split":
        if rows is None or rows >= len(self.train):
            return self
        return self._replace(train=random.Random(seed).sample(self.train, rows))


def key_of(case: Case) -> str:
    """The same for a row and its copies, and safe to publish with a bundle."""
    return hashlib.sha256(copy_key(case.post.text).encode()).hexdigest()[:16]


def without(cases: Iterable[Case], keys: Collection[str]) -> list[Case]:
    return [case for case in cases if key_of(case) not in keys]


def record_training(cases: Iterable[Case], bundle: Path, earlier: Iterable[str] = ()) -> None:
    (bundle / TRAINED_ON).write_text("\n".join(sorted({*map(key_of, cases), *earlier})) + "\n")


def trained_on(bundle: Path) -> set[str]:
    path = bundle / TRAINED_ON
    return set(path.read_text().split()) if path.exists() else set()


def corpus_cases(corpora: Corpora, names: Sequence[str], task: Task) -> list[Case]:
    """Rows in a held-out fold are test rows."""
    cases = []
    for name in names:
        for number, row in enumerate(corpora.rows(name), 1):
            try:
                case = read_case(row, task, name, str(row.get("id", f"row {number}")))
            except BadRecord as error:
                raise BadFile(f"{name}, row {number}: {error}") from None
            cases.append(case._replace(split="test") if corpora.is_test(row) else case)
    return cases


def corpus_split(corpora: Corpora, cases: Sequence[Case]) -> Split:
    """Nothing that any corpus holds out is learnt from, so the result can be a teacher."""
    barred = {"test": set[str](), "dev": corpora.test_keys}
    return _by_name(
        case
        for case in cases
        if copy_key(case.post.text) not in barred.get(case.split or "", corpora.held_out_keys)
    )


def file_split(cases: Sequence[Case]) -> Split:
    """Without named test rows, a row's text decides its side, so it stays there as a file grows."""
    if not any(case.split == "test" for case in cases):
        cases = [
            case._replace(split="test") if _draw(case, "test") < _FILE_TEST_SHARE else case
            for case in cases
        ]
    return _by_name(cases)


def random_split(cases: Sequence[Case], seed: int) -> Split:
    """The first paper's 60/10/30, over all rows."""
    keys = list(map(key_of, cases))
    order = random.Random(seed).sample(sorted(set(keys)), len(set(keys)))
    tested = round(len(order) * _PROTOCOL_TEST_SHARE)
    validated = tested + round(len(order) * _VALIDATION_SHARE)
    side = dict.fromkeys(order[:tested], "test") | dict.fromkeys(order[tested:validated], "dev")
    return _by_name(
        case._replace(split=side.get(key)) for case, key in zip(cases, keys, strict=True)
    )


def _by_name(named: Iterable[Case]) -> Split:
    cases = list(named)
    test = [case for case in cases if case.split == "test"]
    rest = without(cases, set(map(key_of, test)))
    validation = [case for case in rest if case.split == "dev"] or [
        case for case in rest if _draw(case, "dev") < _VALIDATION_SHARE
    ]
    split = Split(without(rest, set(map(key_of, validation))), validation, test)
    for name, rows in split._asdict().items():
        if not rows:
            raise BadFile(
                f"{len(cases)} rows leave no {name} rows: add more, or give each a `split` of "
                "train, dev or test"
            )
    return split


def _draw(case: Case, purpose: str) -> float:
    return random.Random(purpose + key_of(case)).random()
