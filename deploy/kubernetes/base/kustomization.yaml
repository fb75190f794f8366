apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - worker.yaml
  - alerts.yaml
  - check.yaml
patches:
  - path: daemon.yaml
    target: {kind: Deployment}
labels:
  - pairs:
      app.kubernetes.io/part-of: barbwatch
    includeTemplates: true
configMapGenerator:
  # Its name ends in a hash of the settings, so changing one rolls the pods.
  - name: barbwatch-settings
    literals:
      # KEDA connects from its own namespace, so the name has to be a full one.
      - BARBWATCH_BROKERS=kafka.kafka.svc:9092
      # These are the defaults, stated because KEDA reads them from here.
      - BARBWATCH_INPUT_TOPIC=posts
      - BARBWATCH_GROUP=barbwatch
