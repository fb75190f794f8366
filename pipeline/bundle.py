"""A trained model on disk: a folder with a manifest, weights, a tokenizer and a model card."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from pydantic import BaseModel, Field, ValidationError
from safetensors.numpy import load as load_arrays
from tokenizers import Tokenizer

from barbwatch.pipeline import windows, words
from barbwatch.pipeline.errors import BadBundle, explain
from barbwatch.pipeline.outputs import Outputs

# Format 1 is format 3 without whole words or a head for parents, and is read as it is.
FORMAT_VERSION = 3
# One of the published systems, in place of the encoder and its heads: see systems/system_bundle.py.
SYSTEM_FORMAT_VERSION = 2
DEFAULT_MODEL = Path(__file__).parent / "default_model"

MANIFEST = "manifest.json"
CARD = "README.md"
TOKENIZER = "tokenizer.json"
# The token table is most of a small model, so both engines read this one int8 copy.
TOKENS = "tokens.safetensors"
ENCODER = "encoder.safetensors"
HEADS = "heads.safetensors"
INT8_GRAPH = "encoder-int8.xml"
INT8_WEIGHTS = "encoder-int8.bin"
FILES = (TOKENIZER, TOKENS, ENCODER, HEADS, INT8_GRAPH, INT8_WEIGHTS)
SYSTEM_PARTS = "parts"
SYSTEM_EMBEDDERS = "embedders"
# Hashes of the rows that it learnt from, so that they are never scored. Serving does not need it.
TRAINED_ON = "trained-on.txt"

AnyManifest = TypeVar("AnyManifest", bound=BaseModel)

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


class Manifest(BaseModel, frozen=True, extra="forbid"):
    format_version: int = FORMAT_VERSION
    name: str
    languages: tuple[str, ...]
    held_out_folds: tuple[int, ...]
    """The folds of the corpora that the model never saw, which `evaluate` may score."""
    inside_threshold: float = Field(0.5, gt=0, lt=1)
    whole_words: bool = Field(False, exclude_if=lambda value: not value)
    """Whether each word takes one position, as the sum of its pieces."""
    weakest_target: float = Field(0, ge=0, le=1, exclude_if=lambda value: not value)
    """A target must score this share of its window's best one."""
    outputs: Outputs
    transformer: dict[str, Any]
    sha256: dict[str, str]


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    def read(self, name: str) -> bytes:
        return read_checked(self.folder / name, self.manifest.sha256.get(name))

    def arrays(self, name: str) -> dict[str, np.ndarray]:
        return load_arrays(self.read(name))

    def tokenizer(self) -> Tokenizer:
        return Tokenizer.from_buffer(self.read(TOKENIZER))

    @cached_property
    def identity(self) -> str:
        """`name@fingerprint`, which changes with anything that can change an annotation."""
        return f"{self.manifest.name}@{fingerprint(self.manifest.model_dump(), _READING)}"

    def encoder_fingerprint(self, precision: str) -> str:
        """Changes with anything that can change an embedding; new heads or thresholds do not."""
        checksums = {name: each for name, each in self.manifest.sha256.items() if name != HEADS}
        return fingerprint(checksums, self.manifest.transformer, _READING, precision)


_READING = (
    words.NORMALISATION_VERSION,
    windows.WINDOW_WORDS,
    windows.OVERLAP_WORDS,
    windows.WORD_PIECES,
)


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:12]


def read_checked(path: Path, sha256: str | None) -> bytes:
    """One of a bundle's files. The fingerprints rest on its checksum, so that is checked."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise BadBundle(f"cannot read {path}: {error.strerror}") from error
    if hashlib.sha256(content).hexdigest() != sha256:
        raise BadBundle(f"{path} does not match {MANIFEST}: copy the model again")
    return content


@dataclass(frozen=True)
class Found:
    """A bundle of either format, with its manifest not yet checked."""

    folder: Path
    fields: dict[str, Any]

    @property
    def is_system(self) -> bool:
        return bool(self.fields["format_version"] == SYSTEM_FORMAT_VERSION)

    def manifest(self, form: type[AnyManifest]) -> AnyManifest:
        try:
            return form.model_validate(self.fields)
        except ValidationError as error:
            raise BadBundle(f"{self.folder / MANIFEST}: {explain(error)}") from error


def find_bundle(model: str | Path | None = None) -> Found:
    """Find a folder, a Hugging Face repository that holds a bundle, or the packaged default."""
    folder = DEFAULT_MODEL if model is None else Path(model)
    if not folder.exists() and isinstance(model, str) and _HUB_ID.fullmatch(model):
        folder = _download(model)
    try:
        fields = json.loads((folder / MANIFEST).read_bytes())
    except OSError:
        raise BadBundle(
            f"{model or folder} is not a model bundle: it has no {MANIFEST}. "
            "`barbwatch-train train` makes one"
        ) from None
    except ValueError as error:
        raise BadBundle(f"{folder / MANIFEST} is not valid JSON: {error}") from error
    version = fields.get("format_version") if isinstance(fields, dict) else None
    if version not in range(1, FORMAT_VERSION + 1):
        raise BadBundle(
            f"{folder} has bundle format {version}, and this barbwatch reads "
            f"1 to {FORMAT_VERSION}: upgrade barbwatch"
        )
    return Found(folder, fields)


def open_bundle(model: str | Path | None = None) -> Bundle:
    """Open an encoder with its heads, such as the default. `open_panel` takes either format."""
    found = find_bundle(model)
    if found.is_system:
        raise BadBundle(f"{model} holds a published system, and this needs one like the default")
    return Bundle(found.folder, found.manifest(Manifest))


def _download(repository: str) -> Path:
    from huggingface_hub import snapshot_download  # slow to import, and seldom needed

    wanted = [MANIFEST, CARD, TRAINED_ON, *FILES, f"{SYSTEM_PARTS}/*", f"{SYSTEM_EMBEDDERS}/*"]
    try:
        return Path(snapshot_download(repository, allow_patterns=wanted))
    except Exception as error:  # the hub client's errors share no base class
        raise BadBundle(
            f"{repository} is no folder here, and could not be fetched from Hugging Face "
            f"({type(error).__name__})"
        ) from error
