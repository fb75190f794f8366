# Ten usual hours, then three in which `bad` and `quiet` change their mix, `busier` only its volume.
rule_files: [rules.yml]
evaluation_interval: 5m
tests:
  - name: the INSIDE share falls from 80% to 30%
    interval: 1m
    input_series:
      - series: barbwatch_locations_total{namespace="bad", location="INSIDE"}
        values: 0+80x600 48030+30x180
      - series: barbwatch_locations_total{namespace="bad", location="OUTSIDE"}
        values: 0+20x600 12070+70x180
      - series: barbwatch_locations_total{namespace="quiet", location="INSIDE"}
        values: 0+8x600 4803+3x180
      - series: barbwatch_locations_total{namespace="quiet", location="OUTSIDE"}
        values: 0+2x600 1207+7x180
      - series: barbwatch_locations_total{namespace="busier", location="INSIDE"}
        values: 0+80x600 48800+800x180
      - series: barbwatch_locations_total{namespace="busier", location="OUTSIDE"}
        values: 0+20x600 12200+200x180
    alert_rule_test:
      - {alertname: BarbwatchInsideShareDrift, eval_time: 11h}
      - alertname: BarbwatchInsideShareDrift
        eval_time: 13h
        exp_alerts:
          - exp_labels: {namespace: bad, severity: info}
            exp_annotations:
              summary: The share of posts that name their target is far from the week's.
              runbook: docs/runbook.md#barbwatchinsidesharedrift

  - name: hurt leaves the middle for both ends, which keeps its mean
    interval: 1m
    input_series:
      - series: barbwatch_locations_total{namespace="bad", location="INSIDE"}
        values: 0+100x780
      - series: barbwatch_scores_total{namespace="bad", score="hurt", band="0.0"}
        values: 0x600 30+30x180
      - series: barbwatch_scores_total{namespace="bad", score="hurt", band="0.4"}
        values: 0+100x600 60040+40x180
      - series: barbwatch_scores_total{namespace="bad", score="hurt", band="0.8"}
        values: 0x600 30+30x180
      - series: barbwatch_scores_total{namespace="bad", score="inside", band="0.9"}
        values: 0+100x780
      # A signal that the bundle lacks.
      - series: barbwatch_scores_total{namespace="bad", score="mockery", band="0.0"}
        values: 0x780
      - series: barbwatch_locations_total{namespace="quiet", location="INSIDE"}
        values: 0+10x780
      - series: barbwatch_scores_total{namespace="quiet", score="hurt", band="0.0"}
        values: 0+10x600 6000x180
      - series: barbwatch_scores_total{namespace="quiet", score="hurt", band="0.9"}
        values: 0x600 10+10x180
    alert_rule_test:
      - {alertname: BarbwatchScoreDrift, eval_time: 11h}
      - alertname: BarbwatchScoreDrift
        eval_time: 13h
        exp_alerts:
          - exp_labels: {namespace: bad, score: hurt, severity: info}
            exp_annotations:
              summary: The hurt scores are spread unlike the week's.
              runbook: docs/runbook.md#barbwatchscoredrift
