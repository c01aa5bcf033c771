# promtool test rules deploy/prometheus/alerts_test.yml
# Samples are a minute apart.
rule_files:
  - alerts.yml

tests:
  - name: one replica down is a warning, and all of them critical
    interval: 1m
    input_series:
      - {series: 'up{job="arbiter", instance="a"}', values: 1 0x15}
      - {series: 'up{job="arbiter", instance="b"}', values: 1x10 0x4}
    alert_rule_test:
      - {alertname: ArbiterReplicaDown, eval_time: 4m}
      - alertname: ArbiterReplicaDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: warning, job: arbiter, instance: a}
            exp_annotations: {summary: a does not answer.}
      - {alertname: ArbiterDown, eval_time: 10m}
      - alertname: ArbiterDown
        eval_time: 14m
        exp_alerts: &down
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No replica of Arbiter answers.}

  - name: having no replicas at all is critical
    interval: 1m
    input_series:
      - {series: 'up{job="other"}', values: 1x5}
    alert_rule_test:
      - {alertname: ArbiterDown, eval_time: 3m, exp_alerts: *down}

  - name: one restart is routine, and three are not
    interval: 1m
    input_series:
      - {series: 'process_start_time_seconds{job="arbiter", instance="a"}', values: 0 0 100 100 200 300}
    alert_rule_test:
      - {alertname: ArbiterRestarting, eval_time: 3m}
      - alertname: ArbiterRestarting
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, job: arbiter, instance: a}
            exp_annotations: {summary: a restarted 3 times in 15 minutes.}

  - name: the server's faults count as failures, and its clients' do not
    interval: 1m
    input_series:
      - {series: 'arbiter_calls_total{job="arbiter", code="OK"}', values: 0+600x30}
      - {series: 'arbiter_calls_total{job="arbiter", code="InvalidArgument"}', values: 0+350x30}
      - {series: 'arbiter_calls_total{job="arbiter", code="Internal"}', values: 0x14 0+50x15}
    alert_rule_test:
      - {alertname: ArbiterFailingCalls, eval_time: 15m}
      - alertname: ArbiterFailingCalls
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: critical, job: arbiter}
            exp_annotations: {summary: 5% of calls fail inside the server.}

  - name: a single panic fires at once and clears by itself
    interval: 1m
    input_series:
      - {series: 'arbiter_panics_total{instance="a"}', values: 0x4 1x20}
    alert_rule_test:
      - {alertname: ArbiterPanicked, eval_time: 4m}
      - alertname: ArbiterPanicked
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations: {summary: A call panicked on a. Its log has the stack.}
      - {alertname: ArbiterPanicked, eval_time: 20m}

  - name: slow moves fire, and long uploads do not
    interval: 1m
    input_series:
      - {series: 'arbiter_call_duration_seconds_bucket{job="arbiter", method="ApplyMove", code="OK", le="0.01"}', values: 0+100x20 2090+90x19}
      - {series: 'arbiter_call_duration_seconds_bucket{job="arbiter", method="ApplyMove", code="OK", le="0.1"}', values: 0+100x40}
      - {series: 'arbiter_call_duration_seconds_bucket{job="arbiter", method="ApplyMove", code="OK", le="+Inf"}', values: 0+100x40}
      - {series: 'arbiter_call_duration_seconds_bucket{job="arbiter", method="CheckPgn", code="OK", le="+Inf"}', values: 0+100x40}
    alert_rule_test:
      - {alertname: ArbiterSlowMoves, eval_time: 20m}
      - alertname: ArbiterSlowMoves
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, job: arbiter}
            exp_annotations: {summary: The 99th percentile of ApplyMove is above 20 ms.}

  - name: steady shedding fires, and neither one burst nor a client's rate limit does
    interval: 1m
    input_series:
      - {series: 'arbiter_calls_refused_total{job="arbiter", guard="rate_limit"}', values: 0+500x10}
      - {series: 'arbiter_calls_refused_total{job="arbiter", guard="streams"}', values: 0 40x9}
      - {series: 'arbiter_calls_refused_total{job="arbiter", guard="in_flight"}', values: 0+40x10}
    alert_rule_test:
      - alertname: ArbiterSheddingLoad
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, job: arbiter, guard: in_flight}
            exp_annotations: {summary: Calls are being refused at the in_flight limit.}

  - name: a certificate fires with six days left, and not with eight
    interval: 1m
    input_series:
      - {series: 'arbiter_tls_certificate_expiry_timestamp_seconds{instance="a"}', values: 518400x20}
      - {series: 'arbiter_tls_certificate_expiry_timestamp_seconds{instance="b"}', values: 691200x20}
    alert_rule_test:
      - alertname: ArbiterCertificateExpiring
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations: {summary: The certificate of a has less than a week left.}
