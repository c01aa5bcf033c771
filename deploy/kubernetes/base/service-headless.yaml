# Resolves to every ready pod, so that a gRPC client can balance each call: dns:///arbiter-headless:50051
apiVersion: v1
kind: Service
metadata:
  name: arbiter-headless
spec:
  clusterIP: None
  ports:
    - name: grpc
      port: 50051
      targetPort: grpc
