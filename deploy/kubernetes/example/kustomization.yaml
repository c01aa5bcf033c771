# An overlay to copy: its own namespace, your image, TLS, API keys and monitoring.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

namespace: arbiter

resources:
  - namespace.yaml
  - ../base

components:
  - ../monitoring

images:
  - name: arbiter
    newName: registry.example.com/arbiter
    newTag: v1

patches:
  - path: guards.yaml
