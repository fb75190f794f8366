"""The shapes of alert rule, and the default rules. docs/alerts.md explains the thresholds."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, PositiveFloat

# A score of 0.9 always counts and one of 0.1 never does, whatever the settings say.
Threshold = Annotated[float, Field(gt=0.1, le=0.9)]
# A window keeps this many posts, the latest, however many replies an account gets.
MAX_WINDOW_POSTS = 1000
Count = Annotated[int, Field(ge=1, le=MAX_WINDOW_POSTS // 2)]
Seconds = Annotated[float, Field(ge=1, le=90 * 86_400)]


class _Rule(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    enabled: bool = True
    shadow: bool = False
    """Publish the rule's alerts marked as such, and keep them from the webhook."""
    signal: Literal["hurt", "mockery"] = "hurt"
    min_score: Threshold = 0.5
    window_seconds: Seconds = 600
    cooldown_seconds: Seconds = 3600
    """An incident is over once it has been below the rule's count for this long."""
    growth: float = Field(3, gt=1)
    """A further alert needs this many times the count of the last one."""


class PileOn(_Rule, frozen=True):
    """Many authors, one account."""

    shape: Literal["pile_on"] = "pile_on"
    signal: Literal["hurt", "mockery"] = "mockery"
    min_score: Threshold = 0.8
    authors: Count = 5


class Persistent(_Rule, frozen=True):
    """One author, one account, again and again."""

    shape: Literal["persistent"] = "persistent"
    min_score: Threshold = 0.15
    posts: Count = 4
    window_seconds: Seconds = 86_400
    cooldown_seconds: Seconds = 86_400


class Severe(_Rule, frozen=True):
    """One post is enough."""

    shape: Literal["severe"] = "severe"
    min_score: Threshold = 0.7


class GroupSurge(_Rule, frozen=True):
    """Hurtful posts about a group, well above their usual rate."""

    shape: Literal["group_surge"] = "group_surge"
    min_score: Threshold = 0.3
    min_group_score: Threshold = 0.3
    posts: Count = 10
    factor: PositiveFloat = 4
    """How many times the usual count a window must hold."""
    baseline_seconds: Seconds = 86_400
    """How far back the usual rate is taken."""
    min_baseline_seconds: Seconds = 3600
    """The rule is silent until it has watched the feed for this long."""


Rule = Annotated[PileOn | Persistent | Severe | GroupSurge, Field(discriminator="shape")]
_DEFAULTS = {rule.shape: rule for rule in (PileOn(), Persistent(), Severe(), GroupSurge())}


def default_rules() -> dict[str, Rule]:
    return dict(_DEFAULTS.items())


def _over_defaults(given: Any) -> Any:
    """A table named after a default rule tunes it. Any other is a new rule, and needs a `shape`."""
    if not isinstance(given, dict):
        return given
    rules: dict[str, Any] = default_rules()
    for name, fields in given.items():
        if not re.fullmatch(r"[a-z0-9_-]{1,64}", name):
            raise ValueError("a rule's name is lower-case letters, digits, '_' and '-'")
        if isinstance(fields, dict) and "shape" not in fields:
            if name not in _DEFAULTS:
                raise ValueError(f"the new rule {name} needs a shape: {', '.join(_DEFAULTS)}")
            fields = {"shape": name, **fields}
        rules[name] = fields
    return rules


Rules = Annotated[dict[str, Rule], BeforeValidator(_over_defaults)]
