# Pods are scraped directly, so that no Service has to expose the metrics port.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: arbiter
spec:
  # Names the job "arbiter", which the alerts and the dashboard look for.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      app.kubernetes.io/name: arbiter
  podMetricsEndpoints:
    - port: metrics
      interval: 15s
