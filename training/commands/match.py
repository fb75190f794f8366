"""`barbwatch-train match-topics`."""

import json

import numpy as np

from barbwatch.pipeline.command_line import complain
from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.systems.task import Task
from barbwatch.training.labelled_file import LabelledFile
from barbwatch.training.systems.topic_matching import match_topics


def match(file: LabelledFile, label: str) -> None:
    cases = file.cases(Task(kind="binary", label=label, signal="label"))
    sides = [[case for case in cases if case.values[0] == value] for value in (1, 0)]
    if not all(sides):
        raise BadFile(f"every row of {file.path} has the same {label}, so none can be paired")
    pairs = match_topics(*([case.post.text for case in side] for side in sides))
    for number, (*indices, _) in enumerate(pairs, 1):
        for side, index in zip(sides, indices, strict=True):
            case = side[index]
            row = {"text": case.post.text, label: bool(case.values[0]), "pair": number}
            kept = {"context": case.post.context, "split": case.split}
            print(json.dumps(row | {key: each for key, each in kept.items() if each}))
    likeness = np.mean([cosine for *_, cosine in pairs])
    complain(
        f"kept {len(pairs):,} pairs of {len(cases):,} rows; their mean cosine is {likeness:.2f}"
    )
