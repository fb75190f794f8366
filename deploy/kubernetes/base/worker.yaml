apiVersion: apps/v1
kind: Deployment
metadata:
  name: barbwatch-worker
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: barbwatch-worker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: barbwatch-worker}
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: barbwatch-worker}
      containers:
        - name: barbwatch
          image: barbwatch
          args: [run]
          ports:
            - {name: metrics, containerPort: 9464}
          envFrom:
            - configMapRef: {name: barbwatch-settings}
            - secretRef: {name: barbwatch-kafka, optional: true}
            - secretRef: {name: barbwatch-worker}
          env:
            # For exactly_once. Workers with one id would fence each other; this one is unique, and
            # outlives a crash, so the restart aborts its old transaction at once.
            - name: BARBWATCH_TRANSACTIONAL_ID
              valueFrom:
                fieldRef: {fieldPath: metadata.name}
          resources:
            # The CPU limit sets the number of threads. Without one, a worker counts the node's cores.
            requests: {cpu: "2", memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
---
# Only for Prometheus, which names the job after it.
apiVersion: v1
kind: Service
metadata:
  name: barbwatch-worker
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: barbwatch-worker}
  ports:
    - {name: metrics, port: 9464, targetPort: metrics}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: barbwatch-worker
spec:
  maxUnavailable: 1
  # Every pod is unready while Kafka is down, which must not hold up a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: barbwatch-worker}
