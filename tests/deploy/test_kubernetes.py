import functools
import os
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from deploy.generate import DEPLOY
from deploy.local.programs import find
from tests.deploy.support import (
    ALL_RULES,
    DASHBOARDS,
    assert_redis_suits,
    container_settings,
    longest_drain_seconds,
    metrics_port,
    output_of,
    parse_command,
)
from tests.support import PASSWORD

OLDEST_KUBERNETES = "1.31"
OVERLAYS = ["overlays/cpu", "overlays/gpu", "overlays/example"]
DAEMONS = ["barbwatch-worker", "barbwatch-alerts"]
# What docs/deployment.md has the operator create.
SECRETS = {
    "barbwatch-worker": {"BARBWATCH_REDIS_URL": "redis://cache", "REDIS_PASSWORD": PASSWORD},
    "barbwatch-alerts": {"BARBWATCH_STATE_REDIS_URL": "redis://state", "REDIS_PASSWORD": PASSWORD},
}
LOGIN = {
    "barbwatch-kafka": {"BARBWATCH_SASL_USERNAME": "worker", "BARBWATCH_SASL_PASSWORD": PASSWORD},
    "barbwatch-kafka-ca": {"ca.crt": ""},
}


@functools.cache
def build(folder):
    """The resources, by kind and name."""
    command = find("kubectl"), "kustomize", DEPLOY / "kubernetes" / folder
    text = output_of(*command, env=os.environ | {"KUBECONFIG": os.devnull})
    return {(each["kind"], each["metadata"]["name"]): each for each in yaml.safe_load_all(text)}


def pod_of(folder, name):
    resources = build(folder)
    if cron_job := resources.get(("CronJob", name)):
        return cron_job["spec"]["jobTemplate"]["spec"]["template"]
    workload = resources.get(("Deployment", name)) or resources["StatefulSet", name]
    return workload["spec"]["template"]


def container_of(folder, name):
    [container] = pod_of(folder, name)["spec"]["containers"]
    return container


def environment_of(folder, name):
    secrets = SECRETS | (LOGIN if folder == "overlays/example" else {})
    container, environment = container_of(folder, name), {}
    for source in container["envFrom"]:
        if config_map := source.get("configMapRef"):
            environment |= build(folder)["ConfigMap", config_map["name"]]["data"]
        elif source["secretRef"]["name"] in secrets or not source["secretRef"].get("optional"):
            environment |= secrets[source["secretRef"]["name"]]
    for each in container.get("env", []):
        environment[each["name"]] = each.get("value") or each["valueFrom"]["fieldRef"]["fieldPath"]
    return environment


def settings_of(folder, name):
    container, environment = container_of(folder, name), environment_of(folder, name)
    if authority := environment.get("BARBWATCH_SSL_CAFILE"):
        mounts = {each["mountPath"]: each["name"] for each in container["volumeMounts"]}
        volumes = {each["name"]: each for each in pod_of(folder, name)["spec"]["volumes"]}
        secret = volumes[mounts[str(Path(authority).parent)]]["secret"]["secretName"]
        assert Path(authority).name in LOGIN[secret]
        environment["BARBWATCH_SSL_CAFILE"] = __file__  # it has to exist
    target = "cuda" if "barbwatch-cuda" in container["image"] else "cpu"
    return container_settings(target, container["args"], environment)


@pytest.mark.parametrize("folder", ["base", *OVERLAYS])
def test_resources_fit_the_schemas_of_kubernetes(folder):
    for (kind, _), resource in build(folder).items():
        assert kind != "Secret"
        if not resource["apiVersion"].startswith(("keda.sh/", "monitoring.coreos.com/")):
            kubernetes_validate.validate(resource, OLDEST_KUBERNETES, strict=True)


@pytest.mark.parametrize("folder", OVERLAYS)
@pytest.mark.parametrize("name", [*DAEMONS, "barbwatch-check"])
def test_a_pod_has_real_settings_and_a_place_to_write(folder, name):
    settings, pod = settings_of(folder, name), pod_of(folder, name)["spec"]
    assert settings.device == ("cuda" if (folder, name) == ("overlays/gpu", DAEMONS[0]) else "auto")
    assert settings.transactional_id in (None, "metadata.name"), "replicas must not share one"
    assert (pod["enableServiceLinks"], pod["securityContext"]["runAsNonRoot"]) == (False, True)
    [container] = pod["containers"]
    assert container["securityContext"]["readOnlyRootFilesystem"]
    assert {"name": "tmp", "mountPath": "/tmp"} in container["volumeMounts"]


@pytest.mark.parametrize("folder", OVERLAYS)
@pytest.mark.parametrize("name", DAEMONS)
def test_a_daemon_is_probed_and_scraped_on_its_port_and_has_time_to_drain(folder, name):
    resources, settings, pod = build(folder), settings_of(folder, name), pod_of(folder, name)
    container = container_of(folder, name)
    [port] = container["ports"]
    assert port["containerPort"] == metrics_port(settings, container["args"])
    for probe, path in (("startup", "/readyz"), ("readiness", "/readyz"), ("liveness", "/healthz")):
        assert container[f"{probe}Probe"]["httpGet"] == {"path": path, "port": port["name"]}
    assert pod["spec"]["terminationGracePeriodSeconds"] >= longest_drain_seconds(settings)

    service, monitor = resources["Service", name], resources["ServiceMonitor", "barbwatch"]["spec"]
    budget = resources["PodDisruptionBudget", name]["spec"]
    for selector in (service["spec"]["selector"], budget["selector"]["matchLabels"]):
        assert selector.items() <= pod["metadata"]["labels"].items()
    assert monitor["selector"]["matchLabels"].items() <= service["metadata"]["labels"].items()
    [served] = service["spec"]["ports"]
    assert (served["name"], served["targetPort"]) == (monitor["endpoints"][0]["port"], port["name"])


@pytest.mark.parametrize("folder", OVERLAYS)
def test_the_autoscaler_watches_what_the_workers_read(folder):
    resources = build(folder)
    scaler = resources["ScaledObject", "barbwatch-worker"]["spec"]
    name = scaler["scaleTargetRef"]["name"]
    assert "replicas" not in resources["Deployment", name]["spec"]
    settings, environment = settings_of(folder, name), environment_of(folder, name)
    trigger = scaler["triggers"][0]["metadata"]
    assert environment[trigger["bootstrapServersFromEnv"]] == settings.brokers
    assert environment[trigger["consumerGroupFromEnv"]] == settings.group
    assert environment[trigger["topicFromEnv"]] == settings.input_topic
    assert trigger["offsetResetPolicy"] == settings.start_at
    partitions = parse_command(container_of(folder, "barbwatch-check")["args"])["partitions"]
    assert scaler["maxReplicaCount"] <= partitions <= int(trigger["activationLagThreshold"])


def test_the_autoscaler_logs_in_as_the_workers_do():
    resources = build("overlays/example")
    settings = settings_of("overlays/example", "barbwatch-worker")
    trigger = resources["ScaledObject", "barbwatch-worker"]["spec"]["triggers"][0]
    assert (settings.security_protocol, trigger["metadata"]["tls"]) == ("SASL_SSL", "enable")
    assert (settings.sasl_mechanism, trigger["metadata"]["sasl"]) == (
        "SCRAM-SHA-512",
        "scram_sha512",
    )
    login = resources["TriggerAuthentication", trigger["authenticationRef"]["name"]]["spec"]
    given = {
        each["parameter"]: LOGIN[each["name"]][each["key"]] for each in login["secretTargetRef"]
    }
    assert given == {"username": settings.sasl_username, "password": PASSWORD, "ca": ""}


def test_the_cluster_gets_every_rule_and_dashboard():
    resources = build("overlays/cpu")
    groups = resources["PrometheusRule", "barbwatch"]["spec"]["groups"]
    assert [rule for group in groups for rule in group["rules"]] == ALL_RULES
    assert len(resources["ConfigMap", "barbwatch-dashboards"]["data"]) == len(DASHBOARDS)


@pytest.mark.parametrize("role", ["cache", "state"])
def test_each_redis_suits_its_role(role, tmp_path):
    container = container_of("overlays/cpu", f"barbwatch-{role}")
    [variable] = container["env"]
    source = variable["valueFrom"]["secretKeyRef"]
    known = {f"$({variable['name']})": SECRETS[source["name"]][source["key"]]}
    command = [known.get(word, word) for word in container["command"] + container["args"]]
    assert_redis_suits(role, command, tmp_path)
