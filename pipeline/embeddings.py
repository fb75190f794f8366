"""A post's embeddings as bytes. The heads read the same bytes, fresh or from the cache."""

import struct
from typing import NamedTuple

import numpy as np

from barbwatch.pipeline.outputs import Outputs

# Part of the cache key: raise it when the layout below changes, or how windows are padded.
LAYOUT_VERSION = 2
_NUMBER = struct.Struct("<I")


class Embedded(NamedTuple):
    """Records of `window_record` and `word_record`. With them, a post needs no tokenizer."""

    windows: bytes
    words: bytes


def window_record(outputs: Outputs) -> np.dtype[np.void]:
    return np.dtype([("words", "<i4"), ("vector", "i1", outputs.window_size)])


def word_record(outputs: Outputs) -> np.dtype[np.void]:
    return np.dtype([("span", "<i4", 2), ("vector", "i1", outputs.word_size)])


def pack(embedded: Embedded) -> bytes:
    return _NUMBER.pack(len(embedded.windows)) + embedded.windows + embedded.words


def unpack(packed: bytes) -> Embedded:
    words_start = _NUMBER.size + _NUMBER.unpack_from(packed)[0]
    return Embedded(packed[_NUMBER.size : words_start], packed[words_start:])
