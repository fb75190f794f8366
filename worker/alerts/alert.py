"""An alert, with the evidence that a person needs to judge it. docs/alerts.md lists its fields."""

from datetime import UTC, datetime
from typing import Any

from barbwatch.pipeline.errors import BarbwatchError
from barbwatch.worker.accounts import plain_handle
from barbwatch.worker.alerts.incidents import News
from barbwatch.worker.alerts.observation import NO_TIME, Observation
from barbwatch.worker.alerts.record import AlertRecord, CountedPost, Exchange
from barbwatch.worker.alerts.state import Alert, Transaction
from barbwatch.worker.alerts.tallies import Tally, exchange_key
from barbwatch.worker.annotation import iso_time

SCHEMA_VERSION = 1
# These keep an alert far below a Kafka record's limit, whatever its posts are like.
_POSTS_SHOWN = 50
_TARGETS_SHOWN = 5
_TEXT_SHOWN = 1000
_DISMISSIBLE_SECONDS = 30 * 86_400


class CannotDismiss(BarbwatchError):
    """No such alert is on record, or it is dismissed already."""


def post_key(post: str) -> str:
    return f"post:{post}"


def evidence(post: Observation, time: float) -> dict[str, Any]:
    """What an alert shows of one counted post."""
    text = post.text[:_TEXT_SHOWN] if post.text else post.text
    targets = sorted(post.targets or [], key=lambda each: each.account is None)[:_TARGETS_SHOWN]
    return {
        "id": post.id,
        "author": post.author,
        "author_id": post.author_id,
        "time": _iso(time),
        "text": text,
        "truncated": text != post.text,
        "targets": [
            each.model_dump() | {"text": each.text and each.text[:_TEXT_SHOWN]}
            for each in sorted(targets, key=lambda each: each.start or 0)
        ],
        "outside": post.outside and post.outside.model_dump(include={"kind", "account", "handle"}),
        "signals": post.signals and post.signals.model_dump(exclude={"groups"}),
        "model": post.model,
    }


def raise_alert(
    state: Transaction,
    tally: Tally,
    news: News,
    deciding: Observation,
    usual: float | None,
    now: float,
) -> None:
    state.prefetch(map(post_key, news.posts))
    stored = (state.get(post_key(post)) for post in news.posts)
    posts = [each["evidence"] for each in stored if each and each.get("evidence")]
    received_ms = deciding.source.timestamp_ms if deciding.source else 0
    account = handle = None
    if tally.victim and tally.victim.account:
        # A stable id may depend on its case; a handle does not.
        account, handle = tally.victim.account, tally.victim.handle
        account = account if deciding.author_id or handle else plain_handle(account)
    alert: AlertRecord = {
        "schema_version": SCHEMA_VERSION,
        "id": news.incident if news.number == 1 else f"{news.incident}-{news.number}",
        "incident": news.incident,
        "status": "raised" if news.number == 1 else "escalated",
        "rule": tally.name,
        "thresholds": tally.rule.model_dump(exclude={"enabled", "shadow"}),
        "shadow": tally.rule.shadow,
        "stale": news.stale,
        "summary": _summary(tally, news, handle or account),
        "account": account,
        "handle": handle,
        "group": tally.group,
        "count": news.size,
        "usual_count": usual,
        "first_post_at": _iso(news.first),
        "last_post_at": _iso(news.last),
        "received_at": _iso(received_ms / 1000) if received_ms > 0 else None,
        "raised_at": _iso(now),
        "model": deciding.model,
        "exchange": _exchange(state, account, posts) if account else None,
        "post_ids": [post["id"] for post in posts],
        "posts": posts[-_POSTS_SHOWN:],
    }
    state.alerts.append(dict(alert))
    # Enough for a retraction, which repeats no post.
    record = {**alert, "post_ids": [], "posts": [], "exchange": None}
    state.put(f"incident:{news.incident}", record, _DISMISSIBLE_SECONDS)


def dismiss(state: Transaction, alert_id: str, now: float) -> Alert:
    """Retract the incident that this alert belongs to."""
    key = f"incident:{alert_id.strip().lower().partition('-')[0]}"
    record = state.get(key)
    if record is None:
        raise CannotDismiss(f"no alert {alert_id} from the last 30 days is in this group's state")
    if record["status"] == "dismissed":
        raise CannotDismiss(f"the alert {alert_id} is dismissed already")
    summary = f"Dismissed as false: {record['summary']}"
    retraction: Alert = record | {"status": "dismissed", "summary": summary, "raised_at": _iso(now)}
    state.put(key, retraction, _DISMISSIBLE_SECONDS)
    state.alerts.append(retraction)
    return retraction


def _exchange(state: Transaction, account: str, posts: list[CountedPost]) -> Exchange:
    """Whether the account mocked these authors too, and who was first."""
    victim = plain_handle(account)
    authors = {
        plain_handle(author): author
        for post in posts
        if (author := post["author_id"] or post["author"])
    }
    blows = {exchange_key(key, victim): (author, "") for key, author in authors.items()}
    blows |= {exchange_key(victim, key): (account, author) for key, author in authors.items()}
    state.prefetch(blows)
    earliest = sorted(
        (window["times"][0], by, at)
        for key, (by, at) in blows.items()
        if (window := state.get(key)) and window["times"]
    )
    answered = [at for _, _, at in earliest if at]
    return {
        "both_ways": bool(answered),
        "began_by": earliest[0][1] if earliest else None,
        "account_mocked": answered,
    }


def _summary(tally: Tally, news: News, who: str | None) -> str:
    posts = f"{news.size} {'hurtful' if tally.rule.signal == 'hurt' else 'mocking'} post"
    posts += "s" * (news.size != 1)
    within = f" within {max(1, round((news.last - news.first) / 60))} min"
    what = {
        "pile_on": f"{news.size} authors mocked {who}{within}",
        "persistent": f"one author aimed {posts} at {who}{within}",
        "severe": f"{posts} with a very high score, aimed at {who}",
        "group_surge": f"{posts} about the group {tally.group}{within}",
    }
    return f"{tally.name}: {what[tally.rule.shape]}"


def _iso(time: float) -> str | None:
    return None if time == NO_TIME else iso_time(datetime.fromtimestamp(round(time, 3), UTC))
