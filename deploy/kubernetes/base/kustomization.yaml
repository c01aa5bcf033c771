apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

labels:
  - pairs:
      app.kubernetes.io/name: arbiter
    includeSelectors: true

resources:
  - deployment.yaml
  - service.yaml
  - service-headless.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
