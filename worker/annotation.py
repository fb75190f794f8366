"""An annotation, as it is published. docs/records.md describes each field."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal, NotRequired

from typing_extensions import TypedDict  # the one that pydantic can describe

from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.outputs import Kind
from barbwatch.worker.accounts import Accounts
from barbwatch.worker.post import Post
from barbwatch.worker.settings import OffsetUnit

SCHEMA_VERSION = 1
SkipReason = Literal["no_words", "unsupported_language", "not_sarcastic", "deleted"]


class Outside(TypedDict):
    kind: Kind
    account: str | None
    handle: str | None


class Target(Outside):
    text: str | None
    start: int
    end: int
    score: float


class Source(TypedDict):
    topic: str
    partition: int
    offset: int
    timestamp_ms: int


class Annotation(TypedDict):
    schema_version: int
    id: str
    revision: int
    status: Literal["ok", "skipped"]
    reason: SkipReason | None
    location: Literal["INSIDE", "OUTSIDE"] | None
    inside_score: float | None
    targets: list[Target]
    outside: Outside | None
    signals: dict[str, float | dict[str, float]]
    model: str
    text: str | None
    author: str | None
    author_id: str | None
    lang: str | None
    created_at: str | None
    reply_to: dict[str, str] | None
    local_id: NotRequired[str]
    source: NotRequired[Source]


def skipped(
    post: Post, model: str, reason: SkipReason | None, reading: Reading | None = None
) -> Annotation:
    """A post that was read keeps its signals, which say why it was skipped."""
    parent = post.reply_to
    annotation: Annotation = {
        "schema_version": SCHEMA_VERSION,
        "id": post.id,
        "revision": post.revision,
        "status": "skipped",
        "reason": reason,
        "location": None,
        "inside_score": None,
        "targets": [],
        "outside": None,
        "signals": {**reading.signals} if reading else {},
        "model": model,
        # What its author took back is not published again.
        "text": None if post.deleted else post.text,
        "author": post.author,
        "author_id": post.author_id,
        "lang": post.lang,
        "created_at": iso_time(post.created_at) if post.created_at else None,
        "reply_to": parent.model_dump(exclude={"text"}, exclude_none=True) if parent else None,
    }
    if reading and reading.groups:
        annotation["signals"]["groups"] = reading.groups
    if post.local_id:
        annotation["local_id"] = post.local_id
    return annotation


def annotated(post: Post, model: str, reading: Reading, unit: OffsetUnit) -> Annotation:
    annotation = skipped(post, model, None, reading)
    annotation["status"] = "ok"
    annotation["inside_score"] = reading.inside_score
    accounts = Accounts(post)
    if reading.targets:
        annotation["location"] = "INSIDE"
        annotation["targets"] = list(_targets(post.text or "", reading, accounts, unit))
    elif reading.inside_score is not None:
        annotation["location"] = "OUTSIDE"
        account, handle = accounts.of_unnamed(reading.outside_kind)
        annotation["outside"] = {"kind": reading.outside_kind, "account": account, "handle": handle}
    return annotation


def omit_text(annotation: Annotation) -> None:
    """The offsets stay, for a reader who has the post."""
    annotation["text"] = None
    for target in annotation["targets"]:
        target["text"] = None


def iso_time(time: datetime) -> str:
    return time.isoformat().replace("+00:00", "Z")


def _targets(text: str, reading: Reading, accounts: Accounts, unit: OffsetUnit) -> Iterator[Target]:
    previous = offset = 0
    for start, end, score, kind in reading.targets:
        kind, (account, handle) = accounts.of_named(start, end, kind)
        first = offset + _width(text[previous:start], unit)
        previous, offset = end, first + _width(text[start:end], unit)
        yield {
            "text": text[start:end],
            "start": first,
            "end": offset,
            "score": score,
            "kind": kind,
            "account": account,
            "handle": handle,
        }


def _width(text: str, unit: OffsetUnit) -> int:
    if unit == "code_points":
        return len(text)
    return len(text.encode()) if unit == "utf8" else len(text.encode("utf-16-le")) // 2
