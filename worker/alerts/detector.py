"""Counts annotations into windows and raises alerts: the same way live and in a backtest."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from barbwatch.worker.alerts import baseline
from barbwatch.worker.alerts.alert import evidence, post_key, raise_alert
from barbwatch.worker.alerts.incidents import judge
from barbwatch.worker.alerts.observation import NO_TIME, Observation
from barbwatch.worker.alerts.rules import GroupSurge, Persistent, PileOn, Rule
from barbwatch.worker.alerts.state import Alert, Store, Transaction
from barbwatch.worker.alerts.tallies import Tallies, Tally
from barbwatch.worker.alerts.window import Window

# How long after its window a post still waits for late ones.
_LATENESS_SECONDS = 3600


class Sighting(NamedTuple):
    post: Observation
    time: float
    """When it counts."""


class Detector:
    def __init__(
        self,
        store: Store,
        rules: Mapping[str, Rule],
        exempt: Sequence[str],
        stale_after: float | None,
    ) -> None:
        self._store = store
        self._tallies = Tallies(rules, exempt)
        self._stale_after = stale_after

    def observe(self, sightings: Sequence[Sighting], now: float) -> list[Alert]:
        """Count a batch in one transaction. Doing so again changes nothing and raises nothing."""
        stale_before = -math.inf if self._stale_after is None else now - self._stale_after
        return self._store.transact(
            lambda state: _Batch(state, self._tallies, now, stale_before).count(sightings)
        )


class _Batch:
    def __init__(
        self, state: Transaction, tallies: Tallies, now: float, stale_before: float
    ) -> None:
        self._state = state
        self._tallies = tallies
        self._now = now
        self._stale_before = stale_before
        self._windows: dict[str, Window] = {}
        longest = max((rule.window_seconds for rule in tallies.rules.values()), default=0)
        self._post_seconds = longest + _LATENESS_SECONDS

    def count(self, sightings: Sequence[Sighting]) -> list[Alert]:
        plans = [self._plan(*sighting) for sighting in sightings]
        self._state.prefetch(
            [post_key(sighting.post.id) for sighting in sightings]
            + [tally.key for tallies, _ in plans for tally in tallies]
            + [key for _, exchanges in plans for key in exchanges]
        )
        for name, rule in self._tallies.rules.items():
            if isinstance(rule, GroupSurge):
                times = (each.time for each in sightings if each.time != NO_TIME)
                buckets = {baseline.bucket_of(rule, time) for time in times}
                baseline.note_watched(self._state, name, rule, buckets)
        for sighting, (tallies, exchanges) in zip(sightings, plans, strict=True):
            self._count(sighting, tallies, exchanges)
        return self._state.alerts

    def _plan(self, post: Observation, time: float) -> tuple[list[Tally], list[str]]:
        tallies = list(self._tallies.of(post, time))
        return tallies, self._tallies.exchanges(post, bool(tallies))

    def _count(self, sighting: Sighting, tallies: list[Tally], exchanges: list[str]) -> None:
        post, time = sighting
        post_id, stored = post.id, self._state.get(post_key(post.id))
        if stored and "same_as" in stored:
            post_id = stored["same_as"]
            stored = self._state.get(post_key(post_id))
        deleted = post.reason == "deleted"
        if not (stored or tallies or exchanges or deleted or post.revision):
            return  # most posts end here, and leave nothing behind

        if post.local_id and post.local_id != post.id:
            # Mastodon and X name a deleted post by this other id.
            self._state.put(post_key(post.local_id), {"same_as": post_id}, self._post_seconds)
        version = [post.revision, post.source.timestamp_ms if post.source else 0]
        content = post.model_dump_json(include={"text", "targets", "outside", "signals"})
        digest = hashlib.sha256(content.encode()).hexdigest()[:16]
        if stored:
            replayed = version < stored["version"] or digest == stored["digest"]
            if stored["deleted"] or (replayed and not deleted):
                return
            self._uncount(post_id, stored)
            # An edit cannot move a post out of its window.
            time = stored["time"] or time
        counted = {tally.key: tally.name for tally in tallies} | dict.fromkeys(exchanges, "")
        document = {
            "version": version,
            "digest": digest,
            "deleted": deleted,
            "time": time,
            "windows": counted,
            "evidence": evidence(post, time) if tallies else None,
        }
        self._state.put(post_key(post_id), document, self._post_seconds)
        for exchange in exchanges:
            self._window(exchange, None).add(time, post_id, post.author_key or "", self._now)
        for tally in tallies:
            self._tally(tally, post, post_id, time)

    def _uncount(self, post_id: str, stored: dict[str, Any]) -> None:
        for key, name in stored["windows"].items():
            rule = self._tallies.rules.get(name)
            window = self._window(key, rule)
            window.remove(post_id)
            if isinstance(rule, GroupSurge):
                baseline.count(window, rule, stored["time"], -1)

    def _tally(self, tally: Tally, post: Observation, post_id: str, time: float) -> None:
        rule, window = tally.rule, self._window(tally.key, tally.rule)
        voice = post.author_key if isinstance(rule, PileOn) else None
        window.add(time, post_id, voice or post_id, self._now)
        needed: float = 1
        in_bucket, usual = 0, None
        if isinstance(rule, PileOn):
            needed = rule.authors
        elif isinstance(rule, Persistent):
            needed = rule.posts
        elif isinstance(rule, GroupSurge):
            in_bucket = baseline.count(window, rule, time, 1)
            usual = baseline.usual(self._state, tally.name, rule, window, time)
            if usual is None:
                return
            needed = max(rule.posts, rule.factor * usual)
        if news := judge(window, tally, time, needed, self._stale_before, in_bucket):
            raise_alert(self._state, tally, news, post, usual, self._now)

    def _window(self, key: str, rule: Rule | None) -> Window:
        """The window, marked as changed. Without a rule, it is an exchange between two accounts."""
        if key not in self._windows:
            window = self._windows[key] = Window(**self._state.get(key) or {})
            seconds = rule.window_seconds + _LATENESS_SECONDS if rule else self._post_seconds
            window.expire(self._now - seconds)
            if rule:
                seconds += rule.baseline_seconds if isinstance(rule, GroupSurge) else 0
                seconds += rule.cooldown_seconds
            self._state.put(key, vars(window), seconds)
        return self._windows[key]
