"""A recipe: which rows train which model, and for how long."""

from itertools import accumulate
from typing import Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from barbwatch.pipeline.outputs import Outputs
from barbwatch.pipeline.systems import specs
from barbwatch.pipeline.systems.task import Task, parts_of


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Source(_Section):
    """Some rows of one corpus, and what they teach."""

    corpus: str
    where: dict[str, Any] = {}
    """Keeps the rows whose fields have these values."""
    rows: PositiveInt | None = None
    """Keeps a seeded sample of this size."""
    repeat: PositiveInt = 1
    gate: bool = True
    """False where a row without targets need not be OUTSIDE."""
    targets: bool = True
    """False where the corpus means something else by a target."""
    groups: bool = True
    """False to leave the rows' groups aside."""
    signals: dict[str, float | str] = {}
    """For each signal, a label that holds for every row kept, or the field that has it."""
    teachers: dict[str, PositiveFloat] = {}
    """Each voting teacher's weight, with the one to imitate first. By default all vote alike."""
    trust: float = Field(1.0, ge=0, le=1)
    """The share of a row's own label, where the teachers' vote makes up the rest."""


class Shape(_Section):
    layers: list[int] | None = None
    """The layers to keep."""
    heads: PositiveInt | None = None
    """How many attention heads of each layer to keep: those that the loss leans on most."""
    feed_forward: PositiveInt | None = None
    """How many feed-forward units of each layer to keep, chosen likewise."""


class Stage(_Section):
    sources: list[Source] = []
    """If absent, those of the stage before."""
    more_sources: list[Source] = []
    """Beside those of the stage before."""
    epochs: PositiveInt
    learning_rate: PositiveFloat
    head_learning_rate: PositiveFloat = 1e-3
    batch_size: PositiveInt = 32
    shrink: Shape | None = None
    """Cuts the network down before this stage."""
    restyle: float = Field(0.0, ge=0, le=1)
    """How often a post loses its capitals and punctuation, or gains some if it had none."""
    caution: PositiveFloat | None = None
    """Teaches the gate whether naming a target is worth it: whether the Dice that the teachers
    expect from their words beats this many times the Dice of saying OUTSIDE."""
    kind_of_any: bool = False
    """Teaches OUTSIDE's kind from named targets too, as the gate will take some of them for it."""
    imitation: PositiveFloat | None = None
    """The weight of matching a teacher's hidden states, which say far more than its answers."""


def _with_sources(before: Stage, stage: Stage) -> Stage:
    sources = [*(stage.sources or before.sources), *stage.more_sources]
    return stage.model_copy(update={"sources": sources, "more_sources": []})


class Vocabulary(_Section):
    """Another language's words, for an encoder with a WordPiece vocabulary."""

    sources: list[Source] = Field(min_length=1)
    aligner: str
    """A multilingual sentence encoder, which finds the known words nearest to each new one."""


class Model(_Section):
    encoder: str
    """A Hugging Face id or a folder, of the BERT or RoBERTa family."""
    layers: list[int] | None = None
    """The encoder's layers to keep; all of them if absent."""
    whole_words: bool = False
    """Reads a word as the sum of its pieces, which takes one position in place of several."""
    vocabulary: Vocabulary | None = None
    dropout: float = 0.1
    freeze_tokens: bool = False
    frozen_layers: NonNegativeInt = 0
    """So many of the lowest layers do not learn, nor do the embeddings below them."""
    outside_weight: PositiveFloat = 1.0
    """How much more a labelled OUTSIDE row counts in the gate's loss."""
    stages: list[Stage] = Field(min_length=1)

    @field_validator("stages")
    @classmethod
    def _inherit_sources(cls, stages: list[Stage]) -> list[Stage]:
        if not stages[0].sources or stages[0].more_sources:
            raise ValueError("the first stage needs sources, and cannot have more_sources")
        return list(accumulate(stages, _with_sources))


class Teacher(Model):
    name: str = Field("teacher", pattern=r"^[\w-]+$")


class Recipe(_Section):
    name: str
    seed: int = 0
    languages: list[str]
    held_out_folds: list[int]
    outputs: Outputs
    teachers: list[Teacher] = Field([], validation_alias="teacher")
    """Trained first, to fill in every label that the model's rows lack."""
    model: Model
    weakest_target: float = Field(0, ge=0, le=1)
    """A target must score this share of the best one near it."""
    grouped: list[Source] = []
    """Rows with `groups`, to refit that part of the head on."""
    calibration: list[Source] = []
    """One row in twenty is then kept from all training, and these of them set the signals."""
    replies: list[Source] = []
    """Rows with a `context` and a label for `sarcasm`, to learn what a parent adds."""
    card: str = ""
    """Markdown for the end of the model card: the data, its terms, and known failures."""

    @field_validator("teachers", mode="before")
    @classmethod
    def _one_or_several(cls, value: Any) -> Any:
        return [value] if isinstance(value, dict) else value

    @model_validator(mode="after")
    def _knows_its_teachers(self) -> Self:
        names = [teacher.name for teacher in self.teachers]
        if len(set(names)) < len(names):
            raise ValueError("each teacher needs a name of its own")
        for source in (source for stage in self.model.stages for source in stage.sources):
            if names and (unknown := source.teachers.keys() - names):
                raise ValueError(f"no teacher is named {min(unknown)}, as {source.corpus} asks")
        if self.replies and "sarcasm" not in self.outputs.signals:
            raise ValueError("replies need sarcasm among the outputs' signals")
        return self


class Data(_Section):
    corpora: list[str] = []
    """Those that `--corpora` must have. Without any, the recipe needs `--data`."""
    rows: PositiveInt | None = None
    """Trains on a seeded sample of this size."""


class SystemRecipe(_Section):
    """One of the published systems: a task, its rows, and a model."""

    name: str
    seed: int = 0
    languages: list[str] = Field(min_length=1)
    held_out_folds: list[int] = [3, 4]
    task: Task
    data: Data = Data()
    model: specs.Model

    @model_validator(mode="after")
    def _agree(self) -> Self:
        check_model(self.model, self.task)
        return self


def check_model(model: specs.Model, task: Task) -> None:
    match model:
        case specs.Vote():
            fits = task.kind != "regression" or model.rule in ("soft", "weighted-mean")
        case specs.Classical():
            fits = task.kind == "binary"
        case specs.Network() | specs.Transformer():
            fits = task.kind != "spans"
        case _:
            fits = task.kind == "spans"
    if not fits:
        rule = f" by the rule {model.rule}" if isinstance(model, specs.Vote) else ""
        raise ValueError(f"a {model.kind} model{rule} cannot learn a {task.kind} task")
    for part in parts_of(model, task).values():
        check_model(*part)
