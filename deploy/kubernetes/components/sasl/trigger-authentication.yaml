apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: barbwatch-kafka
spec:
  secretTargetRef:
    - {parameter: username, name: barbwatch-kafka, key: BARBWATCH_SASL_USERNAME}
    - {parameter: password, name: barbwatch-kafka, key: BARBWATCH_SASL_PASSWORD}
    - {parameter: ca, name: barbwatch-kafka-ca, key: ca.crt}
