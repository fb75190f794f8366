"""A group's usual rate of hurtful posts, counted in buckets of the rule's window."""

from barbwatch.worker.alerts.rules import GroupSurge
from barbwatch.worker.alerts.state import Transaction
from barbwatch.worker.alerts.window import Window

_FEWEST_BUCKETS = 3


def bucket_of(rule: GroupSurge, time: float) -> int:
    return int(time // rule.window_seconds)


def count(window: Window, rule: GroupSurge, time: float, change: int) -> int:
    """Add to the bucket of `time`, and return what it holds."""
    bucket = bucket_of(rule, time)
    held = window.buckets[str(bucket)] = max(0, window.buckets.get(str(bucket), 0) + change)
    if len(window.buckets) > _kept(rule):
        del window.buckets[max(window.buckets, key=lambda each: abs(int(each) - bucket))]
    return held


def note_watched(state: Transaction, name: str, rule: GroupSurge, buckets: set[int]) -> None:
    """Record when the feed ran. An outage is no evidence of calm, and must not lower a baseline."""
    key = _watched_key(name, rule)
    watched = set(state.get(key) or ())
    if not buckets <= watched:
        latest = max(buckets)
        nearest = sorted(watched | buckets, key=lambda each: abs(each - latest))
        state.put(key, nearest[: _kept(rule)], 2 * rule.baseline_seconds)


def usual(
    state: Transaction, name: str, rule: GroupSurge, window: Window, time: float
) -> float | None:
    """The mean count of a window before this one, or None while there is too little to go by."""
    bucket = bucket_of(rule, time)
    oldest = bucket_of(rule, time - rule.baseline_seconds)
    # The bucket just before overlaps the window that is being judged.
    before = [
        each for each in state.get(_watched_key(name, rule)) or () if oldest <= each < bucket - 1
    ]
    if len(before) < _FEWEST_BUCKETS:
        return None
    if (bucket - min(before)) * rule.window_seconds < rule.min_baseline_seconds:
        return None
    return sum(window.buckets.get(str(each), 0) for each in before) / len(before)


def _watched_key(name: str, rule: GroupSurge) -> str:
    return f"watched:{name}:{rule.window_seconds}"


def _kept(rule: GroupSurge) -> int:
    return int(2 * rule.baseline_seconds / rule.window_seconds) + 2
