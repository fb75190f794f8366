"""What the rules need from an annotation, and the time at which it counts."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from barbwatch.pipeline.errors import BadRecord, explain
from barbwatch.worker.accounts import plain_handle
from barbwatch.worker.post import Id, Name, Text, Time

Score = Annotated[float, Field(ge=0, le=1)]

# Clocks drift, but no post is written long after its record.
_FUTURE_SECONDS = 300
# An annotation without any time has this one, and counts only where one post is enough.
NO_TIME = 0.0


class Meant(BaseModel):
    """A target, or the unnamed one of an OUTSIDE post."""

    text: Text | None = None
    start: int | None = Field(None, ge=0, lt=2**31)
    end: int | None = Field(None, ge=0, lt=2**31)
    score: Score | None = None
    kind: Name | None = None
    account: Name | None = None
    handle: Name | None = None


class Signals(BaseModel):
    hurt: Score = 0
    mockery: Score = 0
    groups: dict[Name, Score] = Field(default_factory=dict)


class Source(BaseModel):
    timestamp_ms: int = Field(0, lt=253_402_300_800_000)  # the year 10000


class Observation(BaseModel):
    id: Id
    local_id: Id | None = None
    revision: int = Field(0, ge=0, lt=2**53)
    status: Literal["ok", "skipped"]
    reason: Name | None = None
    targets: list[Meant] | None = None
    outside: Meant | None = None
    signals: Signals | None = None
    model: Name | None = None
    text: Text | None = None
    author: Name | None = None
    author_id: Name | None = None
    created_at: Time | None = None
    source: Source | None = None

    @property
    def meant(self) -> list[Meant]:
        return [self.outside] if self.outside else self.targets or []

    @property
    def author_key(self) -> str | None:
        author = self.author_id or self.author
        return plain_handle(author) if author else None

    def victims(self) -> dict[str, Meant]:
        """The accounts that the post is aimed at, by their key. Never its own author."""
        own = {self.author_key, self.author and plain_handle(self.author)}
        return {
            key: each
            for each in self.meant
            if each.account and (key := plain_handle(each.account)) and key not in own
        }

    def counts_at(self, max_skew: float, fallback_ms: int | None) -> float:
        """The post's own time, unless it is missing or far from its record's: authors forge it."""
        record_ms = self.source.timestamp_ms if self.source else fallback_ms
        claimed = self.created_at.timestamp() if self.created_at else None
        if record_ms is None or record_ms <= 0:
            return NO_TIME if claimed is None else claimed
        recorded = record_ms / 1000
        if claimed is None or not -max_skew <= claimed - recorded <= _FUTURE_SECONDS:
            return recorded
        return claimed


def observe(fields: dict[str, Any]) -> Observation:
    try:
        return Observation.model_validate(fields)
    except ValidationError as error:
        raise BadRecord("invalid_post", f"not an annotation: {explain(error)}") from None
