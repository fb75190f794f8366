import hashlib
import hmac
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from barbwatch.worker.alerts import messages
from barbwatch.worker.alerts.consumer import _fitted
from barbwatch.worker.alerts.state import MemoryStore
from benchmarks.chaos import limit_record_size
from deploy.local.processes import wait_for
from tests.support import PASSWORD, SAMPLES, assert_one_line_error, json_lines
from tests.worker.alerts.support import crowd
from tests.worker.alerts.test_rules import feeder


@pytest.fixture
def stack(stack, state_server):
    stack.settings["state_redis_url"] = state_server.url
    return stack


@pytest.fixture
def receiver():
    """A webhook that gives each of `replies` in turn, and then 200."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            reply = server.replies.pop(0) if server.replies else 200
            if reply == "hang":
                server.released.wait(60)
                return
            if reply == 200:
                server.received.append((self.headers, body))
            self.send_response(reply)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.replies, server.received, server.released = [], [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/{PASSWORD}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


def test_the_real_model_raises_an_alert_that_can_be_dismissed(stack, outsider):
    stack.worker()
    alerter = stack.alerter(max_clock_skew_seconds=1)
    assert stack.run("publish", str(SAMPLES)).returncode == 0
    [alert] = outsider.values(stack.alerts, 1)
    assert (alert["rule"], alert["account"], alert["stale"]) == ("pile_on", "sam", False)

    assert stack.run("alerts", "dismiss", alert["id"]).returncode == 0
    retraction = outsider.values(stack.alerts, 2)[1]
    assert (retraction["id"], retraction["status"]) == (alert["id"], "dismissed")
    assert_one_line_error(stack.run("alerts", "dismiss", alert["id"]), "already")
    assert_one_line_error(stack.run("alerts", "dismiss", "nothing"), "no alert")
    wait_for(
        lambda: alerter.metric("alerts_total", rule="pile_on", status="dismissed") == 1, "a count"
    )
    assert (
        alerter.metric("alerts_total", status="raised")
        == alerter.metric("alert_delay_seconds_count")
        == 1
    )
    assert alerter.metric("mocking_posts_total", account="known") >= 5
    watched = json_lines(stack.run("watch", "--from-start", "--count", "16").stdout)
    assert alert in watched
    assert alerter.stop() == 0


def test_a_group_of_consumers_raises_each_alert_once(stack, outsider):
    alerters = [stack.alerter() for _ in range(2)]
    wait_for(
        lambda: all(len(each.series("barbwatch_consumer_lag")) == 1 for each in alerters), "a share"
    )
    posts = [post for number in range(30) for post in crowd(8, None, victim=f"victim{number}")]
    outsider.send_all(stack.annotations, [*posts, b"junk", *crowd(3, None, victim=None), *posts])
    outsider.wait_for_commit(stack.annotations, stack.settings["alerts_group"])
    assert len({each["account"] for each in outsider.values(stack.alerts, 30)}) == 30
    assert len(outsider.read(stack.alerts)) == 30
    assert sum(each.metric("alert_annotations_total", result="invalid") for each in alerters) == 1
    assert sum(each.metric("mocking_posts_total", account="unknown") for each in alerters) == 3


def test_a_crash_between_counting_and_publishing_loses_no_alert(stack, outsider):
    limit_record_size(stack.kafka, stack.alerts, 20)
    doomed = stack.alerter()
    outsider.send_all(stack.annotations, crowd(5, None))
    wait_for(lambda: doomed.metric("kafka_errors_total"), "the refused alert")
    assert doomed.metric("alerts_queued", destination="topic") == 1
    doomed.kill()
    assert outsider.read(stack.alerts) == []
    limit_record_size(stack.kafka, stack.alerts, 1 << 20)
    stack.alerter()
    assert [each["count"] for each in outsider.values(stack.alerts, 1)] == [5]


def test_with_redis_down_it_waits_and_the_window_survives(stack, outsider, state_server):
    alerter, group = stack.alerter(), stack.settings["alerts_group"]
    outsider.send_all(stack.annotations, crowd(3, None))
    outsider.wait_for_commit(stack.annotations, group)
    state_server.kill()
    outsider.send_all(stack.annotations, crowd(2, None))
    wait_for(lambda: alerter.metric("alert_state_errors_total") >= 3, "retries")
    assert outsider.uncommitted(stack.annotations, group) == 2
    assert (alerter.get("/healthz")[0], alerter.get("/readyz")[0]) == (200, 503)
    state_server.start()
    assert [each["count"] for each in outsider.values(stack.alerts, 1)] == [5]


def test_an_evicting_redis_is_refused(stack, redis_server):
    result = stack.run("alerts", "run", state_redis_url=redis_server.url, alerts_metrics_port=0)
    assert_one_line_error(result, "noeviction")


def test_the_webhook_is_signed_retried_and_never_holds_up_the_topic(stack, outsider, receiver):
    receiver.replies = ["hang", 500, 302]
    shadow = json.dumps({"trial": {"shape": "pile_on", "shadow": True}})
    alerter = stack.alerter(
        webhook_url=receiver.url, webhook_secret="key", webhook_timeout_seconds=50, rules=shadow
    )
    outsider.send_all(stack.annotations, crowd(5, None))
    wait_for(lambda: len(receiver.replies) == 2, "the call that hangs")
    long_ago = {"timestamp_ms": int(time.time() - 86_400) * 1000}
    outsider.send_all(stack.annotations, crowd(5, None, victim="old", source=long_ago))
    assert [each["stale"] for each in outsider.values(stack.alerts, 4)].count(True) == 2
    assert alerter.metric("webhook_attempts_total") == 0
    receiver.released.set()

    [(headers, body)] = wait_for(lambda: receiver.received, "the delivery")
    signed = headers["X-Barbwatch-Timestamp"].encode() + b"." + body
    assert (
        headers["X-Barbwatch-Signature"]
        == f"sha256={hmac.new(b'key', signed, hashlib.sha256).hexdigest()}"
    )
    assert (json.loads(body)["rule"], json.loads(body)["account"]) == ("pile_on", "sam")
    assert b"genius" not in body
    assert b'"you"' not in body
    wait_for(lambda: alerter.metric("alerts_queued") == 0, "empty queues")
    assert len(receiver.received) == 1
    assert alerter.metric("webhook_attempts_total", result="failed") == 3
    assert PASSWORD not in alerter.log.read_text()


def test_slack_text_can_ping_nobody_and_forge_no_link():
    trap = "<!channel> @here <https://example.org|bank> &"
    [alert] = feeder(MemoryStore())(crowd(5, victim="<!everyone>", text=trap))
    assert b"bank" not in messages.slack(alert, with_text=False)
    assert trap.encode() in messages.generic(alert, with_text=True)
    body = messages.slack(alert, with_text=True).decode()
    assert "&lt;https://example.org|bank&gt; &amp;" in body
    assert not any(markup in body for markup in ("<", "@here", "mrkdwn"))


def test_an_alert_sheds_evidence_to_fit_its_topic():
    posts = crowd(5, text="x" * 5000)
    [alert] = feeder(MemoryStore())(posts)
    fitted = json.loads(_fitted(alert, 4096))
    assert [each["id"] for each in fitted["posts"]] == [each["id"] for each in posts[-2:]]
    assert fitted["post_ids"] == alert["post_ids"]
