apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: arbiter
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: arbiter
  minReplicas: 2
  maxReplicas: 10
  metrics:
    # The server waits for nothing but the processor, so CPU is its load.
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
