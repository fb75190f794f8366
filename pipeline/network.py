"""The model, defined once. CUDA runs it as it is, and the CPU engine's graph is traced from it."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoConfig, AutoModel

from barbwatch.pipeline.outputs import EMBEDDING_SCALE, WORD_COLUMNS, Outputs
from barbwatch.pipeline.windows import NO_PIECE

TOKEN_TABLE = "transformer.embeddings.word_embeddings.weight"
# Finite, so that half precision and int8 calibration can hold it; its exponential is exactly 0.
_MASKED = -1e4


class Network(nn.Module):
    """A transformer that ends in two narrow projections, with a linear head on each."""

    def __init__(self, transformer: Any, outputs: Outputs) -> None:
        super().__init__()
        hidden = transformer.config.hidden_size
        self.transformer = transformer
        self.window_projection = nn.Linear(hidden, outputs.window_size)
        self.word_projection = nn.Linear(hidden, outputs.word_size)
        self.window_head = nn.Linear(outputs.window_size, outputs.window_columns)
        self.word_head = nn.Linear(outputs.word_size, WORD_COLUMNS)
        self.parent_head: nn.Linear | None = None
        """Moves a reply's `sarcasm`, given `heads.with_parent`. It is fitted after training."""

    @classmethod
    def from_config(cls, config: dict[str, Any], outputs: Outputs) -> "Network":
        transformer = AutoModel.from_config(AutoConfig.for_model(**config), add_pooling_layer=False)
        return cls(transformer, outputs)

    @property
    def token_table(self) -> nn.Embedding:
        table: nn.Embedding = self.transformer.get_input_embeddings()
        return table

    def add_parent_head(self) -> nn.Linear:
        self.parent_head = nn.Linear(2 * self.window_head.in_features, 1)
        return self.parent_head

    def look_up(self, ids: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """A vector for each position, and a mask that is 0 on padding."""
        table = self.token_table
        vectors = table(ids) if ids.ndim == 2 else sum_pieces(ids, table.weight, table.sparse)
        mask = torch.arange(ids.shape[1], device=ids.device) < lengths[:, None]
        return vectors, mask.to(vectors.dtype)

    def hidden_states(self, vectors: Tensor, mask: Tensor) -> Tensor:
        hidden: Tensor = self.transformer(
            inputs_embeds=vectors, attention_mask=((1 - mask) * _MASKED)[:, None, None, :]
        ).last_hidden_state
        return hidden

    def project(self, hidden: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """One embedding for each window and one for each position."""
        mean = (hidden * (mask / mask.sum(dim=1, keepdim=True))[:, :, None]).sum(dim=1)
        # A lone row takes another kernel, whose rounding would set a batch of one apart.
        windows = self.window_projection(torch.cat([mean, mean[:1]]))[:-1]
        return torch.tanh(windows), torch.tanh(self.word_projection(hidden))

    def forward(self, ids: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        vectors, mask = self.look_up(ids, lengths)
        return self.project(self.hidden_states(vectors, mask), mask)


def sum_pieces(ids: Tensor, table: Tensor, sparse: bool = False) -> Tensor:
    """The vectors of whole words, from rows of their pieces. The row of `NO_PIECE` is zero."""
    unlearnt = NO_PIECE if table.requires_grad else None
    vectors: Tensor = functional.embedding_bag(
        ids.flatten(0, 1), table, mode="sum", padding_idx=unlearnt, sparse=sparse
    )
    return torch.unflatten(vectors, 0, ids.shape[:2])


def to_int8(embeddings: Tensor) -> Tensor:
    return (embeddings.float() * EMBEDDING_SCALE).round().to(torch.int8)
