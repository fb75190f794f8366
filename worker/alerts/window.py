"""The posts that one rule counts against one account or group, in order of time."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from barbwatch.worker.alerts.rules import MAX_WINDOW_POSTS

# Where authors are counted, one who floods must not push the others out. A few of theirs stay, so
# that deleting one post does not clear them.
_POSTS_PER_AUTHOR = 10


@dataclass
class Window:
    times: list[float] = field(default_factory=list)
    posts: list[str] = field(default_factory=list)
    voices: list[str] = field(default_factory=list)
    """What is counted: the author, or else the post itself."""
    arrivals: list[int] = field(default_factory=list)
    """By the wall clock. Posts expire by it, as partitions of a backlog are days apart in time."""
    incidents: list[dict[str, Any]] = field(default_factory=list)
    buckets: dict[str, int] = field(default_factory=dict)
    """For a surge: how many posts fell in each stretch of the window's length."""

    def add(self, time: float, post: str, voice: str, now: float) -> None:
        if voice != post and self.voices.count(voice) >= _POSTS_PER_AUTHOR:
            last = len(self.voices) - 1 - self.voices[::-1].index(voice)
            self._drop_farther(self.voices.index(voice), last, time)
        elif len(self.times) >= MAX_WINDOW_POSTS:
            self._drop_farther(0, -1, time)
        index = bisect_right(self.times, time)
        self.times.insert(index, time)
        self.posts.insert(index, post)
        self.voices.insert(index, voice)
        self.arrivals.insert(index, int(now))

    def remove(self, post: str) -> None:
        if post in self.posts:
            self._drop(self.posts.index(post))

    def expire(self, before: float) -> None:
        for index in reversed([at for at, arrival in enumerate(self.arrivals) if arrival < before]):
            self._drop(index)

    def busiest(self, time: float, length: float, at_least: float) -> tuple[int, slice] | None:
        """The stretch around `time` with the most voices, and how many, if it has `at_least`."""
        times, voices = self.times, self.voices
        first, last = bisect_left(times, time - length), bisect_right(times, time + length)
        if last - first < at_least or (most := len(set(voices[first:last]))) < at_least:
            return None
        if times[last - 1] - times[first] <= length:
            return most, slice(first, last)
        # A late post: the stretch may end at any post after it.
        begin = bisect_left(times, time)
        heard, best = Counter(voices[first:begin]), (0, slice(0))
        for end in range(begin, last):
            heard[voices[end]] += 1
            while times[first] < times[end] - length:
                heard[voices[first]] -= 1
                if not heard[voices[first]]:
                    del heard[voices[first]]
                first += 1
            if len(heard) > best[0]:
                best = len(heard), slice(first, end + 1)
        return best if best[0] >= at_least else None

    def _drop_farther(self, early: int, late: int, time: float) -> None:
        self._drop(early if time - self.times[early] >= self.times[late] - time else late)

    def _drop(self, index: int) -> None:
        for column in (self.times, self.posts, self.voices, self.arrivals):
            del column[index]
