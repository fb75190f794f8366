apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: barbwatch
spec:
  selector:
    matchLabels: {app.kubernetes.io/part-of: barbwatch}
  endpoints:
    - {port: metrics, interval: 15s}
