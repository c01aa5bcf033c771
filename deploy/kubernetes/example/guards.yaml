# Needs two Secrets, which docs/operations.md shows how to make.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: arbiter
spec:
  template:
    spec:
      containers:
        - name: arbiter
          env:
            - name: ARBITER_TLS_CERT
              value: /secrets/tls.crt
            - name: ARBITER_TLS_KEY
              value: /secrets/tls.key
            - name: ARBITER_API_KEYS_FILE
              value: /secrets/keys
            - name: ARBITER_RATE_LIMIT
              value: "200"
          volumeMounts:
            # The whole folder: a file mounted by subPath would never see a renewed certificate.
            - name: secrets
              mountPath: /secrets
              readOnly: true
      volumes:
        - name: secrets
          projected:
            sources:
              - secret:
                  name: arbiter-tls
              - secret:
                  name: arbiter-keys
