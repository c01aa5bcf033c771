apiVersion: v1
kind: Service
metadata:
  name: arbiter
spec:
  ports:
    - name: http
      port: 8080
      targetPort: http
    - name: grpc
      port: 50051
      targetPort: grpc
