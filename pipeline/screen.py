"""Which posts of an unflagged feed are worth an annotation."""

from collections.abc import Mapping
from typing import NamedTuple


class Screen(NamedTuple):
    sarcasm: float = 0.5
    # No alert rule counts a `hurt` this low, so none loses a hurtful post to the screen.
    abuse: float = 0.1

    def is_sarcastic(self, signals: Mapping[str, float]) -> bool:
        """A post that no model could judge is let through: a model beside may lack its language."""
        return signals.get("sarcasm", 1) >= self.sarcasm

    def is_abusive(self, signals: Mapping[str, float]) -> bool:
        return max(signals.get("hurt", 0), signals.get("prejudice", 0)) >= self.abuse
