"""The records as JSON Schema, and the topics as AsyncAPI, made from the code's own types."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from barbwatch.worker.alerts.record import AlertRecord
from barbwatch.worker.annotation import SCHEMA_VERSION, Annotation
from barbwatch.worker.kafka.dead_letters import HEADER_PREFIX, DeadLetter
from barbwatch.worker.kafka.transport import TRACE_HEADERS
from barbwatch.worker.post import Post
from barbwatch.worker.settings import Settings

Schema = dict[str, Any]
RECORDS: dict[str, Any] = {"post": Post, "annotation": Annotation, "alert": AlertRecord}


def json_schema(record: str) -> Schema:
    schema = TypeAdapter(RECORDS[record]).json_schema()
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema}


def asyncapi(settings: Settings) -> Schema:
    payloads, definitions = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(kind)) for name, kind in RECORDS.items()],
        ref_template="#/components/schemas/{model}",
    )
    messages: dict[str, Schema] = {
        name: {"payload": payload} for (name, _), payload in payloads.items()
    }
    for name in ("post", "annotation"):
        messages[name]["headers"] = _headers(sorted(TRACE_HEADERS))
    messages["dead_letter"] = {
        "contentType": "application/octet-stream",
        "headers": _headers([HEADER_PREFIX + name for name in DeadLetter._fields]),
    }
    channels = {
        "post": (settings.input_topic, "Posts, in the native format."),
        "annotation": (settings.output_topic, "An annotation for each post, under its key."),
        "dead_letter": (settings.dead_letter_topic, "Refused records, with their original bytes."),
        "alert": (settings.alerts_topic, "Alerts and retractions, keyed by incident."),
    }
    operations = {
        "worker": {"post": "receive", "annotation": "send", "dead_letter": "send"},
        "alert_consumer": {"annotation": "receive", "alert": "send"},
    }
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "barbwatch", "version": str(SCHEMA_VERSION)},
        "defaultContentType": "application/json",
        "channels": {
            name: {"address": topic, "description": meaning, "messages": {name: messages[name]}}
            for name, (topic, meaning) in channels.items()
        },
        "operations": {
            f"{program}_{action}s_{name}": {
                "action": action,
                "channel": {"$ref": f"#/channels/{name}"},
            }
            for program, actions in operations.items()
            for name, action in actions.items()
        },
        "components": {"schemas": definitions["$defs"]},
    }


def _headers(names: list[str]) -> Schema:
    return {"type": "object", "properties": {name: {"type": "string"} for name in names}}
