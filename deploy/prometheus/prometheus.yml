global:
  scrape_interval: 15s
  evaluation_interval: 1m

rule_files:
  - rules.yml

# The rules and dashboards expect these job names and a namespace label, as Kubernetes gives them.
# Compose answers a service's name with the address of each of its replicas.
scrape_configs:
  - job_name: barbwatch-worker
    dns_sd_configs:
      - {names: [worker], type: A, port: 9464}
    relabel_configs: &namespace
      - {target_label: namespace, replacement: barbwatch}
  - job_name: barbwatch-alerts
    dns_sd_configs:
      - {names: [alerts], type: A, port: 9465}
    relabel_configs: *namespace
