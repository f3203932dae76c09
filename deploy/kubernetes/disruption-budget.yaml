apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: arbitro
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: arbitro}
