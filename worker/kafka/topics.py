"""Makes the topics, and finds what stands between a Kafka user and them."""

import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from kafka.admin import ConfigResource, MemberToRemove
from kafka.errors import (
    GroupAuthorizationFailedError,
    GroupIdNotFoundError,
    KafkaError,
    TopicAuthorizationFailedError,
    UnknownMemberIdError,
    UnknownTopicOrPartitionError,
)

from barbwatch.worker.kafka.clients import FRAMING_BYTES

# A new cluster makes its group coordinator when first asked for it.
_COORDINATOR_TRIES = 60


class NewTopics(NamedTuple):
    partitions: int
    replication_factor: int | None
    """None leaves it to the brokers."""
    retention_hours: int


def create_missing(admin: Any, names: Sequence[str], shape: NewTopics) -> list[str]:
    """Returns the names of those that it made. Topics that exist are left as they are."""
    missing = [
        topic["name"]
        for topic in admin.describe_topics(list(names))
        if topic["error_code"] == UnknownTopicOrPartitionError.errno
    ]
    options = {
        "num_partitions": shape.partitions,
        "replication_factor": shape.replication_factor or -1,
        "configs": {
            "retention.ms": str(shape.retention_hours * 3_600_000),
            # Only a closed segment is deleted, and a quiet topic closes one a week by default.
            "segment.ms": str(min(shape.retention_hours, 24) * 3_600_000),
        },
    }
    if missing:
        admin.create_topics(dict.fromkeys(missing, options), wait_for_metadata=True)
    return missing


def topic_faults(admin: Any, name: str, operations: set[str], record_bytes: int) -> Iterator[str]:
    [topic] = admin.describe_topics([name])
    if topic["error_code"] == TopicAuthorizationFailedError.errno:
        yield from _lacking(operations, [])
    elif not topic["partitions"]:
        yield "it does not exist: check the name, or add --create-topics"
    else:
        yield from _lacking(operations, topic["authorized_operations"])
        if "WRITE" in operations:
            with suppress(KafkaError, LookupError):  # no command needs the right to read configs
                resource = ConfigResource("topic", name, {"max.message.bytes": None})
                configs = admin.describe_configs([resource], config_filter="all")["topic"][name]
                limit = int(configs["max.message.bytes"]["value"])
                if limit < record_bytes + FRAMING_BYTES:
                    yield (
                        f"its max.message.bytes is {limit:,}: raise that, or lower "
                        f"max_output_bytes to {limit - FRAMING_BYTES:,}"
                    )


def group_faults(admin: Any, name: str) -> Iterator[str]:
    # A group that has yet to form tells nothing of its ACLs. Removing a member that does not
    # exist takes the same right as joining, and disturbs nobody.
    for tries_left in reversed(range(_COORDINATOR_TRIES)):
        try:
            admin.remove_group_members(name, [MemberToRemove(f"check-{uuid.uuid4()}")])
        except GroupAuthorizationFailedError:
            yield from _lacking({"READ"}, [])
        except (GroupIdNotFoundError, UnknownMemberIdError):
            pass
        except KafkaError as error:
            if not (error.retriable and tries_left):
                raise
            time.sleep(0.5)
            continue
        return


def _lacking(needed: set[str], allowed: Sequence[str]) -> Iterator[str]:
    if lacking := sorted(needed - set(allowed)):
        yield f"give this Kafka user an ACL to {' and '.join(lacking)} it"
