"""An alert as a webhook's body. Posts' words leave only when asked for, and stay words."""

import hashlib
import hmac
from typing import Any

import orjson

from barbwatch.pipeline.command_line import printable
from barbwatch.worker.alerts.state import Alert

# Slack refuses a message with more than 50 blocks, or a section over 3,000 characters.
_SLACK_POSTS = 10
_SLACK_CHARACTERS = 2900


def generic(alert: Alert, with_text: bool) -> bytes:
    if not with_text:
        posts = [
            post | {"text": None, "targets": [each | {"text": None} for each in post["targets"]]}
            for post in alert["posts"]
        ]
        alert = alert | {"posts": posts}
    return orjson.dumps(alert)


def signature(secret: str, timestamp: int, body: bytes) -> str:
    """The time is signed too, so that a receiver can refuse a captured request that is replayed."""
    signed = b"%d.%b" % (timestamp, body)
    return f"sha256={hmac.new(secret.encode(), signed, hashlib.sha256).hexdigest()}"


def slack(alert: Alert, with_text: bool) -> bytes:
    lines = [f"{alert['summary']} (alert {alert['id']})"]
    if exchange := alert["exchange"]:
        ways = "both ways" if exchange["both_ways"] else "one way"
        lines.append(f"The mockery ran {ways}; {exchange['began_by'] or 'someone unknown'} began.")
    for post in alert["posts"][-_SLACK_POSTS:]:
        scores = ", ".join(f"{name} {score:.2f}" for name, score in post["signals"].items())
        about = f"{post['id']} by {post['author'] or post['author_id']} ({scores})"
        lines.append(f"{about}: {post['text']}" if with_text else about)
    return orjson.dumps(
        {
            # Slack reads this field as markup, so it holds nothing that a post's author chose.
            "text": f"barbwatch {alert['rule']} alert {alert['id']}: {alert['status']}",
            "blocks": list(map(_plain_section, lines)),
            "unfurl_links": False,
            "unfurl_media": False,
        }
    )


def _plain_section(line: str) -> dict[str, Any]:
    """Slack parses no mention or link in `plain_text`. The escapes are for its imitators."""
    escaped = printable(line).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = escaped.replace("@", "@\N{ZERO WIDTH SPACE}")[:_SLACK_CHARACTERS]
    return {"type": "section", "text": {"type": "plain_text", "text": text, "emoji": False}}
