"""The cache's interface, and the in-process one that needs no service."""

import hashlib
import zlib
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from typing import Protocol

EMBEDDING_KEYS = "barbwatch:embedding:"


class Cache(Protocol):
    """Neither method raises or blocks for long: a cache in trouble simply forgets."""

    def get_many(self, keys: Sequence[bytes]) -> list[bytes | None]: ...

    def set_many(self, entries: Mapping[bytes, bytes]) -> None: ...


def text_digest(text: str) -> bytes:
    """The end of an embedding's key."""
    # A hash that can be made to collide would let one post choose another's annotation.
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32].encode()


def seal(key: bytes, content: bytes) -> bytes:
    """A cache value. Its checksum covers the key too, so it is worthless under any other."""
    return zlib.crc32(content, zlib.crc32(key)).to_bytes(4) + content


def unseal(key: bytes, value: bytes | None) -> bytes | None:
    """The content, if the value is one that `seal` made for this key."""
    return value[4:] if value and seal(key, value[4:]) == value else None


class MemoryCache:
    """Drops the least recently used entries once it holds `max_bytes`."""

    # What Python itself spends on an entry, roughly.
    _OVERHEAD = 170

    def __init__(self, max_bytes: int = 32 << 20) -> None:
        self._entries: OrderedDict[bytes, bytes] = OrderedDict()
        self._free = max_bytes

    def get_many(self, keys: Sequence[bytes]) -> list[bytes | None]:
        for key in filter(self._entries.__contains__, keys):
            self._entries.move_to_end(key)
        return list(map(self._entries.get, keys))

    def set_many(self, entries: Mapping[bytes, bytes]) -> None:
        for key, value in entries.items():
            if key in self._entries:
                self._free += self._size(key, self._entries.pop(key))
            self._entries[key] = value
            self._free -= self._size(key, value)
        while self._free < 0:
            self._free += self._size(*self._entries.popitem(last=False))

    def _size(self, key: bytes, value: bytes) -> int:
        return len(key) + len(value) + self._OVERHEAD
