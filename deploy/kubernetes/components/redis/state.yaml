apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: barbwatch-state
  labels: {app.kubernetes.io/component: redis}
spec:
  serviceName: barbwatch-state
  selector:
    matchLabels: {app.kubernetes.io/name: barbwatch-state}
  template:
    metadata:
      labels: {app.kubernetes.io/name: barbwatch-state}
    spec:
      containers:
        - name: redis
          args: [--maxmemory, 1gb, --maxmemory-policy, noeviction, --appendonly, "yes"]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: barbwatch-alerts, key: REDIS_PASSWORD}
          resources:
            # Rewriting the append-only file forks the server, which can double its memory.
            requests: {cpu: 500m, memory: 2560Mi}
            limits: {memory: 2560Mi}
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 8Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: barbwatch-state
spec:
  selector: {app.kubernetes.io/name: barbwatch-state}
  ports:
    - {name: redis, port: 6379, targetPort: redis}
