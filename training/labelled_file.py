"""A team's own file of labelled posts."""

import re

from barbwatch.pipeline.errors import BadFile, BadRecord
from barbwatch.pipeline.files import Row
from barbwatch.pipeline.files.columns import name_key
from barbwatch.pipeline.files.file_input import FileInput
from barbwatch.pipeline.json_records import Limits
from barbwatch.pipeline.systems.task import Task
from barbwatch.training.cases import Case, label_columns, read_case
from barbwatch.training.examples import places_of

_SPLITS = {"train": "train", "training": "train", "test": "test"} | dict.fromkeys(
    ["dev", "val", "valid", "validation"], "dev"
)


class LabelledFile(FileInput):
    def cases(self, task: Task) -> list[Case]:
        """Each bad row is named on standard error, and left out."""
        rows = list(self.rows(Limits()))
        columns = {
            name_key(key) for row in rows if isinstance(row.fields, dict) for key in row.fields
        }
        ways = label_columns(task)
        if columns and not any(columns.issuperset(map(name_key, way)) for way in ways):
            wanted = " or ".join(dict.fromkeys(", ".join(way) for way in ways))
            raise BadFile(f"{self.path} has no labels: it needs a column named {wanted}")
        cases = []
        for row in rows:
            try:
                cases.append(self._case(row, task))
            except BadRecord as error:
                self.refuse(row, error)
        if not cases:
            raise BadFile(f"{self.path} has no usable rows")
        return cases

    def _case(self, row: Row, task: Task) -> Case:
        if isinstance(row.fields, BadRecord):
            raise row.fields
        case = read_case(row.fields, task, self.path.name, f"line {row.line}")
        if not re.search(r"\w", case.post.text):
            raise BadRecord("invalid_post", "the text has no words")
        for phrase in case.targets:
            if not places_of(phrase, case.post.text):
                raise BadRecord("invalid_post", f"the target {phrase[:60]!r} is not in the text")
        split = str(case.split or "").strip().lower()
        if split and split not in _SPLITS:
            raise BadRecord("invalid_post", "split must be train, dev or test")
        return case._replace(split=_SPLITS.get(split))
