"""Which account a target means. A wrong name is worse than none, so doubt gives none."""

from functools import cached_property
from typing import NamedTuple

import regex

from barbwatch.pipeline.outputs import Kind
from barbwatch.pipeline.words import MENTION
from barbwatch.worker.post import Post

# A dot before a leading mention is the old way to show a reply to everyone.
_LEADING_MENTIONS = regex.compile(rf"(?:[\s.,\p{{Cf}}]*+({MENTION.pattern}))++")


class Account(NamedTuple):
    key: str | None
    """The platform's stable id where the post gives it, else the handle."""
    handle: str | None


NOBODY = Account(None, None)


def plain_handle(handle: str) -> str:
    return handle.strip().lstrip("@/").removeprefix("u/").casefold()


class Accounts:
    """The accounts that one post shows. Nothing is worked out until it is needed."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._text = post.text or ""

    def of_unnamed(self, kind: Kind) -> Account:
        return self._addressee if kind == "addressee" else NOBODY

    def of_named(self, start: int, end: int, kind: Kind) -> tuple[Kind, Account]:
        """The account, and the kind, which a bare mention settles better than the model can."""
        phrase = self._text[start:end]
        written = MENTION.findall(self._text, start, end) if "@" in phrase or "/" in phrase else []
        if not written:
            return kind, self.of_unnamed(kind)
        named = {self._resolve(handle) for handle in written}
        if written == [phrase]:
            if self._is_author(*named):
                return "self", NOBODY
            if kind in ("self", "thing", "group"):
                kind = "addressee" if self._addressee in named else "person"
        if kind in ("self", "thing"):
            return kind, NOBODY
        # Replies carry a whole thread's mentions along; of those, the parent's author is meant.
        return kind, self._parent if self._parent in named else self._only(named)

    @cached_property
    def _addressee(self) -> Account:
        if self._parent != NOBODY:
            return self._parent
        leading = _LEADING_MENTIONS.match(self._text)
        return self._only(set(map(self._resolve, leading.captures(1)))) if leading else NOBODY

    @cached_property
    def _parent(self) -> Account:
        parent = self._post.reply_to
        if parent and parent.author_id:
            handles = (handle for handle, key in self._keys.items() if key == parent.author_id)
            account = Account(parent.author_id, next(handles, None))
        else:
            account = self._resolve(parent.author) if parent and parent.author else NOBODY
        return NOBODY if self._is_author(account) else account

    def _only(self, accounts: set[Account]) -> Account:
        others = [account for account in accounts if not self._is_author(account)]
        return others[0] if len(others) == 1 else NOBODY

    def _is_author(self, account: Account) -> bool:
        post = self._post
        if post.author_id and account.key != account.handle:
            return account.key == post.author_id
        return bool(post.author) and account.handle == plain_handle(post.author or "")

    def _resolve(self, written: str) -> Account:
        handle = plain_handle(written)
        if handle not in self._keys or handle == plain_handle(self._post.author or ""):
            # Mastodon shows sam@example.org as @sam, even where the author is a sam too.
            full = self._by_local_part.get(handle, [handle])
            if len(full) > 1 or not handle:
                return NOBODY
            handle = full[0]
        return Account(self._keys.get(handle, handle), handle)

    @cached_property
    def _keys(self) -> dict[str, str]:
        """Each handle that the post's fields give, with its stable id if any of them has one."""
        post, parent = self._post, self._post.reply_to
        known = [(mention.handle, mention.id) for mention in post.mentions or []]
        pairs = [(parent.author, parent.author_id)] if parent else []
        keys: dict[str, str] = {}
        for written, stable_id in (*known, *pairs, (post.author, post.author_id)):
            if written and keys.get(handle := plain_handle(written), handle) == handle:
                keys[handle] = stable_id or handle
        return keys

    @cached_property
    def _by_local_part(self) -> dict[str, list[str]]:
        handles: dict[str, list[str]] = {}
        for handle in {plain_handle(mention.handle) for mention in self._post.mentions or []}:
            handles.setdefault(handle.partition("@")[0], []).append(handle)
        return handles
