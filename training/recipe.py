"""A recipe: which rows train which model, and for how long."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, model_validator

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
    signals: dict[str, float] = {}
    """Labels that hold for every row kept."""


class Stage(_Section):
    sources: list[Source] = Field(min_length=1)
    epochs: PositiveInt
    learning_rate: PositiveFloat
    head_learning_rate: PositiveFloat = 1e-3
    batch_size: PositiveInt = 32
    caution: PositiveFloat | None = Field(None, exclude_if=lambda value: value is None)
    """Teaches the gate whether naming a target is worth it: whether the Dice that the teacher
    expects from its words beats this many times the Dice of saying OUTSIDE."""
    imitation: PositiveFloat | None = Field(None, exclude_if=lambda value: value is None)
    """The weight of matching the teacher's embeddings, which say far more than its answers."""


class Model(_Section):
    encoder: str
    """A Hugging Face id or a folder, of the BERT or RoBERTa family."""
    layers: list[int] | None = None
    """The encoder's layers to keep; all of them if absent."""
    dropout: float = 0.1
    freeze_tokens: bool = False
    outside_weight: PositiveFloat = 1.0
    """How much more a labelled OUTSIDE row counts in the gate's loss."""
    stages: list[Stage] = Field(min_length=1)


class Recipe(_Section):
    name: str
    seed: int = 0
    languages: list[str]
    held_out_folds: list[int]
    outputs: Outputs
    teacher: Model | None = None
    """Trained first, to fill in every label that the model's rows lack."""
    model: Model
    card: str = ""
    """Markdown for the end of the model card: the data, its terms, and known failures."""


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
