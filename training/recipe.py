"""A recipe: which rows train which model, and for how long."""

import tomllib
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, ValidationError

from barbwatch.pipeline.errors import BadFile, explain
from barbwatch.pipeline.outputs import Outputs

RECIPES = Path(__file__).parent / "recipes"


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


def load_recipe(name_or_path: str) -> Recipe:
    """Read a recipe from a TOML file, or one of the packaged ones by its name."""
    packaged = RECIPES / f"{name_or_path}.toml"
    path = packaged if packaged.is_file() else Path(name_or_path)
    if not path.is_file():
        names = ", ".join(sorted(recipe.stem for recipe in RECIPES.glob("*.toml")))
        raise BadFile(f"no recipe {name_or_path}: give a TOML file, or one of: {names}")
    try:
        return Recipe.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BadFile(f"{path} is not valid TOML: {error}") from error
    except ValidationError as error:
        raise BadFile(f"{path}: {explain(error)}") from error
