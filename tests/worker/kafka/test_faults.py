import time
from contextlib import closing, suppress

import pytest

from barbwatch.worker.kafka.session import Session
from barbwatch.worker.settings import load_settings
from barbwatch.worker.transport import Rewound
from benchmarks.chaos import chaos, limit_record_size
from deploy.local.processes import wait_for
from tests.support import posts


@pytest.mark.parametrize("exactly_once", [False, True])
def test_chaos_in_short(kafka, tmp_path, exactly_once):
    count = chaos(kafka, tmp_path, exactly_once, records=16_000, kills=2)
    assert count.passes(exactly_once), count


def test_nothing_is_committed_while_the_output_refuses_it(stack, outsider):
    limit_record_size(stack.kafka, stack.annotations, 20)
    worker = stack.worker()
    outsider.send_all(stack.posts, posts(10))
    wait_for(lambda: worker.metric("kafka_errors_total") >= 2, "refusals")
    assert outsider.uncommitted(stack.posts, stack.settings["group"]) == 10
    assert "max.message.bytes" in worker.log.read_text()
    limit_record_size(stack.kafka, stack.annotations, 1 << 20)
    assert len(outsider.values(stack.annotations, 10)) == 10
    assert outsider.read(stack.dead_letters) == []


def test_a_record_too_large_for_one_topic_does_not_block_its_partition(stack, outsider):
    for topic in (stack.annotations, stack.dead_letters):
        limit_record_size(stack.kafka, topic, 10_000)
    outsider.send_all(stack.posts, [{"id": "long", "text": "so very long " * 1400}, *posts(10)])
    stack.worker()
    outsider.wait_for_commit(stack.posts, stack.settings["group"])
    assert {each["id"] for each in outsider.values(stack.annotations)} == set("0123456789")
    headers = dict(outsider.read(stack.dead_letters)[0].headers())
    assert (headers["barbwatch.reason"], headers["barbwatch.truncated"]) == (b"too_large", b"True")


def test_an_idle_topic_is_healthy_and_a_stuck_loop_is_not(stack, outsider):
    worker = stack.worker(stall_seconds=3, session_timeout_seconds=30)
    time.sleep(6)
    assert worker.get("/healthz") == worker.get("/readyz") == (200, "ok\n")
    outsider.send_all(stack.posts, posts(20_000))
    wait_for(lambda: worker.metric("posts_total"), "work to begin")
    stack.kafka.freeze()
    try:
        wait_for(lambda: worker.get("/healthz")[0] == 503, "a red /healthz")
        paused_at = worker.metric("posts_total")
        time.sleep(1)
        assert worker.metric("posts_total") == paused_at < 20_000
    finally:
        stack.kafka.thaw()
    wait_for(lambda: worker.get("/healthz")[0] == 200, "a green /healthz")


def test_a_slow_rejoin_after_new_partitions_is_finished(stack):
    settings = load_settings(**stack.settings)
    session = Session(settings, stack.posts, settings.group, None)
    consumer, coordinator = session._consumer, session._consumer._coordinator
    join = coordinator._do_join_and_sync_async

    async def slowly():
        assignment = await join()
        await coordinator._net.sleep(0.3)
        return assignment

    def owns(count):
        with suppress(Rewound):
            session.poll(0.1)
        return session.joined and len(consumer.assignment()) == count

    with closing(session), stack.kafka.admin() as admin:
        wait_for(lambda: owns(2), "the first join")
        coordinator._do_join_and_sync_async = slowly
        admin.create_partitions({stack.posts: 3})
        wait_for(lambda: coordinator._cluster.request_update() and owns(3), "the rejoin", 30)
        assert session.joined


def test_the_lag_of_a_revoked_partition_disappears(stack):
    def partitions(worker):
        return len(worker.series("barbwatch_consumer_lag"))

    first = stack.worker()
    wait_for(lambda: partitions(first) == 2, "both partitions")
    second = stack.worker()
    wait_for(lambda: partitions(first) == partitions(second) == 1, "one partition each")
    assert second.stop() == 0
    wait_for(lambda: partitions(first) == 2, "both partitions again")
