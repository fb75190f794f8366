import json
import os
import re
import subprocess
from unittest import mock

import typer.main
import yaml

from barbwatch.pipeline.redis_cache import connect
from barbwatch.worker.cli import app
from barbwatch.worker.settings import PREFIX, Settings, load_settings
from deploy.generate import DEPLOY, RULES
from deploy.local.servers import Redis
from tests.support import PASSWORD

DOCKERFILE = (DEPLOY / "Dockerfile").read_text()
DASHBOARDS = [json.loads(path.read_text()) for path in DEPLOY.glob("grafana/dashboards/*.json")]
PANELS = [panel for board in DASHBOARDS for panel in board["panels"] if panel["type"] != "row"]
ALL_RULES = [
    rule for group in yaml.safe_load(RULES.read_text())["groups"] for rule in group["rules"]
]
ALERTS = {rule["alert"]: rule for rule in ALL_RULES if "alert" in rule}
PROMETHEUS_CONFIG = RULES.with_name("prometheus.yml")
VARIABLES = {f"{PREFIX}{name.upper()}" for name in Settings.model_fields}


def output_of(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def image_instructions(target):
    """Those of a stage of the Dockerfile and of the stages that it builds on, in order."""
    stage = re.search(rf"^FROM (\S+) AS {target}$(.*?)(?=^FROM|\Z)", DOCKERFILE, re.M | re.S)
    if not stage:
        return []
    return image_instructions(stage[1]) + re.findall(r"^([A-Z]+) (.+)", stage[2], re.M)


def image_environment(target):
    settings = [rest for keyword, rest in image_instructions(target) if keyword == "ENV"]
    return dict(pair.split("=") for line in settings for pair in line.split())


def parse_command(arguments):
    """What `barbwatch` makes of its arguments. Raises for a command or option that it lacks."""
    command, arguments = typer.main.get_command(app), list(arguments)
    while hasattr(command, "commands"):
        command = command.commands[arguments.pop(0)]
    return command.make_context("barbwatch", arguments).params


def container_settings(target, arguments, environment):
    """The settings that a container of the image would run with."""
    environment = image_environment(target) | environment
    assert {name for name in environment if name.startswith(PREFIX)} <= VARIABLES
    options = parse_command(arguments).items()
    with mock.patch.dict(os.environ, environment, clear=True):
        return load_settings(
            **{name: each for name, each in options if name in Settings.model_fields}
        )


def metrics_port(settings, arguments):
    return settings.alerts_metrics_port if arguments[0] == "alerts" else settings.metrics_port


def longest_drain_seconds(settings):
    """A flush and a transaction's two calls, each just in time, and closing both clients."""
    return 3 * settings.delivery_timeout_seconds + 10


def assert_redis_suits(role, command, folder):
    """Starts a real server with a container's command."""
    assert command[0] == "redis-server"
    # Later options win, so these undo the local server's own.
    plain = ["--maxmemory", "0", "--maxmemory-policy", "noeviction"]
    with (
        Redis(folder, *plain, *command[1:]) as server,
        connect(server.url.replace("//", f"//:{PASSWORD}@"), 30) as client,
    ):
        config = client.config_get("*")
    assert (config["requirepass"], config["save"]) == (PASSWORD, "")
    assert int(config["maxmemory"])
    wanted = {"cache": ("allkeys-lru", "no"), "state": ("noeviction", "yes")}[role]
    assert (config["maxmemory-policy"], config["appendonly"]) == wanted
