"""`make dashboards`: writes the files under deploy/ that are made from others."""

import textwrap
from pathlib import Path

from deploy.grafana.moderation import moderation
from deploy.grafana.operations import operations

DEPLOY = Path(__file__).parent
RULES = DEPLOY / "prometheus" / "rules.yml"

# The operator wants the rules inside a resource, and kustomize cannot include a file in one.
_RULE_RESOURCE = """\
# Written by `make dashboards` from deploy/prometheus/rules.yml. Change that file.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: barbwatch
spec:
"""


def generated_files() -> dict[Path, str]:
    rule_resource = _RULE_RESOURCE + textwrap.indent(RULES.read_text(), "  ")
    return {
        DEPLOY / "grafana/dashboards/barbwatch-moderation.json": moderation(),
        DEPLOY / "grafana/dashboards/barbwatch-operations.json": operations(),
        DEPLOY / "kubernetes/components/monitoring/prometheus-rule.yaml": rule_resource,
    }


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text)
