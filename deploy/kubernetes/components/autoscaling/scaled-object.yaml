apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: barbwatch-worker
spec:
  scaleTargetRef:
    name: barbwatch-worker
  minReplicaCount: 2
  # The input topic's partitions. Further workers would get none.
  maxReplicaCount: 12
  advanced:
    horizontalPodAutoscalerConfig:
      # Every change rebalances the group, and the pause itself shows as lag.
      behavior:
        scaleUp:
          stabilizationWindowSeconds: 60
        scaleDown:
          stabilizationWindowSeconds: 600
          policies:
            - {type: Pods, value: 1, periodSeconds: 300}
  triggers:
    - type: kafka
      metadata:
        bootstrapServersFromEnv: BARBWATCH_BROKERS
        consumerGroupFromEnv: BARBWATCH_GROUP
        topicFromEnv: BARBWATCH_INPUT_TOPIC
        # Keep it equal to BARBWATCH_START_AT, which KEDA cannot read for itself.
        offsetResetPolicy: earliest
        # One worker for each 5,000 uncommitted records.
        lagThreshold: "5000"
        # A transactional producer's last marker is never committed past: on an idle topic, each
        # partition keeps a lag of 1. That must not count as work, should the minimum be set to 0.
        activationLagThreshold: "100"
        # KEDA's default is 1.0.0, and Kafka 4 supports clients from 2.1 on.
        version: 2.1.0
    # Workers that only just keep up have no lag, and lag alone would take them away again.
    - type: cpu
      metricType: Utilization
      metadata:
        value: "70"
