"""Frozen sources of word vectors: a Hugging Face encoder, or a table."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
import transformers
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from barbwatch.pipeline.batching import by_length
from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.systems.vector_file import read_vectors
from barbwatch.pipeline.windows import WORD_PIECES

BATCH_TOKENS = 1024
_CHUNK_TOKENS = 500


class Embedder(Protocol):
    def __call__(self, posts: Sequence[list[str]]) -> list[Tensor]:
        """For each post, a row for each of its words, on the CPU."""

    def save(self, folder: Path) -> None: ...


def open_encoder(source: str | Path, layers: int | None) -> tuple[Any, Any]:
    """A tokenizer and its model, cut to the lowest `layers`."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(source, trust_remote_code=False)
        if layers is not None:
            config.num_hidden_layers = min(layers, config.num_hidden_layers)
        for name in ("attention_probs_dropout_prob", "attention_dropout"):
            if hasattr(config, name):
                setattr(config, name, 0.0)  # any other value rules out fused attention
        model = transformers.AutoModel.from_pretrained(
            source, config=config, use_safetensors=True, dtype=torch.float32
        )
        return transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False), model
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise BadBundle(f"cannot load the encoder {source}: {cause}") from error


def hidden_states(model: Any, rows: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
    """Each token's state, and the mask. A row of two columns holds ids and segment numbers."""
    padded = pad_sequence(list(rows), batch_first=True).to(model.device)
    mask = pad_sequence([torch.ones(len(row)) for row in rows], batch_first=True).to(model.device)
    inputs = {"input_ids": padded}
    if padded.dim() == 3:
        inputs = {"input_ids": padded[..., 0], "token_type_ids": padded[..., 1]}
    return model(**inputs, attention_mask=mask.long()).last_hidden_state.float(), mask


class EncoderEmbedder:
    """A word's vector is the mean of its pieces'."""

    def __init__(self, source: str | Path, layers: int | None, device: str) -> None:
        self._tokenizer, model = open_encoder(source, layers)
        self._model = model.to(device).eval()
        self._special = self._tokenizer("")["input_ids"]
        self._pieces = lru_cache(maxsize=200_000)(self._spell)

    def _spell(self, word: str) -> list[int]:
        # The space tells byte-level tokenizers that a word begins here.
        ids: list[int] = self._tokenizer.encode(f" {word}", add_special_tokens=False)
        return ids[:WORD_PIECES] or [self._tokenizer.unk_token_id or 0]

    @torch.no_grad()
    def __call__(self, posts: Sequence[list[str]]) -> list[Tensor]:
        spelt = [list(map(self._pieces, post)) for post in posts]
        ids = [torch.tensor([piece for word in post for piece in word]) for post in spelt]
        if self._model.config.num_hidden_layers:
            pieces = self._in_context(ids)
        else:
            table = self._model.get_input_embeddings().weight.cpu()
            pieces = [table[each] for each in ids]
        return [
            torch.segment_reduce(vectors, "mean", lengths=torch.tensor(list(map(len, post))))
            for post, vectors in zip(spelt, pieces, strict=True)
        ]

    def _in_context(self, ids: list[Tensor]) -> list[Tensor]:
        before, after = (
            torch.tensor(each, dtype=torch.long) for each in (self._special[:1], self._special[1:])
        )
        chunks = [chunk for each in ids for chunk in each.split(_CHUNK_TOKENS)]
        states = chunks.copy()
        for chosen, _ in by_length(np.array(list(map(len, chunks))), BATCH_TOKENS):
            rows = [torch.cat((before, chunks[index], after)) for index in chosen]
            for index, row in zip(chosen, hidden_states(self._model, rows)[0].cpu(), strict=True):
                states[index] = row[len(before) :][: len(chunks[index])]
        return list(torch.cat(states).split(list(map(len, ids))))

    def save(self, folder: Path) -> None:
        self._model.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)


class TableEmbedder:
    """A word is looked up as typed, then in lower case. An unknown one is all zeros."""

    def __init__(self, words: list[str], table: Tensor) -> None:
        self._rows = {word: row for row, word in enumerate(words)}
        self._table = table

    @classmethod
    def read(cls, path: Path, limit: int) -> "TableEmbedder":
        vectors = read_vectors(path, limit)
        table = np.pad(np.stack(list(vectors.values())), ((0, 1), (0, 0)))
        return cls(list(vectors), torch.from_numpy(table))

    @classmethod
    def load(cls, folder: Path) -> "TableEmbedder":
        words = json.loads((folder / "words.json").read_bytes())
        return cls(words, load_file(folder / "table.safetensors")["table"])

    def __call__(self, posts: Sequence[list[str]]) -> list[Tensor]:
        find = self._rows.get
        return [
            self._table[[find(word, find(word.lower(), -1)) for word in post]] for post in posts
        ]

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "words.json").write_text(json.dumps(list(self._rows)))
        save_file({"table": self._table}, folder / "table.safetensors")
