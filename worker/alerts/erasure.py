"""Takes posts and accounts out of the alert state, for `barbwatch forget`."""

from collections.abc import Iterable
from copy import deepcopy
from functools import partial
from typing import Any

import orjson

from barbwatch.worker.accounts import plain_handle
from barbwatch.worker.alerts.detector import Detector, Sighting
from barbwatch.worker.alerts.observation import NO_TIME, Observation
from barbwatch.worker.alerts.redis_store import RedisStore
from barbwatch.worker.alerts.state import Alert, Transaction
from barbwatch.worker.alerts.tallies import window_subjects
from barbwatch.worker.alerts.window import Window

_POSTS_AT_ONCE = 500


def erase(
    store: RedisStore, detector: Detector, posts: set[str], accounts: set[str], now: float
) -> int:
    """Returns how many posts the state held. An account takes those by it and at it along."""
    accounts = _with_other_names(store, accounts)
    held = {
        key.removeprefix("post:")
        for key, post in store.scan("post:")
        if not post.get("deleted")
        and (key.removeprefix("post:") in posts or not accounts.isdisjoint(_named_by(post)))
    }
    # As deletions, which leave a mark that keeps a replayed annotation from counting again.
    deletions = [
        Sighting(Observation(id=post, status="skipped", reason="deleted"), NO_TIME)
        for post in held | posts
    ]
    for first in range(0, len(deletions), _POSTS_AT_ONCE):
        detector.observe(deletions[first : first + _POSTS_AT_ONCE], now)
    posts = posts | held
    _erase_from_windows(store, posts, accounts)
    for key, alert in store.scan("incident:"):
        if _is_about(alert, accounts):
            store.transact(partial(Transaction.put, key=key, document=None, seconds=0))
    for queue in (store.outbox, store.webhooks):
        queue.rewrite(lambda entry: _redacted(orjson.loads(entry), posts, accounts))
    return len(held)


def _with_other_names(store: RedisStore, accounts: set[str]) -> set[str]:
    """Windows go by stable ids, and people ask by handle."""
    pairs = (pair for _, post in store.scan("post:") for pair in _accounts_in(post.get("evidence")))
    return accounts.union(*(pair for pair in pairs if pair & accounts)) if accounts else accounts


def _accounts_in(evidence: dict[str, Any] | None) -> list[set[str]]:
    """The names of the author, and those of each account that the post is aimed at."""
    if not evidence:
        return []
    meant = [*evidence["targets"], *filter(None, [evidence["outside"]])]
    return [
        _names([evidence["author"], evidence["author_id"]]),
        *(_names([each["account"], each["handle"]]) for each in meant),
    ]


def _names(written: Iterable[str | None]) -> set[str]:
    return {plain_handle(name) for name in written if name}


def _named_by(post: dict[str, Any]) -> set[str]:
    subjects = map(window_subjects, post.get("windows", ()))
    return set[str]().union(*_accounts_in(post.get("evidence")), *subjects)


def _is_about(alert: Alert, accounts: set[str]) -> bool:
    return not accounts.isdisjoint(_names([alert["account"], alert["handle"]]))


def _erase_from_windows(store: RedisStore, posts: set[str], accounts: set[str]) -> None:
    """A window can outlive its posts' own documents, so deleting those is not enough."""

    def scrubbed(key: str, document: dict[str, Any]) -> dict[str, Any] | None:
        if not accounts.isdisjoint(window_subjects(key)):
            return None
        window = Window(**deepcopy(document))
        for post, voice in list(zip(window.posts, window.voices, strict=True)):
            if post in posts or (voice != post and voice in accounts):
                window.remove(post)
        # Even an empty window says, by its key, who mocked whom.
        return vars(window) if any(vars(window).values()) else None

    def scrub(key: str, state: Transaction) -> None:
        state.put(key, scrubbed(key, state.get(key) or {}), store.seconds_left(key))

    for key, document in store.scan("window:"):
        if scrubbed(key, document) != document:
            store.transact(partial(scrub, key))


def _redacted(alert: Alert, posts: set[str], accounts: set[str]) -> bytes | None:
    """A queued alert without what is to be forgotten, or None if it is about that."""
    if _is_about(alert, accounts):
        return None
    gone = posts | {
        post["id"] for post in alert["posts"] if accounts & set[str]().union(*_accounts_in(post))
    }
    if not gone.isdisjoint(alert["post_ids"]):
        alert = alert | {
            "post_ids": [post for post in alert["post_ids"] if post not in gone],
            "posts": [post for post in alert["posts"] if post["id"] not in gone],
            "exchange": None,
        }
    return orjson.dumps(alert)
