# Written by `make dashboards` from deploy/prometheus/rules.yml. Change that file.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: barbwatch
spec:
  # Each alert has a section in docs/runbook.md, and cases in the tests beside this file.
  groups:
    - name: barbwatch-service
      rules:
        # A job whose targets have all gone has no `up` at all, so it is remembered for a day.
        - record: namespace_job:barbwatch_up:sum
          expr: |
            sum by (namespace, job) (up{job=~"barbwatch-(worker|alerts)"})
            or
            0 * max by (namespace, job) (max_over_time(up{job=~"barbwatch-(worker|alerts)"}[1d]))
        - record: namespace_job:barbwatch_consumer_lag:sum
          expr: sum by (namespace, job) (barbwatch_consumer_lag)

        - alert: BarbwatchDown
          expr: namespace_job:barbwatch_up:sum == 0
          for: 3m
          labels: {severity: critical}
          annotations:
            summary: "No process of {{ $labels.job }} answers."
            runbook: docs/runbook.md#barbwatchdown

        # The commit stage runs several times a second, on an idle topic too.
        - alert: BarbwatchStalled
          expr: |
            sum by (namespace, job, instance) (
              rate(barbwatch_stage_seconds_count{stage="commit"}[2m])
            ) == 0
          for: 3m
          labels: {severity: critical}
          annotations:
            summary: "{{ $labels.job }} at {{ $labels.instance }} has stopped committing."
            runbook: docs/runbook.md#barbwatchstalled

        - alert: BarbwatchKafkaErrors
          expr: sum by (namespace, job) (rate(barbwatch_kafka_errors_total[5m])) > 0
          for: 10m
          labels: {severity: critical}
          annotations:
            summary: "{{ $labels.job }} keeps going back to its last commit."
            runbook: docs/runbook.md#barbwatchkafkaerrors

        - alert: BarbwatchLagGrowing
          expr: |
            namespace_job:barbwatch_consumer_lag:sum > 10000
            and
            deriv(namespace_job:barbwatch_consumer_lag:sum[10m]) > 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: "{{ $labels.job }} is {{ $value | humanize }} records behind, and losing ground."
            runbook: docs/runbook.md#barbwatchlaggrowing

        - alert: BarbwatchLatencyHigh
          expr: |
            histogram_quantile(
              0.99, sum by (namespace, le) (rate(barbwatch_end_to_end_seconds_bucket[5m]))
            ) > 10
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: Over 1% of posts wait more than 10 s for their annotation.
            runbook: docs/runbook.md#barbwatchlatencyhigh

        - alert: BarbwatchDeadLettersRising
          expr: |
            sum by (namespace) (rate(barbwatch_posts_total{outcome="dead_letter"}[10m]))
              / sum by (namespace) (rate(barbwatch_posts_total[10m])) > 0.01
            and
            sum by (namespace) (increase(barbwatch_posts_total{outcome="dead_letter"}[10m])) > 10
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: "{{ $value | humanizePercentage }} of records end as dead letters."
            runbook: docs/runbook.md#barbwatchdeadlettersrising

        - alert: BarbwatchCacheDown
          expr: sum by (namespace) (rate(barbwatch_cache_errors_total[2m])) > 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: The workers go on without their Redis cache.
            runbook: docs/runbook.md#barbwatchcachedown

    - name: barbwatch-alert-delivery
      rules:
        - alert: BarbwatchAlertStateDown
          expr: sum by (namespace) (rate(barbwatch_alert_state_errors_total[2m])) > 0
          for: 3m
          labels: {severity: critical}
          annotations:
            summary: No alerts are raised, as the Redis that holds their state fails.
            runbook: docs/runbook.md#barbwatchalertstatedown

        # Attempts come up to five minutes apart. Every consumer reports the same queue.
        - alert: BarbwatchWebhookFailing
          expr: |
            max by (namespace) (barbwatch_alerts_queued{destination="webhook"}) > 0
            and
            sum by (namespace) (rate(barbwatch_webhook_attempts_total{result="failed"}[10m])) > 0
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: "The webhook fails. Alerts waiting for it: {{ $value }}."
            runbook: docs/runbook.md#barbwatchwebhookfailing

        - alert: BarbwatchAlertsAbandoned
          expr: |
            sum by (namespace) (rate(barbwatch_webhook_attempts_total{result="abandoned"}[1h])) > 0
          labels: {severity: warning}
          annotations:
            summary: Some alerts will never reach the webhook.
            runbook: docs/runbook.md#barbwatchalertsabandoned

    # The last hour against the last week, or as much of it as Prometheus holds. Recorded sums keep
    # that cheap, however many workers have come and gone.
    - name: barbwatch-drift
      rules:
        - record: namespace_location:barbwatch_locations:rate5m
          expr: sum by (namespace, location) (rate(barbwatch_locations_total[5m]))
        - record: namespace_score_band:barbwatch_scores:rate5m
          expr: sum by (namespace, score, band) (rate(barbwatch_scores_total[5m]))
        - record: namespace:barbwatch_locations:increase1h
          expr: sum by (namespace) (increase(barbwatch_locations_total[1h]))

        - record: namespace:barbwatch_inside:ratio1h
          expr: |
            sum by (namespace) (
              sum_over_time(namespace_location:barbwatch_locations:rate5m{location="INSIDE"}[1h])
            ) / sum by (namespace) (sum_over_time(namespace_location:barbwatch_locations:rate5m[1h]))
        - record: namespace:barbwatch_inside:ratio7d
          expr: |
            sum by (namespace) (
              sum_over_time(namespace_location:barbwatch_locations:rate5m{location="INSIDE"}[7d])
            ) / sum by (namespace) (sum_over_time(namespace_location:barbwatch_locations:rate5m[7d]))

        # Total variation distance: the share of posts that would have to change band.
        - record: namespace_score:barbwatch_scores:distance1h_7d
          expr: |
            sum without (band) (abs(
              sum_over_time(namespace_score_band:barbwatch_scores:rate5m[1h])
                / ignoring (band) group_left
                sum without (band) (sum_over_time(namespace_score_band:barbwatch_scores:rate5m[1h]))
              -
              sum_over_time(namespace_score_band:barbwatch_scores:rate5m[7d])
                / ignoring (band) group_left
                sum without (band) (sum_over_time(namespace_score_band:barbwatch_scores:rate5m[7d]))
            )) / 2

        # A quiet hour's shares move by chance, hence the floor on the number of posts.
        - alert: BarbwatchInsideShareDrift
          expr: |
            abs(namespace:barbwatch_inside:ratio1h - namespace:barbwatch_inside:ratio7d) > 0.15
            and
            namespace:barbwatch_locations:increase1h > 1000
          for: 1h
          labels: {severity: info}
          annotations:
            summary: The share of posts that name their target is far from the week's.
            runbook: docs/runbook.md#barbwatchinsidesharedrift

        - alert: BarbwatchScoreDrift
          expr: |
            namespace_score:barbwatch_scores:distance1h_7d > 0.2
            and on (namespace)
            namespace:barbwatch_locations:increase1h > 1000
          for: 1h
          labels: {severity: info}
          annotations:
            summary: "The {{ $labels.score }} scores are spread unlike the week's."
            runbook: docs/runbook.md#barbwatchscoredrift
