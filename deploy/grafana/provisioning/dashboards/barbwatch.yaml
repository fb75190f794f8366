apiVersion: 1
providers:
  - name: barbwatch
    type: file
    options:
      path: /etc/grafana/dashboards
