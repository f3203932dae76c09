apiVersion: v1
kind: Service
metadata:
  name: arbitro
spec:
  selector: {app.kubernetes.io/name: arbitro}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
    - {name: https, port: 8051, targetPort: https}
