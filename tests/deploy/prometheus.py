"""A real Prometheus with the shipped configuration and rules, but in a hurry."""

import json
import math
import urllib.parse
import urllib.request
from urllib.error import HTTPError

import yaml

from deploy.generate import RULES
from deploy.local.processes import LOOPBACK, Process, free_port, is_listening
from deploy.local.programs import find
from tests.deploy.support import PROMETHEUS_CONFIG


class Prometheus(Process):
    def __init__(self, folder, ports_by_job):
        config = yaml.safe_load(PROMETHEUS_CONFIG.read_text())
        config["global"] = {"scrape_interval": "1s", "evaluation_interval": "1s"}
        config["rule_files"] = [str(RULES.parent / name) for name in config["rule_files"]]
        for job in config["scrape_configs"]:
            del job["dns_sd_configs"]
            job["static_configs"] = [{"targets": [f"{LOOPBACK}:{ports_by_job[job['job_name']]}"]}]
        file = folder / "prometheus.yml"
        file.write_text(yaml.safe_dump(config))
        self._port = free_port()
        options = [
            f"--config.file={file}",
            f"--storage.tsdb.path={folder / 'prometheus'}",
            f"--web.listen-address={LOOPBACK}:{self._port}",
        ]
        super().__init__([find("prometheus"), *options], folder / "prometheus.log")

    def is_ready(self):
        """Every target has been scraped, so whatever they count from now on shows in a rate."""
        if not is_listening(self._port):
            return False
        try:
            targets = self.ask("targets")["activeTargets"]
        except ValueError:  # it is still starting
            return False
        return {target["health"] for target in targets} == {"up"}

    def ask(self, path, **parameters):
        url = f"http://{LOOPBACK}:{self._port}/api/v1/{path}?{urllib.parse.urlencode(parameters)}"
        try:
            with urllib.request.urlopen(url, timeout=60) as reply:
                return json.load(reply)["data"]
        except HTTPError as error:
            with error:
                raise ValueError(f"{parameters}: {error.read().decode()}") from None

    def values(self, query):
        """Without NaN, which is how a ratio or a quantile says that it has no data."""
        values = (float(each["value"][1]) for each in self.ask("query", query=query)["result"])
        return [value for value in values if math.isfinite(value)]
