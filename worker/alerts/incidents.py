"""Decides when a window's count is news: once for an incident, and again if it grows sharply."""

import hashlib
from typing import Any, NamedTuple

from barbwatch.worker.alerts.tallies import Tally
from barbwatch.worker.alerts.window import Window

_INCIDENTS_KEPT = 50


class News(NamedTuple):
    incident: str
    number: int
    """Which of its incident's alerts this is, from 1."""
    size: int
    posts: list[str]
    first: float
    last: float
    stale: bool


def judge(
    window: Window,
    tally: Tally,
    time: float,
    needed: float,
    stale_before: float,
    least_size: int = 0,
) -> News | None:
    """Update the window's incidents for a post at `time`. `needed` is the count that makes one.

    `least_size` is a count known from elsewhere, for a surge too large for the window to hold.
    """
    rule = tally.rule
    incident = next(
        (
            each
            for each in window.incidents
            if each["first"] - rule.cooldown_seconds <= time <= each["last"] + rule.cooldown_seconds
        ),
        None,
    )
    # Within an incident's span only growth matters, which spares a flooded window most scans.
    if incident and incident["first"] <= time <= incident["last"]:
        needed = max(needed, incident["size"] * rule.growth)
    found = window.busiest(time, rule.window_seconds, 1 if least_size >= needed else needed)
    if found is None:
        return None
    size, stretch = max(found[0], least_size), found[1]
    first, last = window.times[stretch.start], window.times[stretch.stop - 1]
    stale = last < stale_before

    if incident is None:
        incident = _open(window, tally, window.posts[stretch.start], first, last)
    incident["first"], incident["last"] = min(incident["first"], first), max(incident["last"], last)
    # One that was met in a backlog, and turns out to be going on still, has yet to page anyone.
    caught_up = incident["stale"] and not stale
    if size < incident["size"] * rule.growth and not caught_up:
        return None
    incident.update(size=max(size, incident["size"]), alerts=incident["alerts"] + 1)
    incident["stale"] = incident["stale"] and stale
    return News(incident["id"], incident["alerts"], size, window.posts[stretch], first, last, stale)


def _open(
    window: Window, tally: Tally, first_post: str, first: float, last: float
) -> dict[str, Any]:
    # Nothing random or local goes in, so that a replay names the incident alike.
    digest = hashlib.sha256(f"{tally.key} {first_post}".encode()).hexdigest()[:16]
    incident = {"id": digest, "first": first, "last": last, "size": 0, "alerts": 0, "stale": True}
    window.incidents = [*window.incidents[1 - _INCIDENTS_KEPT :], incident]
    return incident
