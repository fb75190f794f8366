"""A post's embeddings as bytes. The heads read the same bytes, fresh or from the cache."""

import struct
import zlib
from typing import NamedTuple

import numpy as np

from barbwatch.pipeline.outputs import Outputs

# Part of the cache key: raise it when the layout below changes.
LAYOUT_VERSION = 1
_NUMBER = struct.Struct("<I")


class Embedded(NamedTuple):
    """Records of `window_record` and `word_record`. With them, a post needs no tokenizer."""

    windows: bytes
    words: bytes


def window_record(outputs: Outputs) -> np.dtype[np.void]:
    return np.dtype([("words", "<i4"), ("vector", "i1", outputs.window_size)])


def word_record(outputs: Outputs) -> np.dtype[np.void]:
    return np.dtype([("span", "<i4", 2), ("vector", "i1", outputs.word_size)])


def seal(key: bytes, embedded: Embedded) -> bytes:
    """A cache value. Its checksum covers the key too, so it is worthless under any other."""
    body = _NUMBER.pack(len(embedded.windows)) + embedded.windows + embedded.words
    return _checksum(key, body) + body


def unseal(key: bytes, value: bytes) -> Embedded | None:
    """None if the value is not one that `seal` made for this key."""
    checksum, body = value[: _NUMBER.size], value[_NUMBER.size :]
    if len(body) <= _NUMBER.size or checksum != _checksum(key, body):
        return None
    words_start = _NUMBER.size + _NUMBER.unpack_from(body)[0]
    return Embedded(body[_NUMBER.size : words_start], body[words_start:])


def _checksum(key: bytes, body: bytes) -> bytes:
    return _NUMBER.pack(zlib.crc32(body, zlib.crc32(key)))
