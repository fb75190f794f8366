from kafka.admin import (
    ACL,
    ACLOperation,
    ACLPermissionType,
    ACLResourcePatternType,
    ConfigResource,
    ResourcePattern,
    ResourceType,
)

from benchmarks.chaos import limit_record_size
from deploy.local.processes import free_port, wait_for
from tests.support import PASSWORD
from tests.worker.kafka.test_run import secure


def faults(result):
    lines = [line[5:] for line in result.stdout.splitlines() if line.startswith("FIX")]
    assert (result.returncode, result.stderr) == (int(bool(lines)), "")
    return dict(line.split(": ", 1) for line in lines)


def test_missing_topics_are_named_and_then_made(stack, redis_server, state_server):
    topic = f"new-{stack.name}"
    stack.settings |= {
        "output_topic": topic,
        "redis_url": redis_server.url,
        "state_redis_url": state_server.url,
        "exactly_once": True,
    }
    assert faults(stack.run("check")) == {
        f"topic {topic}": "it does not exist: check the name, or add --create-topics"
    }
    made = stack.run("check", "--create-topics", "--partitions", "3", "--retention-hours", "2")
    assert faults(made) == {}
    assert f"made {topic}: 3 partitions, kept 2 hours" in made.stdout
    with stack.kafka.admin() as admin:
        configs = admin.describe_configs([ConfigResource("topic", topic)])["topic"][topic]
        shapes = admin.describe_topics([topic, stack.posts])
    assert configs["retention.ms"]["value"] == "7200000"
    assert {each["name"]: len(each["partitions"]) for each in shapes} == {topic: 3, stack.posts: 2}
    assert redis_server.client().keys("barbwatch:embedding:*") == []


def test_every_fault_is_reported_in_one_run(stack, redis_server, state_server):
    limit_record_size(stack.kafka, stack.dead_letters, 50_000)
    swapped = {"redis_url": state_server.url, "state_redis_url": redis_server.url}
    result = stack.run("check", model="/nowhere", **swapped)
    found = faults(result)
    assert list(found) == ["model", f"topic {stack.dead_letters}", "cache", "alert state"]
    assert "lower max_output_bytes to 49,488" in result.stdout
    assert "allkeys-lru" in found["cache"]
    assert "noeviction" in result.stdout

    closed = f"127.0.0.1:{free_port()}"
    result = stack.run(
        "check",
        brokers=closed,
        connect_timeout_seconds=1,
        redis_url=f"redis://:{PASSWORD}@{closed}",
    )
    assert list(faults(result)) == ["brokers", "cache"]
    assert PASSWORD not in result.stdout


def test_missing_permissions_are_named(stack, certificate):
    group = stack.settings["group"]
    # A resource with any ACL is closed to all that the ACL does not allow.
    allowed = [
        (ResourceType.TOPIC, stack.posts, ACLOperation.READ),
        (ResourceType.TOPIC, stack.annotations, ACLOperation.READ),
        (ResourceType.GROUP, group, ACLOperation.DESCRIBE),
        (ResourceType.TRANSACTIONAL_ID, group, ACLOperation.DESCRIBE),
    ]
    acls = [
        ACL(
            "User:worker",
            "*",
            operation,
            ACLPermissionType.ALLOW,
            ResourcePattern(kind, name, ACLResourcePatternType.PREFIXED),
        )
        for kind, name, operation in allowed
    ]
    with stack.kafka.admin() as admin:
        assert not admin.create_acls(acls)["failed"]
    login = secure(stack, certificate, "PLAIN")
    found = wait_for(lambda: faults(stack.run("check", exactly_once=True, **login)), "the ACLs")
    assert "must WRITE transactional ids" in found.pop("transactions")
    assert found == {
        f"topic {stack.annotations}": "give this Kafka user an ACL to WRITE it",
        f"group {group}": "give this Kafka user an ACL to READ it",
    }
