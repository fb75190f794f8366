# What the worker and the alert consumer have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      # Services named barbwatch-* would otherwise add BARBWATCH_* variables of their own.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # The last commit has up to three steps, and each may take delivery_timeout_seconds.
      terminationGracePeriodSeconds: 120
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: barbwatch
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          # The loop does not turn while a model loads, which /healthz would take for a stall.
          startupProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          # An outage of Kafka or Redis fails only readiness: a restart would not mend it.
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: kafka-ca, mountPath: /etc/kafka-ca, readOnly: true}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 2Gi}
        - name: kafka-ca
          secret: {secretName: barbwatch-kafka-ca, optional: true}
