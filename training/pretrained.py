"""Makes a network to train from a published encoder."""

from collections.abc import Sequence
from typing import Any

from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer

from barbwatch.pipeline.errors import BadBundle
from barbwatch.pipeline.network import Network
from barbwatch.pipeline.outputs import Outputs
from barbwatch.training.learner import Learner
from barbwatch.training.recipe import Model
from barbwatch.training.shrink import keep_layers
from barbwatch.training.vocabulary import add_case_marks, add_words


def new_learner(model: Model, outputs: Outputs, foreign_texts: Sequence[str]) -> Learner:
    tokenizer, transformer = _load(model.encoder, model.dropout)
    if model.layers is not None:
        keep_layers(transformer, model.layers)
    if model.vocabulary:
        tokenizer = add_words(
            tokenizer, transformer, foreign_texts, *_load(model.vocabulary.aligner)
        )
    if model.whole_words:
        tokenizer = add_case_marks(tokenizer, transformer)
    return Learner(tokenizer, Network(transformer, outputs), model.whole_words)


def _load(encoder: str, dropout: float = 0.0) -> tuple[Tokenizer, Any]:
    try:
        return AutoTokenizer.from_pretrained(encoder).backend_tokenizer, AutoModel.from_pretrained(
            encoder,
            add_pooling_layer=False,
            hidden_dropout_prob=dropout,
            attention_probs_dropout_prob=0.0,
        )
    except OSError as error:
        raise BadBundle(f"cannot load the encoder {encoder}: {error}") from error
