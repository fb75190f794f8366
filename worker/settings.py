"""Every setting, declared once. Options beat `BARBWATCH_*` variables, which beat the TOML file."""

import difflib
import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    FilePath,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict, SettingsError

from barbwatch.pipeline.engines import Device
from barbwatch.pipeline.errors import BarbwatchError, explain
from barbwatch.pipeline.json_records import Limits
from barbwatch.pipeline.screen import Screen
from barbwatch.worker.alerts.rules import Rules, default_rules
from barbwatch.worker.formats import FieldMapping, FormatName

PREFIX = "BARBWATCH_"
CONFIG_VARIABLE = f"{PREFIX}CONFIG"

OffsetUnit = Literal["code_points", "utf16", "utf8"]
Probability = Annotated[float, Field(ge=0, le=1)]


class BadSettings(BarbwatchError):
    """A setting is unknown, of the wrong type, or at odds with another."""


def _matching(pattern: str, wanted: str) -> AfterValidator:
    def check(value: str | SecretStr) -> str | SecretStr:
        text = value.get_secret_value() if isinstance(value, SecretStr) else value
        if not re.fullmatch(pattern, text):
            raise ValueError(f"must be {wanted}")
        return value

    return AfterValidator(check)


_BROKER = r"\s*(?:[\w.-]+|\[[0-9a-fA-F:]+\]):\d{1,5}\s*"
Brokers = Annotated[
    str, _matching(rf"{_BROKER}(?:,{_BROKER})*", "HOST:PORT, or several with commas")
]
Topic = Annotated[str, _matching(r"[A-Za-z0-9._-]{1,249}", "letters, digits, '.', '_' and '-'")]
RedisUrl = Annotated[SecretStr, _matching(r"(?:rediss?|unix)://.+", "a URL like redis://HOST:6379")]
WebUrl = Annotated[SecretStr, _matching(r"https?://[^\s/]+\S*", "an http:// or https:// URL")]


class Section(BaseModel):
    """Some settings that a command takes together. Their docstrings are the help text."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False
    )


AnySection = TypeVar("AnySection", bound=Section)


class RecordSettings(Section, Limits):
    format: FormatName = "native"
    """The platform whose records these are."""
    mapping: FieldMapping | None = None
    """Where a post's fields are in records of any other shape."""
    admit_private: bool = False
    """Annotate direct and followers-only posts too."""


class AnnotationSettings(RecordSettings):
    model: str | None = None
    """A bundle's folder or Hugging Face id; else the packaged model."""
    signal_models: str | None = None
    """Bundles whose signals are added to the model's, with commas between them."""
    device: Device = "auto"
    """`auto` takes CUDA when there is one. `cpu` is the int8 engine."""
    threads: PositiveInt | None = None
    """CPU threads for the model; else as many as the container's quota allows."""
    screen: bool | None = None
    """Judge posts that have no `sarcastic`, and skip the sincere; else on for platform formats."""
    screen_sarcasm: Probability = Screen().sarcasm
    """The `sarcasm` from which `screen` lets a post through."""
    screen_abuse: Probability = Screen().abuse
    """The `hurt` or `prejudice` from which `screen` lets a post through, however sincere."""
    offsets: OffsetUnit = "code_points"
    """What a target's `start` and `end` count."""
    omit_text: bool = False
    """Leave the post's and its targets' text out of annotations, and so out of alerts."""
    batch_tokens: PositiveInt = 16_384
    """A micro-batch closes when it holds about this many tokens."""
    batch_wait_ms: NonNegativeFloat = 10
    """A micro-batch closes when its first post has waited this long."""


class CacheSettings(Section):
    redis_url: RedisUrl | None = None
    """The shared embedding cache; else a small one in the process. `rediss://` is TLS."""
    cache_ttl_seconds: PositiveInt = 3600
    """How long Redis keeps an embedding."""
    redis_timeout_seconds: PositiveFloat = 0.2
    """How long to wait for the cache before going on without it."""


class ConnectionSettings(Section):
    brokers: Brokers = "localhost:9092"
    """Kafka's bootstrap servers."""
    security_protocol: Literal["PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"] = "PLAINTEXT"
    """How to talk to the brokers."""
    sasl_mechanism: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] = "SCRAM-SHA-512"
    """How to log in, with a `SASL_` protocol."""
    sasl_username: str | None = None
    """The Kafka user."""
    sasl_password: SecretStr | None = None
    """That user's password. Prefer the variable: other users can see a command line."""
    ssl_cafile: FilePath | None = None
    """The authority that signed the brokers' certificates; else the system's."""
    ssl_certfile: FilePath | None = None
    """A client certificate, for mutual TLS."""
    ssl_keyfile: FilePath | None = None
    """That certificate's key."""
    connect_timeout_seconds: PositiveFloat = 10
    """How long to try the brokers when starting."""
    input_topic: Topic = "posts"
    """Where posts come from."""
    output_topic: Topic = "annotations"
    """Where annotations go."""
    dead_letter_topic: Topic = "dead-letters"
    """Where records that cannot be annotated go."""
    alerts_topic: Topic = "alerts"
    """Where alerts go."""
    max_output_bytes: int = Field(1_000_000, ge=8192)
    """The largest record to publish. Keep it under the topics' `max.message.bytes`."""

    @model_validator(mode="after")
    def _agree(self) -> Self:
        credentials = [self.sasl_username, self.sasl_password]
        if self.security_protocol.startswith("SASL") and not all(credentials):
            raise ValueError(f"{self.security_protocol} needs sasl_username and sasl_password")
        if any(credentials) and not self.security_protocol.startswith("SASL"):
            raise ValueError("a Kafka user needs security_protocol SASL_SSL or SASL_PLAINTEXT")
        if (self.ssl_cafile or self.ssl_certfile) and not self.security_protocol.endswith("SSL"):
            raise ValueError("certificates need security_protocol SSL or SASL_SSL")
        if (
            len({self.input_topic, self.output_topic, self.dead_letter_topic, self.alerts_topic})
            < 4
        ):
            raise ValueError("the input, output, dead-letter and alerts topics must all differ")
        return self


class ServiceSettings(Section):
    start_at: Literal["earliest", "latest"] = "earliest"
    """Where a group with no offsets begins."""
    commit_interval_ms: PositiveFloat = 200
    """How often to wait for the output's acknowledgement and commit."""
    session_timeout_seconds: PositiveFloat = 15
    """How long the group waits for a silent member before it moves its partitions."""
    delivery_timeout_seconds: float = Field(30, ge=2)
    """How long a write may fail before the worker reconnects and goes back to its last commit."""
    stall_seconds: PositiveFloat = 90
    """`/healthz` turns red when the loop has not turned for this long."""
    metrics_host: str = "127.0.0.1"
    """The address of `/metrics`, `/healthz` and `/readyz`. Use 0.0.0.0 in a container."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """`debug` adds the Kafka client's own warnings."""


class WorkerSettings(Section):
    group: str = Field("barbwatch", min_length=1)
    """The workers' consumer group."""
    exactly_once: bool = False
    """Publish and commit in Kafka transactions."""
    transactional_id: str | None = None
    """A name of this worker's own that outlives a restart; else a random one."""
    metrics_port: int = Field(9464, ge=0, le=65535)
    """The worker's port for metrics and health; 0 picks a free one."""


class RuleSettings(Section):
    rules: Rules = Field(default_factory=default_rules)
    """Changes to the default rules, and further rules."""
    exempt: list[str] = Field(default_factory=list)
    """Handles or stable ids that no rule reports as a victim."""


class StateSettings(Section):
    state_redis_url: RedisUrl | None = None
    """The Redis for alert state: not the cache's, but `noeviction` with an append-only file."""
    alerts_group: str = Field("barbwatch-alerts", min_length=1)
    """The alert consumers' group, which also names their state."""


class AlertSettings(Section):
    alerts_metrics_port: int = Field(9465, ge=0, le=65535)
    """The alert consumer's port for metrics and health; 0 picks a free one."""
    max_clock_skew_seconds: PositiveFloat = 3600
    """A post dated further than this before its input record counts at the record's time."""
    stale_after_seconds: PositiveFloat = 3600
    """An incident that ended longer ago is marked stale, and skips the webhook."""
    webhook_url: WebUrl | None = None
    """Where to post each alert."""
    webhook_format: Literal["generic", "slack"] = "generic"
    """Signed JSON, or a Slack message."""
    webhook_secret: SecretStr | None = None
    """The key that signs a `generic` webhook."""
    webhook_text: bool = False
    """Send the posts' text too, not only their ids."""
    webhook_timeout_seconds: PositiveFloat = 5
    """How long one attempt may take."""

    @model_validator(mode="after")
    def _signed(self) -> Self:
        if self.webhook_url and self.webhook_format == "generic" and not self.webhook_secret:
            raise ValueError("a generic webhook is signed, so it needs webhook_secret")
        return self


class Settings(
    AlertSettings,
    StateSettings,
    RuleSettings,
    WorkerSettings,
    ServiceSettings,
    ConnectionSettings,
    CacheSettings,
    AnnotationSettings,
):
    """One file serves every command, and each reads what it needs."""


class _Environment(BaseSettings, Settings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)


def load_settings(config: Path | None = None, **options: Any) -> Settings:
    """Options that are None were not given."""
    if config is None and os.environ.get(CONFIG_VARIABLE):
        config = Path(os.environ[CONFIG_VARIABLE])
    given = {name: value for name, value in options.items() if value is not None}
    return validate(Settings, (_from_file(config) if config else {}) | _from_environment() | given)


def validate(section: type[AnySection], values: dict[str, Any]) -> AnySection:
    for name in values.keys() - section.model_fields.keys():
        raise BadSettings(f"there is no setting {name}{_suggestion(name, 0.6)}")
    try:
        return section.model_validate(values)
    except ValidationError as error:
        raise BadSettings(f"wrong setting: {explain(error)}") from None


def _from_file(path: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise BadSettings(f"cannot read the settings file {path}: {error.strerror}") from None
    except ValueError as error:
        raise BadSettings(f"{path} is not valid TOML in UTF-8: {error}") from None
    return {name.lower().replace("-", "_"): value for name, value in values.items()}


def _from_environment() -> dict[str, Any]:
    for variable in os.environ:
        name = variable.removeprefix(PREFIX).lower()
        # Only near misses are refused, as Kubernetes adds variables named after its services.
        unknown = variable.startswith(PREFIX) and name not in Settings.model_fields
        if unknown and (suggestion := _suggestion(name, 0.88)):
            raise BadSettings(f"{variable} is no setting{suggestion}")
    try:
        return EnvSettingsSource(_Environment)()
    except SettingsError as error:
        raise BadSettings(f"{error}: give it as JSON") from None


def _suggestion(name: str, likeness: float) -> str:
    close = difflib.get_close_matches(name, Settings.model_fields, 1, likeness)
    return f": did you mean {close[0]}?" if close else ""
