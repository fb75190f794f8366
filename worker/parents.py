"""Remembers who wrote recent posts, for replies that give only their parent's id."""

from collections.abc import Sequence

import orjson

from barbwatch.pipeline.cache import Cache, MemoryCache, seal, unseal
from barbwatch.worker.post import Post


class ParentAuthors:
    """Holds about 130,000 posts. `shared` lets a worker learn of those that others read."""

    def __init__(self, shared: Cache | None = None) -> None:
        self._caches = [MemoryCache(), *([shared] if shared else [])]

    def fill_in(self, posts: Sequence[Post]) -> None:
        seen = {
            (key := author_key(post.local_id or post.id)): seal(
                key, orjson.dumps((post.author, post.author_id))
            )
            for post in posts
            if post.author or post.author_id
        }
        parents = [post.reply_to for post in posts if post.reply_to and post.reply_to.id]
        for cache in self._caches:
            cache.set_many(seen)
            parents = [parent for parent in parents if not (parent.author or parent.author_id)]
            keys = [author_key(parent.id or "") for parent in parents]
            for parent, key, value in zip(parents, keys, cache.get_many(keys), strict=True):
                if author := stored_author(key, value):
                    parent.author, parent.author_id = author


def stored_author(key: bytes, value: bytes | None) -> list[str | None] | None:
    """A handle and a stable id."""
    content = unseal(key, value)
    return orjson.loads(content) if content else None


def author_key(post_id: str) -> bytes:
    return f"barbwatch:author:{post_id}".encode()
