"""Every dashboard query and rule, against what a loaded worker and alert consumer really report."""

import itertools
import re
import time
from contextlib import suppress

from deploy.local.processes import LOOPBACK, wait_for
from deploy.local.programs import find
from tests.deploy.prometheus import Prometheus
from tests.deploy.support import ALERTS, ALL_RULES, DASHBOARDS, PANELS, output_of
from tests.support import PASSWORD, posts
from tests.worker.alerts.support import crowd

GRAFANA_VARIABLES = {"$namespace": "barbwatch", "$__rate_interval": "5m", "$__range": "1h"}


def as_grafana_sends(query):
    return re.sub(r"\$\w+", lambda variable: GRAFANA_VARIABLES[variable[0]], query)


def without_thresholds(rule):
    """With `bool`, an alert returns its series whether or not they would fire."""
    return re.sub(r"(>|<|==) (?=\d)", r"\1 bool ", rule["expr"])


def test_every_query_and_rule_has_data(stack, outsider, redis_server, state_server, tmp_path):
    worker = stack.worker(redis_url=redis_server.url)
    alerter = stack.alerter(
        state_redis_url=state_server.url,
        webhook_url=f"http://{LOOPBACK}:{worker.port}",  # which refuses every POST
        webhook_secret=PASSWORD,
    )
    panels = [as_grafana_sends(each["expr"]) for panel in PANELS for each in panel["targets"]]
    silent = {*panels, *map(without_thresholds, ALL_RULES)}
    rounds = itertools.count()

    def load_and_look():
        number = next(rounds)
        odd_ones = [b"not JSON", {"id": "plain", "text": "fine", "sarcastic": False}]
        outsider.send_all(stack.posts, [*posts(40, start=20 * number), *odd_ones])
        # Annotations of our own, so that an alert does not hang on what the model thinks.
        source = {"timestamp_ms": int(time.time() * 1000)}
        outsider.send_all(stack.annotations, crowd(5, None, victim=f"user{number}", source=source))
        silent.difference_update([query for query in silent if prometheus.values(query)])
        return all("DCGM_" in query for query in silent)

    def alerting():
        return {each["labels"]["alertname"] for each in prometheus.ask("alerts")["alerts"]}

    ports = {"barbwatch-worker": worker.port, "barbwatch-alerts": alerter.port}
    with Prometheus(tmp_path, ports) as prometheus:
        with suppress(TimeoutError):
            wait_for(load_and_look, "data")
        assert [query for query in silent if "DCGM_" not in query] == []

        for board in DASHBOARDS:
            [query] = [each["query"] for each in board["templating"]["list"] if "refresh" in each]
            metric, label = re.fullmatch(r"label_values\((\w+), (\w+)\)", query).groups()
            assert prometheus.ask(f"label/{label}/values", **{"match[]": metric}) == ["barbwatch"]
        loaded = [rule for group in prometheus.ask("rules")["groups"] for rule in group["rules"]]
        assert [rule["health"] for rule in loaded] == ["ok"] * len(ALL_RULES)

        # Real faults reach the rules. They stay pending here; promtool's cases see them fire.
        redis_server.kill()
        outsider.send_all(stack.posts, [b"not JSON"] * 20 + posts(5))
        outsider.wait_for_commit(stack.posts, stack.settings["group"])
        faults = {"BarbwatchCacheDown", "BarbwatchDeadLettersRising", "BarbwatchWebhookFailing"}
        wait_for(lambda: faults <= alerting(), f"{faults}")

        # The rule for stalls takes it that an idle process still commits.
        outsider.wait_for_commit(stack.annotations, stack.settings["alerts_group"])
        for daemon in (worker, alerter):
            assert_commits_go_on(daemon)
            output_of(find("promtool"), "check", "metrics", input=daemon.get("/metrics")[1])

        state_server.kill()
        worker.kill()
        faults = {"BarbwatchAlertStateDown", "BarbwatchDown"}
        wait_for(lambda: faults <= alerting(), f"{faults}")


def assert_commits_go_on(daemon):
    assert 'stage="commit"' in ALERTS["BarbwatchStalled"]["expr"]
    before = daemon.metric("stage_seconds_count", stage="commit")
    wait_for(lambda: daemon.metric("stage_seconds_count", stage="commit") > before + 2, "commits")
