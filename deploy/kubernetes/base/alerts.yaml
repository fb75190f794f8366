apiVersion: apps/v1
kind: Deployment
metadata:
  name: barbwatch-alerts
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: barbwatch-alerts}
  template:
    metadata:
      labels: {app.kubernetes.io/name: barbwatch-alerts}
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: barbwatch-alerts}
      containers:
        - name: barbwatch
          image: barbwatch
          args: [alerts, run]
          ports:
            - {name: metrics, containerPort: 9465}
          envFrom:
            - configMapRef: {name: barbwatch-settings}
            - secretRef: {name: barbwatch-kafka, optional: true}
            - secretRef: {name: barbwatch-alerts}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 512Mi}
---
# Only for Prometheus, which names the job after it.
apiVersion: v1
kind: Service
metadata:
  name: barbwatch-alerts
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: barbwatch-alerts}
  ports:
    - {name: metrics, port: 9465, targetPort: metrics}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: barbwatch-alerts
spec:
  maxUnavailable: 1
  # Every pod is unready while Kafka is down, which must not hold up a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: barbwatch-alerts}
