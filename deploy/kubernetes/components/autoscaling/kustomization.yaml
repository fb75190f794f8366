# Needs KEDA and metrics-server.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - scaled-object.yaml
patches:
  # Or each apply would undo the autoscaler's choice.
  - target: {kind: Deployment, name: barbwatch-worker}
    patch: |
      - {op: remove, path: /spec/replicas}
