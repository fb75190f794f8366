import yaml

from deploy.generate import RULES
from deploy.local.programs import find
from tests.deploy.support import ALERTS, PROMETHEUS_CONFIG, output_of

CASE_FILES = sorted(RULES.parent.glob("*_test.yml"))


def test_promtool_accepts_the_configuration_and_the_cases_pass():
    output_of(find("promtool"), "check", "config", PROMETHEUS_CONFIG)
    assert output_of(find("promtool"), "test", "rules", *CASE_FILES).count("SUCCESS")


def test_every_alert_has_a_case_in_which_it_fires():
    cases = [case for path in CASE_FILES for case in yaml.safe_load(path.read_text())["tests"]]
    checks = [check for case in cases for check in case["alert_rule_test"]]
    assert {check["alertname"] for check in checks if check.get("exp_alerts")} == ALERTS.keys()
