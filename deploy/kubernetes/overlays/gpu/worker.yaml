apiVersion: apps/v1
kind: Deployment
metadata:
  name: barbwatch-worker
spec:
  # An extra pod would wait for ever where no GPU is spare.
  strategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
  template:
    spec:
      tolerations:
        - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
      containers:
        - name: barbwatch
          image: barbwatch-cuda
          env:
            # The engine's own batch on a GPU.
            - {name: BARBWATCH_BATCH_TOKENS, value: "32768"}
          resources:
            requests: {memory: 6Gi}
            limits: {memory: 6Gi, nvidia.com/gpu: 1}
