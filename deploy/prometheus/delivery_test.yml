rule_files: [rules.yml]
tests:
  - name: the state's Redis is down for five minutes
    interval: 1m
    input_series:
      - {series: 'barbwatch_alert_state_errors_total{namespace="bad"}', values: 0+120x5 600x5}
    alert_rule_test:
      - alertname: BarbwatchAlertStateDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: {namespace: bad, severity: critical}
            exp_annotations:
              summary: No alerts are raised, as the Redis that holds their state fails.
              runbook: docs/runbook.md#barbwatchalertstatedown
      - {alertname: BarbwatchAlertStateDown, eval_time: 9m}

  - name: a webhook that fails every retry, but not one that recovers or is only busy
    interval: 1m
    input_series:
      - series: barbwatch_webhook_attempts_total{namespace="bad", result="failed"}
        values: 0 1x4 2x4 3x4 4x4
      - series: barbwatch_alerts_queued{namespace="bad", destination="webhook", instance="a"}
        values: 0 1x20
      - series: barbwatch_alerts_queued{namespace="bad", destination="webhook", instance="b"}
        values: 0 1x20
      - series: barbwatch_webhook_attempts_total{namespace="recovered", result="failed"}
        values: 0x10 3x9
      - series: barbwatch_alerts_queued{namespace="recovered", destination="webhook"}
        values: 0x10 1 0x8
      - series: barbwatch_webhook_attempts_total{namespace="busy", result="failed"}
        values: 0x20
      - series: barbwatch_alerts_queued{namespace="busy", destination="webhook"}
        values: 2x20
    alert_rule_test:
      - alertname: BarbwatchWebhookFailing
        eval_time: 18m
        exp_alerts:
          - exp_labels: {namespace: bad, severity: critical}
            exp_annotations:
              summary: "The webhook fails. Alerts waiting for it: 1."
              runbook: docs/runbook.md#barbwatchwebhookfailing

  - name: one abandoned alert is enough
    interval: 1m
    input_series:
      - series: barbwatch_webhook_attempts_total{namespace="bad", result="abandoned"}
        values: 0x4 1x5
    alert_rule_test:
      - {alertname: BarbwatchAlertsAbandoned, eval_time: 4m}
      - alertname: BarbwatchAlertsAbandoned
        eval_time: 5m
        exp_alerts:
          - exp_labels: {namespace: bad, severity: warning}
            exp_annotations:
              summary: Some alerts will never reach the webhook.
              runbook: docs/runbook.md#barbwatchalertsabandoned
