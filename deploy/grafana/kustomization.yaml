# The dashboard as a ConfigMap, with the label that Grafana's sidecar watches for.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

configMapGenerator:
  - name: arbiter-dashboard
    files:
      - arbiter.json
    options:
      disableNameSuffixHash: true
      labels:
        grafana_dashboard: "1"
