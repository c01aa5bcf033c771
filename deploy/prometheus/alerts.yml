# After a change, run `make alerts` to copy these into the Kubernetes monitoring component.
groups:
  - name: arbiter
    rules:
      - alert: ArbiterDown
        expr: absent(up{job="arbiter"} == 1)
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No replica of Arbiter answers.

      - alert: ArbiterReplicaDown
        expr: up{job="arbiter"} == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: ArbiterRestarting
        expr: changes(process_start_time_seconds{job="arbiter"}[15m]) > 2
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} restarted {{ $value }} times in 15 minutes."

      # Only the server's own faults count: bad input has other codes, and an illegal move is OK.
      - alert: ArbiterFailingCalls
        expr: |
          sum by (job) (rate(arbiter_calls_total{code=~"Internal|Unknown|DataLoss"}[5m]))
            / sum by (job) (rate(arbiter_calls_total[5m])) > 0.01
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls fail inside the server."

      - alert: ArbiterPanicked
        expr: increase(arbiter_panics_total[10m]) > 0
        labels:
          severity: warning
        annotations:
          summary: "A call panicked on {{ $labels.instance }}. Its log has the stack."

      - alert: ArbiterSlowMoves
        expr: |
          histogram_quantile(0.99,
            sum by (job, le) (rate(arbiter_call_duration_seconds_bucket{method="ApplyMove", code="OK"}[5m]))) > 0.02
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: The 99th percentile of ApplyMove is above 20 ms.

      # A wrong key or a spent rate limit is one client's problem. These three mean too few replicas.
      # The window is shorter than the wait, so that one burst does not fire.
      - alert: ArbiterSheddingLoad
        expr: sum by (job, guard) (rate(arbiter_calls_refused_total{guard=~"in_flight|streams|memory"}[2m])) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Calls are being refused at the {{ $labels.guard }} limit."

      - alert: ArbiterCertificateExpiring
        expr: arbiter_tls_certificate_expiry_timestamp_seconds - time() < 7 * 24 * 3600
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "The certificate of {{ $labels.instance }} has less than a week left."
