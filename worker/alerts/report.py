"""One self-contained page for a moderator: a timeline, the most-mocked accounts, the evidence."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from barbwatch.pipeline.command_line import printable
from barbwatch.worker.alerts.detector import Sighting
from barbwatch.worker.alerts.observation import NO_TIME
from barbwatch.worker.alerts.state import Alert
from barbwatch.worker.alerts.tallies import MOCKING
from barbwatch.worker.display import segments

_ACCOUNTS_SHOWN = 15


class _Mocking(NamedTuple):
    author: str | None
    victims: dict[str, str]
    """Each one's key, and the name to show."""


class Report:
    def __init__(self) -> None:
        self._annotations = 0
        self._span: list[float] = []
        self._mocking: dict[str, _Mocking] = {}
        self._deleted: set[str] = set()
        self._id_of: dict[str, str] = {}
        self._incidents: dict[str, Alert] = {}

    def add(self, sightings: Sequence[Sighting], alerts: Sequence[Alert]) -> None:
        self._annotations += len(sightings)
        if times := [*self._span, *(each.time for each in sightings if each.time != NO_TIME)]:
            self._span = [min(times), max(times)]
        for post, _ in sightings:
            post_id = self._id_of.get(post.id, post.id)
            self._mocking.pop(post_id, None)
            if post.local_id:
                self._id_of[post.local_id] = post.id
            if post.reason == "deleted":
                self._deleted.add(post_id)
            elif post.signals and post.signals.mockery >= MOCKING and post_id not in self._deleted:
                names = {
                    key: each.handle or each.account or key for key, each in post.victims().items()
                }
                self._mocking[post_id] = _Mocking(post.author_key, names)
        for alert in alerts:
            earlier = self._incidents.get(alert["incident"], alert)
            posts = {post["id"]: post for post in (*earlier["posts"], *alert["posts"])}
            merged = {"posts": list(posts.values()), "first_post_at": earlier["first_post_at"]}
            self._incidents[alert["incident"]] = alert | merged

    def page(self) -> str:
        environment = Environment(
            loader=FileSystemLoader(Path(__file__).parent),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters.update(printable=printable, clock=_clock)
        incidents = sorted(self._incidents.values(), key=lambda each: each["first_post_at"] or "")
        start, end = self._span or (0, 0)
        return environment.get_template("report.html").render(
            annotations=self._annotations,
            mocking=len(self._mocking),
            unattributed=sum(not each.victims for each in self._mocking.values()),
            accounts=self._most_mocked(),
            incidents=[self._laid_out(each) for each in incidents],
            ticks=[start + (end - start) * step / 4 for step in range(5)] if self._span else [],
            segments=segments,
        )

    def _most_mocked(self) -> list[dict[str, Any]]:
        posts, names = Counter[str](), dict[str, str]()
        authors = defaultdict[str, set[str | None]](set)
        for author, victims in self._mocking.values():
            posts.update(victims.keys())
            names |= victims
            for key in victims:
                authors[key].add(author)
        return [
            {"name": names[key], "posts": count, "authors": len(authors[key] - {None})}
            for key, count in posts.most_common(_ACCOUNTS_SHOWN)
        ]

    def _laid_out(self, incident: Alert) -> Alert:
        """With its place on the timeline, in per cent, and without what was deleted since."""
        start, end = self._span or (0, 0)
        left, right = (
            100 * (datetime.fromisoformat(time).timestamp() - start) / max(end - start, 1)
            if time
            else 0
            for time in (incident["first_post_at"], incident["last_post_at"])
        )
        kept = [post for post in incident["posts"] if post["id"] not in self._deleted]
        gone = len(incident["posts"]) - len(kept)
        return incident | {"left": left, "width": right - left, "posts": kept, "deleted": gone}


def _clock(time: float | str | None) -> str:
    if time is None:
        return "no time"
    moment = (
        datetime.fromisoformat(time) if isinstance(time, str) else datetime.fromtimestamp(time, UTC)
    )
    return f"{moment:%Y-%m-%d %H:%M}"
