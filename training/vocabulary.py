"""Grows a WordPiece vocabulary: another language's words, and marks for capitals."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from barbwatch.pipeline import words
from barbwatch.pipeline.batching import Shapes
from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.windows import CASE_MARKS, NO_PIECE, WindowMaker

# Rarer words stay in pieces, so that the model also learns to read those.
_LEAST_COUNT = 2
_TRANSLATIONS = 8
_TEMPERATURE = 0.02


def add_case_marks(tokenizer: Tokenizer, transformer: Any) -> Tokenizer:
    if transformer.config.pad_token_id != NO_PIECE:
        raise BadBundle("whole_words needs an encoder of the BERT family")
    transformer.get_input_embeddings().weight.data[NO_PIECE] = 0
    vectors = torch.zeros(len(CASE_MARKS), transformer.config.hidden_size)
    return _extended(tokenizer, transformer, CASE_MARKS, vectors)


@torch.no_grad()
def add_words(
    tokenizer: Tokenizer,
    transformer: Any,
    texts: Sequence[str],
    aligner_tokenizer: Tokenizer,
    aligner: Any,
) -> Tokenizer:
    """Each new word starts as a blend of the known words nearest in meaning, its translations,
    so that what the encoder knows of one language serves the other."""
    known = tokenizer.get_vocab()
    spellings = Counter(
        words.normalise(word).lower().lstrip("#")
        for text in texts
        for word in words.split(text)[1::2]
    )
    counts: Counter[str] = Counter()
    written = {}
    # The tokenizer drops accents. The aligner reads a word's commonest spelling.
    for spelling, count in reversed(spellings.most_common()):
        token = tokenizer.normalizer.normalize_str(spelling)
        is_whole = len(tokenizer.pre_tokenizer.pre_tokenize_str(token)) == 1
        if is_whole and token not in known and not any(map(str.isdigit, token)):
            counts[token] += count
            written[token] = spelling
    new = sorted(token for token, count in counts.items() if count >= _LEAST_COUNT)
    if not new:
        return tokenizer
    old = sorted(token for token in known if token.isascii() and token.isalpha())
    meanings = _meanings([*old, *map(written.__getitem__, new)], aligner_tokenizer, aligner)
    table = transformer.get_input_embeddings().weight[[known[token] for token in old]]
    blends = []
    for some in meanings[len(old) :].split(1024):
        likeness, nearest = (some @ meanings[: len(old)].T).topk(_TRANSLATIONS)
        blends.append(((likeness / _TEMPERATURE).softmax(1)[:, :, None] * table[nearest]).sum(1))
    # A blend is shorter than its parts.
    vectors = functional.normalize(torch.cat(blends)) * table.norm(dim=1).median()
    return _extended(tokenizer, transformer, new, vectors)


def _meanings(spellings: Sequence[str], tokenizer: Tokenizer, aligner: Any) -> Tensor:
    windows = WindowMaker(tokenizer, whole_words=False)(spellings)
    meanings = torch.empty(len(spellings), aligner.config.hidden_size)
    # Every length is a width, so that nothing needs a mask.
    exact = Shapes(8192, tuple(np.unique(windows.lengths).tolist()))
    for chosen, width in exact.batches(windows.lengths):
        ids = torch.from_numpy(windows.padded(chosen, width))
        meanings[chosen] = aligner(ids).last_hidden_state.mean(dim=1)
    return functional.normalize(meanings - meanings.mean(dim=0))


def _extended(
    tokenizer: Tokenizer, transformer: Any, tokens: Sequence[str], vectors: Tensor
) -> Tokenizer:
    described = json.loads(tokenizer.to_str())
    if described["model"]["type"] != "WordPiece":
        raise BadBundle("only a WordPiece vocabulary, such as BERT's, can be added to")
    table = transformer.get_input_embeddings().weight.detach()
    described["model"]["vocab"] |= {token: index for index, token in enumerate(tokens, len(table))}
    grown = nn.Embedding.from_pretrained(torch.cat([table, vectors]), False, NO_PIECE)
    transformer.set_input_embeddings(grown)
    transformer.config.vocab_size = grown.num_embeddings
    return Tokenizer.from_str(json.dumps(described))
