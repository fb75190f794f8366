"""What each column of the two heads means."""

from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict

Kind = Literal["self", "addressee", "person", "group", "organisation", "thing"]
KINDS: tuple[Kind, ...] = get_args(Kind)

# Both heads begin alike: a yes or no, then a choice among the kinds. The window head says whether
# the target is INSIDE, and what an unnamed one is. The word head says whether the word is part of
# a target, and what that target is.
DECISION = 0
KIND_COLUMNS = slice(1, 1 + len(KINDS))
WORD_COLUMNS = KIND_COLUMNS.stop
# The window head goes on with the signals, then the groups.
SIGNAL_COLUMNS = slice(KIND_COLUMNS.stop, None)

# Embeddings lie in [-1, 1], and leave the encoder as whole numbers on this scale.
EMBEDDING_SCALE = 127


class Outputs(BaseModel):
    """The sizes of a model's embeddings, and the names of what its heads predict."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    window_size: int = 128
    word_size: int = 32
    signals: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()

    def column(self, signal: str) -> int:
        return KIND_COLUMNS.stop + self.signals.index(signal)

    @property
    def window_columns(self) -> int:
        return KIND_COLUMNS.stop + len(self.signals) + len(self.groups)
