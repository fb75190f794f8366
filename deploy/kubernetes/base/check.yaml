# Never runs by itself. It is a template, which unlike a Job can follow a change of settings:
#   kubectl create job check --from=cronjob/barbwatch-check
apiVersion: batch/v1
kind: CronJob
metadata:
  name: barbwatch-check
spec:
  suspend: true
  schedule: "@yearly"
  jobTemplate:
    spec:
      backoffLimit: 0
      ttlSecondsAfterFinished: 3600
      template:
        spec:
          restartPolicy: Never
          enableServiceLinks: false
          automountServiceAccountToken: false
          securityContext:
            runAsNonRoot: true
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: barbwatch
              image: barbwatch
              args:
                - check
                - --create-topics
                - --partitions=12
                - --replication-factor=3
                - --retention-hours=168
              envFrom:
                - configMapRef: {name: barbwatch-settings}
                - secretRef: {name: barbwatch-kafka, optional: true}
                - secretRef: {name: barbwatch-worker}
                - secretRef: {name: barbwatch-alerts}
              resources:
                requests: {cpu: 500m, memory: 1Gi}
                limits: {cpu: "2", memory: 1Gi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: tmp, mountPath: /tmp}
                - {name: kafka-ca, mountPath: /etc/kafka-ca, readOnly: true}
          volumes:
            - name: tmp
              emptyDir: {sizeLimit: 2Gi}
            - name: kafka-ca
              secret: {secretName: barbwatch-kafka-ca, optional: true}
