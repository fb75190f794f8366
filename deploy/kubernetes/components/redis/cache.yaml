apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: barbwatch-cache
  labels: {app.kubernetes.io/component: redis}
spec:
  serviceName: barbwatch-cache
  selector:
    matchLabels: {app.kubernetes.io/name: barbwatch-cache}
  template:
    metadata:
      labels: {app.kubernetes.io/name: barbwatch-cache}
    spec:
      containers:
        - name: redis
          args: [--maxmemory, 1gb, --maxmemory-policy, allkeys-lru]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: barbwatch-worker, key: REDIS_PASSWORD}
          resources:
            requests: {cpu: 500m, memory: 1536Mi}
            limits: {memory: 1536Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: barbwatch-cache
spec:
  selector: {app.kubernetes.io/name: barbwatch-cache}
  ports:
    - {name: redis, port: 6379, targetPort: redis}
