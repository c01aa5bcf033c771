apiVersion: apps/v1
kind: Deployment
metadata:
  name: arbiter
spec:
  # No `replicas`: the autoscaler owns it, and each apply would reset it.
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  template:
    spec:
      automountServiceAccountToken: false
      # Service links would add ARBITER_PORT and the like to the server's own variables.
      enableServiceLinks: false
      # Longer than the shutdown delay and grace together.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: arbiter
      containers:
        - name: arbiter
          image: arbiter
          env:
            # Time for every proxy to learn that the pod is leaving.
            - name: ARBITER_SHUTDOWN_DELAY
              value: 10s
            - name: ARBITER_SHUTDOWN_GRACE
              value: 30s
            # Below the memory limit, so that the collector works harder before the kernel kills.
            - name: GOMEMLIMIT
              value: 900MiB
          ports:
            - name: http
              containerPort: 8080
            - name: grpc
              containerPort: 50051
            - name: metrics
              containerPort: 9464
          readinessProbe:
            httpGet:
              path: /readyz
              port: metrics
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: metrics
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
            limits:
              # Go takes its number of threads from this, and the server its number of checking workers.
              cpu: "2"
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
