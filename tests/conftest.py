import hashlib
import os
import shutil
import subprocess
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings
from safetensors.numpy import save_file

import barbwatch
from barbwatch.pipeline.bundle import HEADS, MANIFEST, open_bundle
from barbwatch.pipeline.engines import open_engine
from barbwatch.pipeline.outputs import SIGNAL_COLUMNS
from benchmarks.outsider import Outsider
from deploy.local.programs import find
from deploy.local.servers import Kafka, Redis
from deploy.local.stack import Stack
from tests.support import PASSWORD

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

for variable in [name for name in os.environ if name.startswith("BARBWATCH_")]:
    del os.environ[variable]


@pytest.fixture(scope="session")
def bundle():
    return open_bundle()


@pytest.fixture(scope="session")
def engine(bundle):
    return open_engine(bundle, "cpu")


@pytest.fixture(scope="session")
def annotator():
    return barbwatch.load(device="cpu")


@pytest.fixture
def other_model(bundle, tmp_path):
    """Makes a copy of the default bundle with one signal's logit moved."""

    def make(signal, by):
        folder = shutil.copytree(bundle.folder, tmp_path / f"{signal}{by}")
        heads, manifest = bundle.arrays(HEADS), bundle.manifest
        column = SIGNAL_COLUMNS.start + manifest.outputs.signals.index(signal)
        heads["window_head.bias"][column] += by
        save_file(heads, folder / HEADS)
        checksum = hashlib.sha256((folder / HEADS).read_bytes()).hexdigest()
        changes = {"name": "other", "sha256": manifest.sha256 | {HEADS: checksum}}
        (folder / MANIFEST).write_text(manifest.model_copy(update=changes).model_dump_json())
        return folder

    return make


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A self-signed certificate for the loopback address, and its key."""
    folder = tmp_path_factory.mktemp("tls")
    paths = folder / "certificate.pem", folder / "key.pem"
    options = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext"
    names = "subjectAltName=IP:127.0.0.1"
    command = [find("openssl"), *options.split(), names, "-out", paths[0], "-keyout", paths[1]]
    subprocess.run(command, check=True, capture_output=True)
    return paths


@pytest.fixture(scope="session")
def kafka(tmp_path_factory, certificate):
    folder = tmp_path_factory.mktemp("kafka")
    keystore = folder / "keystore.pem"
    keystore.write_text("".join(path.read_text() for path in certificate))
    modules = "org.apache.kafka.common.security"
    properties = {
        "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
        "allow.everyone.if.no.acl.found": "true",
        "super.users": "User:ANONYMOUS",
        "ssl.keystore.type": "PEM",
        "ssl.keystore.location": keystore,
        "sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
        "listener.name.sasl_ssl.plain.sasl.jaas.config": (
            f'{modules}.plain.PlainLoginModule required user_worker="{PASSWORD}";'
        ),
        **{
            f"listener.name.sasl_ssl.scram-sha-{bits}.sasl.jaas.config": (
                f"{modules}.scram.ScramLoginModule required;"
            )
            for bits in (256, 512)
        },
    }
    users = [
        f"--add-scram=SCRAM-SHA-{bits}=[name=worker,password={PASSWORD}]" for bits in (256, 512)
    ]
    with Kafka(folder, ("SSL", "SASL_SSL"), properties, users) as server:
        yield server


@pytest.fixture
def redis_server(tmp_path):
    with Redis(tmp_path) as server:
        yield server


@pytest.fixture
def state_server(tmp_path):
    with Redis(tmp_path, durable=True) as server:
        yield server


@pytest.fixture
def stack(kafka, tmp_path):
    with Stack(kafka, tmp_path, partitions=2, session_timeout_seconds=4, device="cpu") as stack:
        yield stack


@pytest.fixture
def outsider(kafka):
    with closing(Outsider(kafka.address, **{"message.max.bytes": 5_000_000})) as client:
        yield client
