# What both servers have in common.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: any
spec:
  template:
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        # The image's own user.
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: redis
          image: redis:8.2
          command: [redis-server, --requirepass, $(REDISCLI_AUTH), --save, ""]
          ports:
            - {name: redis, containerPort: 6379}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          # redis-cli exits with 0 while the server still loads its file.
          readinessProbe:
            exec:
              command: [sh, -c, redis-cli ping | grep -q PONG]
            timeoutSeconds: 5
