"""Teachers' answers to posts, kept on disk, and their weighted vote as labels for a student."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from rich.progress import Progress
from safetensors.numpy import load_file

from barbwatch.pipeline.extractor import likeliest_words
from barbwatch.pipeline.outputs import DECISION, KIND_COLUMNS
from barbwatch.training.examples import Example, Floats
from barbwatch.training.fit import digest, save_tensors
from barbwatch.training.learner import Learner, probabilities
from barbwatch.training.recipe import Source, Stage

_BATCH_SIZE = 48
_BATCHES_A_FILE = 100


class Answer(NamedTuple):
    post: Floats
    words: Floats
    word_states: NDArray[np.float16]


class Tutor:
    """A trained teacher. It reads each text once, whatever the stage and however often rerun."""

    def __init__(self, learner: Learner, history: str, checkpoints: Path, progress: Progress):
        self.history = history
        self._learner = learner
        self._folder = checkpoints / f"answers-{history}"
        self._progress = progress
        self._answers: dict[str, Answer] = {}
        for path in self._folder.glob("*.safetensors"):
            self._load(path)
        if learner.has_bfloat16:  # or else every weight is converted again for every batch
            learner.network.transformer.bfloat16()

    def answers(self, examples: Sequence[Example]) -> list[Answer]:
        keys = [digest(example.text) for example in examples]
        by_key = dict(zip(keys, examples, strict=True))
        unread = [example for key, example in by_key.items() if key not in self._answers]
        batches = self._learner.batches(unread, _BATCH_SIZE, random.Random(0)) if unread else []
        firsts = range(0, len(batches), _BATCHES_A_FILE)
        for first in self._progress.track(firsts, description="a teacher reads") if unread else ():
            some = batches[first : first + _BATCHES_A_FILE]
            self._read([[unread[index] for index in batch] for batch in some])
        return [self._answers[key] for key in keys]

    @torch.inference_mode()
    def _read(self, batches: Sequence[Sequence[Example]]) -> None:
        predictions = map(self._learner.predict, batches)
        posts, words, states, _ = (torch.cat(part).cpu() for part in zip(*predictions, strict=True))
        examples = [example for batch in batches for example in batch]
        keys = [digest(example.text) for example in examples]
        self._folder.mkdir(exist_ok=True)
        path = self._folder / f"{digest(*keys)}.safetensors"
        tensors = {
            "keys": torch.tensor([list(key.encode()) for key in keys], dtype=torch.uint8),
            "counts": torch.tensor([len(example.words) for example in examples]),
            "posts": probabilities(posts),
            "words": probabilities(words),
            "states": states.half(),
        }
        save_tensors(tensors, path)
        self._load(path)

    def _load(self, path: Path) -> None:
        saved = load_file(path)
        cuts = np.cumsum(saved["counts"])[:-1]
        answers = map(
            Answer, saved["posts"], np.split(saved["words"], cuts), np.split(saved["states"], cuts)
        )
        keys = (key.tobytes().decode() for key in saved["keys"])
        self._answers.update(zip(keys, answers, strict=True))


def taught(
    examples: Sequence[Example], tutors: Mapping[str, Tutor], source: Source, stage: Stage
) -> list[Example]:
    """The examples, with the teachers' vote in place of each missing label."""
    weights = source.teachers or dict.fromkeys(tutors, 1.0)
    shares = [weight / sum(weights.values()) for weight in weights.values()]
    voters = [tutors[name].answers(examples) for name in weights]
    lessons = []
    for example, *answers in zip(examples, *voters, strict=True):
        post = _vote([answer.post for answer in answers], shares)
        words = _vote([answer.words for answer in answers], shares)
        if stage.caution:
            post[DECISION] = _worth_naming(post[DECISION], words[:, DECISION], stage.caution)
        lesson = replace(
            example,
            post=_blend(example.post, post, source.trust),
            words=_blend(example.words, words, source.trust),
            imitates=(next(iter(weights)), answers[0].word_states) if stage.imitation else None,
        )
        lessons.append(_with_kind_of_any(lesson) if stage.kind_of_any else lesson)
    return lessons


def _with_kind_of_any(lesson: Example) -> Example:
    post, inside = lesson.post.copy(), lesson.post[DECISION]
    likeliest = lesson.words[:, DECISION] ** 2 + 1e-9
    named = np.average(lesson.words[:, KIND_COLUMNS], axis=0, weights=likeliest)
    post[KIND_COLUMNS] = inside * named + (1 - inside) * post[KIND_COLUMNS]
    return replace(lesson, post=post, kind_weight=1.0)


def _vote(ballots: Sequence[Floats], shares: Sequence[float]) -> Floats:
    return np.average(ballots, axis=0, weights=shares).astype(np.float32)


def _worth_naming(inside: float, scores: Floats, caution: float) -> float:
    naming = inside * likeliest_words(scores.astype(float), np.array([len(scores)]))[1][0]
    return float(naming / (naming + caution * (1 - inside)))


def _blend(labels: Floats, vote: Floats, trust: float) -> Floats:
    return np.where(np.isnan(labels), vote, trust * labels + (1 - trust) * vote)
