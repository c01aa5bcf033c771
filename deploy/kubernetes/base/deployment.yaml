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
      terminationGracePeriodSeconds: 105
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
            # A gRPC client looks the headless Service up only when it loses a connection, and grpc-go at
            # most every 30 s. Connections younger than that keep it asking.
            - name: ARBITER_MAX_CONNECTION_AGE
              value: 25s
            # The answer may be 30 s old in the cluster's DNS cache, so a pod is still called a minute
            # after it has left the Service.
            - name: ARBITER_SHUTDOWN_DELAY
              value: 70s
            - name: ARBITER_SHUTDOWN_GRACE
              value: 30s
            # Half of the memory limit.
            - name: ARBITER_MEMORY_BUDGET
              value: 512MiB
            # Below the memory limit, so that the collector works harder before the kernel kills.
            - name: GOMEMLIMIT
              value: 640MiB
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
