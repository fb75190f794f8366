"""Finds who a sarcastic post is mocking.

>>> import barbwatch
>>> [annotation] = barbwatch.load().annotate(["@sam wow, you really are a genius"])
>>> annotation["location"]
'INSIDE'
"""

from barbwatch.pipeline.errors import BadRecord, BarbwatchError
from barbwatch.worker.annotation import Annotation
from barbwatch.worker.api import Annotator, load

__all__ = ["Annotation", "Annotator", "BadRecord", "BarbwatchError", "load"]
