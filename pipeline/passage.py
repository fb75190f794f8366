"""What a model is given of a post."""

from typing import NamedTuple

# Of a parent, only the opening is read. One that is no longer shares its own entry in the cache.
PARENT_CHARACTERS = 1000


class Passage(NamedTuple):
    text: str
    context: str = ""
    """The post that this one answers."""
    language: str | None = None
