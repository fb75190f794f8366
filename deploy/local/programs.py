"""Finds the programs that local services and tests need, and gets the missing ones where it can."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "barbwatch"
_CONDA = CACHE / "conda"
_POM = Path(__file__).with_name("pom.xml")

# Each program's Debian package and its conda-forge package, where there is a usable one.
_PACKAGES: dict[str, tuple[str | None, str | None]] = {
    "redis-server": ("redis-server", "redis-server"),
    "java": ("default-jre-headless", "openjdk"),
    "mvn": ("maven", "maven"),
    "openssl": ("openssl", "openssl"),
    "prometheus": ("prometheus", "prometheus"),
    "promtool": ("prometheus", "prometheus"),
    "chromium": ("chromium", None),
    # Debian 12's builds of these two are too old for the files in deploy/.
    "kubectl": (None, "kubernetes-client"),
    "docker-compose": (None, "docker-compose"),
}


def find(program: str) -> str:
    """The program's path. Stops with the one line to run if it cannot be had."""
    debian, conda = _PACKAGES[program]
    if not _which(program) and debian and os.geteuid() == 0 and shutil.which("apt-get"):
        _run("apt-get", "update", "-qq")
        _run("apt-get", "install", "-y", "-qq", "--no-install-recommends", debian)
    action = "install" if _CONDA.exists() else "create"
    fetch = ("micromamba", action, "-y", "-q", "-p", str(_CONDA), "-c", "conda-forge", conda or "")
    if not _which(program) and conda and shutil.which("micromamba"):
        _run(*fetch)
    advice = f"sudo apt-get install {debian}" if debian else shlex.join(fetch)
    return _which(program) or sys.exit(f"{program} is missing. Run: {advice}")


def docker_compose() -> list[str]:
    """Docker's plugin where it is installed, or else the same program on its own."""
    if docker := shutil.which("docker"):
        plugin = [docker, "compose"]
        if subprocess.run([*plugin, "version"], capture_output=True).returncode == 0:
            return plugin
    return [find("docker-compose")]


def kafka_classpath() -> str:
    """The jars of a Kafka on PATH, or else those that pom.xml names."""
    if script := shutil.which("kafka-server-start.sh"):
        return str(Path(script).resolve().parents[1] / "libs" / "*")
    jars = CACHE / f"kafka-{hashlib.sha256(_POM.read_bytes()).hexdigest()[:8]}"
    if not jars.exists():
        partial = jars.with_suffix(f".{os.getpid()}")
        find("java")
        goal = ("dependency:copy-dependencies", f"-DoutputDirectory={partial}")
        if not _run(find("mvn"), "-q", "-B", "-f", str(_POM), *goal):
            sys.exit("Maven could not fetch Kafka. Put the bin folder of Apache Kafka 4 on PATH")
        partial.rename(jars)
    return str(jars / "*")


def _path() -> str:
    return f"{os.environ['PATH']}{os.pathsep}{_CONDA / 'bin'}"


def _which(program: str) -> str | None:
    return shutil.which(program, path=_path())


def _run(*command: str) -> bool:
    print("+", *command, file=sys.stderr)
    environment = os.environ | {"PATH": _path(), "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment, stdout=subprocess.DEVNULL).returncode == 0
