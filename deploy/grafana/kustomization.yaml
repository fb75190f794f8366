apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: barbwatch-dashboards
    files:
      - dashboards/barbwatch-moderation.json
      - dashboards/barbwatch-operations.json
    options:
      # Grafana's sidecar finds it by this label, and would load an old copy beside a new one.
      labels:
        grafana_dashboard: "1"
      disableNameSuffixHash: true
