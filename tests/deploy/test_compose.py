import json
import os
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from deploy.generate import DEPLOY
from deploy.local.programs import docker_compose
from tests.deploy.support import (
    DASHBOARDS,
    PROMETHEUS_CONFIG,
    assert_redis_suits,
    container_settings,
    longest_drain_seconds,
    metrics_port,
    output_of,
)
from tests.support import PASSWORD

PASSWORDS = {"REDIS_PASSWORD": PASSWORD, "GRAFANA_PASSWORD": PASSWORD}
SCRAPES = yaml.safe_load(PROMETHEUS_CONFIG.read_text())["scrape_configs"]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Stands in for deploy/, where a developer may keep passwords and settings of their own."""
    return tmp_path_factory.mktemp("deploy")


def config_command(home, *names):
    files = [f"--file={DEPLOY / name}" for name in ("compose.yaml", *names)]
    return [*docker_compose(), f"--project-directory={home}", *files, "config", "--format=json"]


def read_services(home, *names):
    text = output_of(*config_command(home, *names), env=os.environ | PASSWORDS)
    return json.loads(text)["services"]


@pytest.fixture(scope="module")
def services(home):
    return read_services(home)


def settings_of(service):
    target = service["build"]["target"]
    return container_settings(target, service["command"], service["environment"])


@pytest.mark.parametrize("password", PASSWORDS)
def test_no_password_has_a_default(home, password):
    environment = os.environ | PASSWORDS | {password: ""}
    result = subprocess.run(config_command(home), env=environment, capture_output=True, text=True)
    assert result.returncode
    assert password in result.stderr


def test_ports_are_published_on_loopback_only(services):
    ports = [port for service in services.values() for port in service.get("ports", [])]
    assert {port.get("host_ip") for port in ports} == {"127.0.0.1"}


@pytest.mark.parametrize("name", ["check", "worker", "alerts"])
def test_settings_are_real_and_lead_to_the_other_services(services, name):
    settings = settings_of(services[name])
    advertised = services["kafka"]["environment"]["KAFKA_ADVERTISED_LISTENERS"].split(",")
    assert f"CONTAINERS://{settings.brokers}" in advertised
    for url, host in ((settings.redis_url, "cache"), (settings.state_redis_url, "state")):
        parts = urlsplit(url.get_secret_value())
        assert (parts.hostname, parts.password) == (host, PASSWORD)
    assert settings.transactional_id is None, "replicas would share it, and fence each other"


@pytest.mark.parametrize("name", ["worker", "alerts"])
def test_a_daemon_is_probed_and_scraped_on_its_port_and_has_time_to_drain(services, name):
    service = services[name]
    settings = settings_of(service)
    port = metrics_port(settings, service["command"])
    assert f":{port}/readyz" in service["healthcheck"]["test"][-1]
    [scrape] = [each for each in SCRAPES if each["job_name"] == f"barbwatch-{name}"]
    assert scrape["dns_sd_configs"] == [{"names": [name], "type": "A", "port": port}]
    minutes, seconds = service["stop_grace_period"].removesuffix("s").split("m")
    assert 60 * int(minutes) + int(seconds) >= longest_drain_seconds(settings)


@pytest.mark.parametrize("role", ["cache", "state"])
def test_each_redis_suits_its_role(services, role, tmp_path):
    assert_redis_suits(role, services[role]["command"], tmp_path)


def test_grafana_finds_the_dashboards_and_prometheus(services, home):
    mounts = {
        volume["target"]: DEPLOY / Path(volume["source"]).relative_to(home)
        for volume in services["grafana"]["volumes"]
        if volume["type"] == "bind"
    }

    def provisioned(kind):
        [path] = mounts[f"/etc/grafana/provisioning/{kind}"].iterdir()
        return yaml.safe_load(path.read_text())

    [provider] = provisioned("dashboards")["providers"]
    assert len(list(mounts[provider["options"]["path"]].iterdir())) == len(DASHBOARDS)
    first = Path(services["grafana"]["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"])
    assert (mounts[str(first.parent)] / first.name).is_file()
    [source] = provisioned("datasources")["datasources"]
    assert source["url"] == f"http://prometheus:{services['prometheus']['ports'][0]['target']}"


def test_a_users_own_settings_and_the_gpu_file_apply(tmp_path):
    (tmp_path / "barbwatch.env").write_text("BARBWATCH_FORMAT=bluesky\n")
    services = read_services(tmp_path, "compose.gpu.yaml")
    worker, check = settings_of(services["worker"]), settings_of(services["check"])
    assert (worker.format, worker.device) == ("bluesky", "cuda")
    assert (check.format, check.device) == ("bluesky", "auto")
