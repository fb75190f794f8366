import json
import subprocess
from contextlib import closing

import pytest

from benchmarks.outsider import Outsider
from deploy.local.processes import free_port, wait_for
from deploy.local.programs import find
from tests.support import GENIUS, PASSWORD, assert_one_line_error, posts


@pytest.mark.parametrize("exactly_once", [False, True])
def test_posts_flow_and_a_second_worker_is_served_from_redis(
    stack, outsider, redis_server, annotator, exactly_once
):
    batch, expected = posts(300), annotator.annotate(posts(300))
    for done, hits in ((300, 0), (600, 300)):
        outsider.send_all(stack.posts, batch)
        worker = stack.worker(redis_url=redis_server.url, exactly_once=exactly_once)
        outsider.wait(stack.annotations, done)
        assert worker.metric("cache_lookups_total", result="hit") == hits
        assert worker.stop() == 0
    assert outsider.uncommitted(stack.posts, stack.settings["group"]) == 0
    records = outsider.read(stack.annotations)
    assert len(records) == 600
    for record in records:
        annotation = json.loads(record.value())
        assert annotation.pop("source")["partition"] == record.partition()
        assert annotation == expected[int(record.key())]


def test_every_record_ends_one_of_three_ways_and_metrics_say_which(stack, outsider, redis_server):
    worker = stack.worker(redis_url=redis_server.url, log_level="debug")
    secret = "whispered words"
    outsider.send(stack.posts, b"\xff" + secret.encode(), key="bad", headers={"trace": "t1"})
    outsider.send(stack.posts, None, key="gone")
    private = {"id": 3, "text": secret, "visibility": "direct"}
    outsider.send_all(stack.posts, [{"id": 1, "text": GENIUS}, {"id": 2, "deleted": True}, private])
    outsider.wait_for_commit(stack.posts, stack.settings["group"])

    assert sorted(each["id"] for each in outsider.values(stack.annotations)) == ["1", "2"]
    [letter] = outsider.read(stack.dead_letters)
    headers = dict(letter.headers())
    assert (letter.key(), letter.value()) == (b"bad", b"\xff" + secret.encode())
    assert (headers["barbwatch.reason"], headers["trace"]) == (b"invalid_utf8", b"t1")
    assert redis_server.client().dbsize() == 1

    for reason in ("", "deleted", "tombstone", "private", "invalid_utf8"):
        assert worker.metric("posts_total", reason=reason) == 1
    assert worker.metric("locations_total", location="INSIDE") == 1
    assert worker.metric("targets_total", kind="addressee") >= 1
    assert worker.metric("end_to_end_seconds_count") == worker.metric("batch_posts_sum") == 5
    assert worker.metric("model_info", engine="openvino-int8") == 1
    assert worker.metric("gpu_memory_bytes") == 0
    for stage in ("decode", "cache_read", "tokenise", "encode", "heads", "publish", "commit"):
        assert worker.metric("stage_seconds_count", stage=stage) >= 1
    wait_for(lambda: worker.series("barbwatch_consumer_lag") == [0, 0], "no lag")
    exposition = worker.get("/metrics")[1]
    subprocess.run([find("promtool"), "check", "metrics"], input=exposition.encode(), check=True)
    assert not any(word in exposition + worker.log.read_text() for word in ("whispered", "genius"))


def test_an_annotation_keeps_its_trace_and_can_leave_the_text_out(stack, outsider):
    trace = b"00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"
    outsider.send(stack.posts, {"id": 1, "text": GENIUS}, headers={"traceparent": trace, "a": "b"})
    outsider.send_all(stack.posts, [{"id": 1, "text": GENIUS, "sarcastic": False}])
    worker = stack.worker(omit_text=True)
    annotated, skipped = outsider.wait(stack.annotations, 2)
    assert (annotated.headers(), skipped.headers()) == ([("traceparent", trace)], None)
    assert b"genius" not in annotated.value() + skipped.value()
    assert {
        (each["text"], each["account"]) for each in json.loads(annotated.value())["targets"]
    } == {(None, "sam")}
    assert json.loads(worker.log.read_text().splitlines()[0])["level"] == "info"


def test_sigterm_drains_and_commits_exactly_what_was_published(stack, outsider):
    outsider.send_all(stack.posts, posts(8000))
    worker = stack.worker(commit_interval_ms=60_000)
    wait_for(lambda: worker.metric("posts_total"), "the first batch")
    assert worker.stop() == 0
    published = len(outsider.read(stack.annotations))
    assert published == 8000 - outsider.uncommitted(stack.posts, stack.settings["group"]) > 0


def test_start_at_latest_skips_the_past_but_not_what_comes_during_a_restart(stack, outsider):
    outsider.send_all(stack.posts, posts(5))
    assert stack.worker(start_at="latest").stop() == 0
    outsider.send_all(stack.posts, posts(3, 5))
    stack.worker(start_at="latest")
    assert sorted(each["id"] for each in outsider.values(stack.annotations, 3)) == list("567")


def test_compressed_input(stack, outsider):
    for number, codec in enumerate(("gzip", "snappy", "lz4", "zstd")):
        with closing(Outsider(stack.kafka.address, **{"compression.type": codec})) as sender:
            sender.send_all(stack.posts, posts(50, 50 * number))
    stack.worker()
    assert {each["id"] for each in outsider.values(stack.annotations, 200)} == set(
        map(str, range(200))
    )


def secure(stack, certificate, mechanism):
    protocol = "SASL_SSL" if mechanism else "SSL"
    login = {"sasl_mechanism": mechanism, "sasl_username": "worker", "sasl_password": PASSWORD}
    return {
        "brokers": f"127.0.0.1:{stack.kafka.ports[protocol]}",
        "security_protocol": protocol,
        "ssl_cafile": certificate[0],
        **(login if mechanism else {}),
    }


@pytest.mark.parametrize("mechanism", [None, "PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"])
def test_tls_and_sasl(stack, outsider, certificate, mechanism):
    outsider.send_all(stack.posts, posts(3))
    worker = stack.worker(
        **secure(stack, certificate, mechanism), log_level="debug", exactly_once=True
    )
    assert len(outsider.values(stack.annotations, 3)) == 3
    assert PASSWORD not in worker.log.read_text() + worker.get("/metrics")[1]


def test_what_is_wrong_at_the_start_gets_one_line(stack, certificate):
    def run(**settings):
        return stack.run("run", **{"metrics_port": 0, "connect_timeout_seconds": 2} | settings)

    login = secure(stack, certificate, "SCRAM-SHA-512")
    refused = run(**login | {"sasl_password": f"not-{PASSWORD}"})
    assert_one_line_error(refused, "cannot connect", "refused the login")
    assert PASSWORD not in refused.stderr
    assert_one_line_error(run(**login | {"ssl_cafile": ""}), "CERTIFICATE_VERIFY_FAILED")
    assert_one_line_error(run(brokers=f"127.0.0.1:{free_port()}"), "check that it is up")
    assert_one_line_error(run(output_topic="typo"), "no topic typo", "create it")
    assert_one_line_error(run(metrics_port=stack.kafka.ports["SSL"]), "choose another port")
