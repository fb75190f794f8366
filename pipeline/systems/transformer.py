"""A fine-tuned transformer on a post, on the post that it answers, or on both."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems.cleaning import clean
from barbwatch.pipeline.systems.embedders import hidden_states, open_encoder
from barbwatch.pipeline.systems.neural import Item, Neural
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.specs import Reads, Transformer
from barbwatch.pipeline.systems.task import Prediction


def sides(posts: Sequence[Passage], reads: Reads, cleaned: bool) -> list[list[str]]:
    """The texts to read: one list, or the contexts and then the replies."""
    replies, contexts = [post.text for post in posts], [post.context for post in posts]
    chosen = {"reply": [replies], "context": [contexts], "both": [contexts, replies]}[reads]
    return [list(map(clean, texts)) for texts in chosen] if cleaned else chosen


class TransformerSystem(Neural):
    def __init__(
        self, spec: Transformer, columns: int, runtime: Runtime, saved: Path | None = None
    ) -> None:
        super().__init__()
        self.spec = spec
        self._runtime = runtime
        self._tokenizer, self.encoder = open_encoder(saved or spec.encoder, spec.layers)
        self.head = nn.Linear(self.encoder.config.hidden_size, columns)
        # Not the system itself, which the runtime's memory would then keep alive.
        self._memory_key = object()

    def prepare(self, posts: Sequence[Passage]) -> list[Item]:
        texts = sides(posts, self.spec.reads, self.spec.clean)
        # A space for a missing side, as GPT-2 would otherwise have no token at all.
        encoded = self._tokenizer(
            *([text or " " for text in side] for side in texts),
            truncation=True,
            max_length=self.spec.max_tokens,
            return_token_type_ids=True,
        )
        if getattr(self.encoder.config, "type_vocab_size", 0) < 2:
            return [(torch.tensor(ids),) for ids in encoded["input_ids"]]
        pairs = zip(encoded["input_ids"], encoded["token_type_ids"], strict=True)
        return [(torch.tensor(pair).T,) for pair in pairs]

    def _pooled(self, items: Sequence[Item]) -> Tensor:
        with self._runtime.autocast():
            states, mask = hidden_states(self.encoder, [tokens for (tokens,) in items])
        return (states * mask[:, :, None]).sum(dim=1) / mask.sum(dim=1, keepdim=True)

    def forward(self, items: Sequence[Item]) -> Sequence[Tensor]:
        return list(self.head(self._pooled(items)))

    def embed(self, posts: Sequence[Passage]) -> list[Tensor]:
        """Only for a system that has finished learning, as the results are remembered."""
        return self._runtime.remembered(
            self._memory_key,
            posts,
            lambda new: self.in_batches(lambda batch: list(self._pooled(batch)), self.prepare(new)),
        )

    @torch.no_grad()
    def predict(self, posts: Sequence[Passage]) -> Prediction:
        logits = self.head(torch.stack(self.embed(posts)).to(self._runtime.device))
        return Prediction(logits.cpu().double().sigmoid().numpy())

    def own_weights(self) -> nn.Module:
        return self.head

    def save(self, folder: Path) -> None:
        super().save(folder)
        self.encoder.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)
