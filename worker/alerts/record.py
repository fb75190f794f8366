"""An alert, as it is published. docs/alerts.md describes each field."""

from typing import Any, Literal

from typing_extensions import TypedDict

from barbwatch.worker.alerts.observation import Meant


class CountedPost(TypedDict):
    id: str
    author: str | None
    author_id: str | None
    time: str | None
    text: str | None
    truncated: bool
    targets: list[Meant]
    outside: Meant | None
    signals: dict[str, float] | None
    model: str | None


class Exchange(TypedDict):
    both_ways: bool
    began_by: str | None
    account_mocked: list[str]


class AlertRecord(TypedDict):
    schema_version: int
    id: str
    incident: str
    status: Literal["raised", "escalated", "dismissed"]
    rule: str
    thresholds: dict[str, Any]
    shadow: bool
    stale: bool
    summary: str
    account: str | None
    handle: str | None
    group: str | None
    count: int
    usual_count: float | None
    first_post_at: str | None
    last_post_at: str | None
    received_at: str | None
    raised_at: str | None
    model: str | None
    exchange: Exchange | None
    post_ids: list[str]
    posts: list[CountedPost]
