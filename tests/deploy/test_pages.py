"""What docs/deployment.md, docs/runbook.md and the files in deploy/ name must exist."""

import re
import shlex

from barbwatch.worker.settings import Settings
from deploy.generate import DEPLOY
from tests.deploy.support import ALERTS, PANELS, VARIABLES, parse_command
from tests.support import ROOT

RUNBOOK = (ROOT / "docs" / "runbook.md").read_text()
PAGES = (ROOT / "docs" / "deployment.md").read_text() + RUNBOOK


def test_every_variable_is_a_setting():
    files = [DEPLOY / "Dockerfile", *DEPLOY.rglob("*.y*ml")]
    text = PAGES + "".join(path.read_text() for path in files)
    named = set(re.findall(r"BARBWATCH_[A-Z_]+", text))
    assert named
    assert named - VARIABLES == set()


def test_settings_named_in_prose_are_real():
    named = set(re.findall(r"`([a-z]+(?:_[a-z]+)*_(?:seconds|ms|url|secret|id|host))`", PAGES))
    assert named
    assert named - Settings.model_fields.keys() == set()


def test_every_command_parses():
    commands = re.findall(r"(?:`|worker |--rm )barbwatch ([a-z][^`<\n]*)", PAGES)
    assert len(commands) > 5
    for command in commands:
        parse_command(shlex.split(command))


def test_every_panel_named_is_on_a_dashboard():
    named = set(re.findall(r"(?<![*\w])\*([A-Z][\w ]+)\*", PAGES))
    assert named
    assert named - {panel["title"] for panel in PANELS} == set()


def test_each_alert_points_to_its_own_section_of_the_runbook():
    sections = re.findall(r"^### (\w+)\n\n(\w+)\.", RUNBOOK, re.M)
    assert sections == [(name, rule["labels"]["severity"].title()) for name, rule in ALERTS.items()]
    for name, rule in ALERTS.items():
        assert rule["annotations"]["runbook"] == f"docs/runbook.md#{name.lower()}"
