import json
import shlex
import tomllib

import pytest

from tests.deploy.support import container_settings, image_instructions
from tests.support import ROOT


@pytest.mark.parametrize(("target", "device"), [("cpu", "auto"), ("cuda", "cuda")])
def test_an_image_runs_a_worker_that_can_be_probed_and_is_not_root(target, device):
    last = dict(image_instructions(target))
    assert int(last["USER"]) > 0
    # In the shell form, a shell would be the one to get SIGTERM.
    assert json.loads(last["ENTRYPOINT"]) == ["barbwatch"]
    settings = container_settings(target, json.loads(last["CMD"]), {})
    assert (settings.metrics_host, settings.device, settings.model) == ("0.0.0.0", device, None)
    assert last["EXPOSE"] == f"{settings.metrics_port} {settings.alerts_metrics_port}"

    network, program, *trial = shlex.split(last["RUN"])
    assert (network, program) == ("--network=none", "barbwatch")
    assert container_settings(target, trial, {}).device != "cuda", "a builder has no GPU"


def test_the_build_context_is_what_the_wheel_needs_and_no_more():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = {"pyproject.toml", project["project"]["readme"]}
    needed |= {*project["tool"]["setuptools"]["package-dir"].values()}
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    patterns = [line for line in lines if not line.startswith("#")]
    assert patterns[0] == "*"
    assert {line[1:] for line in patterns if line.startswith("!")} == needed
