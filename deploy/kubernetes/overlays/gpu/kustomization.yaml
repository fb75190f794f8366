# One GPU a worker. Needs NVIDIA's device plugin. The alert consumer keeps the small image.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../cpu
patches:
  - path: worker.yaml
  - target: {kind: ScaledObject}
    # A worker's CPU use says nothing of how busy its GPU is.
    patch: |
      - {op: replace, path: /spec/minReplicaCount, value: 1}
      - {op: replace, path: /spec/maxReplicaCount, value: 4}
      - {op: replace, path: /spec/triggers/0/metadata/lagThreshold, value: "25000"}
      - {op: remove, path: /spec/triggers/1}
