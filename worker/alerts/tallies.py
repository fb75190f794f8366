"""Which windows a post counts in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import orjson

from barbwatch.worker.accounts import plain_handle
from barbwatch.worker.alerts.observation import NO_TIME, Meant, Observation
from barbwatch.worker.alerts.rules import GroupSurge, Persistent, PileOn, Rule, Severe

# From this `mockery` on, a post is part of a quarrel, whether or not a rule counts it.
MOCKING = 0.5


class Tally(NamedTuple):
    """One rule's count of one post, against an account or a group."""

    key: str
    name: str
    rule: Rule
    victim: Meant | None = None
    group: str | None = None


def window_key(*parts: str) -> str:
    # As JSON, so that no choice of handle can pass for another pair of them.
    return f"window:{orjson.dumps(parts).decode()}"


def window_subjects(key: str) -> list[str]:
    """The accounts that a window's key names."""
    name, second, *rest = orjson.loads(key.removeprefix("window:"))
    if not name:
        return [second, *rest]
    return [] if second == "group_surge" else rest


def exchange_key(author: str, victim: str) -> str:
    """The window of all that `author` has aimed at `victim`."""
    return window_key("", victim, author)


class Tallies:
    def __init__(self, rules: Mapping[str, Rule], exempt: Sequence[str]) -> None:
        self.rules = {name: rule for name, rule in rules.items() if rule.enabled}
        self._exempt = set(map(plain_handle, exempt))

    def of(self, post: Observation, time: float) -> Iterator[Tally]:
        if post.status != "ok" or not post.signals:
            return
        for name, rule in self.rules.items():
            if getattr(post.signals, rule.signal) < rule.min_score:
                continue
            if time == NO_TIME and not isinstance(rule, Severe):
                continue
            if isinstance(rule, GroupSurge):
                if any(each.kind == "group" for each in post.meant):
                    for group, score in post.signals.groups.items():
                        if score >= rule.min_group_score:
                            yield Tally(
                                window_key(name, rule.shape, group), name, rule, group=group
                            )
            elif post.author_key or not isinstance(rule, PileOn | Persistent):
                by = [post.author_key or ""] if isinstance(rule, Persistent) else []
                for key, victim in post.victims().items():
                    if self._exempt.isdisjoint({key, plain_handle(victim.handle or key)}):
                        yield Tally(window_key(name, rule.shape, key, *by), name, rule, victim)

    def exchanges(self, post: Observation, counted: bool) -> list[str]:
        mocking = counted or (post.signals is not None and post.signals.mockery >= MOCKING)
        if not (mocking and post.status == "ok" and post.author_key):
            return []
        return [exchange_key(post.author_key, victim) for victim in post.victims()]
