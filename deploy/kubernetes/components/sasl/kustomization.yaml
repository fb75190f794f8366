# SCRAM-SHA-512 over TLS, for the pods and for KEDA. List it after the autoscaling component.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - trigger-authentication.yaml
configMapGenerator:
  - name: barbwatch-settings
    behavior: merge
    literals:
      - BARBWATCH_SECURITY_PROTOCOL=SASL_SSL
      - BARBWATCH_SASL_MECHANISM=SCRAM-SHA-512
      - BARBWATCH_SSL_CAFILE=/etc/kafka-ca/ca.crt
patches:
  - target: {kind: ScaledObject}
    patch: |
      - {op: add, path: /spec/triggers/0/metadata/tls, value: enable}
      - {op: add, path: /spec/triggers/0/metadata/sasl, value: scram_sha512}
      - {op: add, path: /spec/triggers/0/authenticationRef, value: {name: barbwatch-kafka}}
