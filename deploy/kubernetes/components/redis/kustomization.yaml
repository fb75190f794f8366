# One Redis for the cache and one for alert state. Leave it out if you have your own.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - cache.yaml
  - state.yaml
patches:
  - path: server.yaml
    target: {labelSelector: app.kubernetes.io/component=redis}
