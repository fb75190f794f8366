"""What a model is given of a post."""

from typing import NamedTuple


class Passage(NamedTuple):
    text: str
    context: str = ""
    """The post that this one answers."""
    language: str | None = None
