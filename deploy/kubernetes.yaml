# kubectl apply -f deploy/kubernetes.yaml   (Kubernetes 1.30 or later)
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chessrate
  labels: {app.kubernetes.io/name: chessrate}
spec:
  # No `replicas`: the autoscaler owns that number.
  selector:
    matchLabels: {app.kubernetes.io/name: chessrate}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chessrate}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The preStop pause, CHESSRATE_GRACEFUL_TIMEOUT and a margin.
      terminationGracePeriodSeconds: 55
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: chessrate}
      containers:
        - name: chessrate
          # Build deploy/Dockerfile, push it to your registry, and name it here.
          image: chessrate:2.0.0
          ports:
            - {name: http, containerPort: 8000}
          env:
            - {name: CHESSRATE_ACCESS_LOG, value: "true"}
            # A scrape by annotation sends no key. Keep /metrics out of your Ingress.
            - {name: CHESSRATE_OPEN_METRICS, value: "true"}
            - name: CHESSRATE_API_KEYS
              valueFrom:
                secretKeyRef: {name: chessrate, key: api-keys, optional: true}
          # The CPU limit sets the number of workers. Allow 2 GiB for each.
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {cpu: "1", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          startupProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 15
            timeoutSeconds: 5
            failureThreshold: 4
          lifecycle:
            # Connections made after TERM are refused, so the pod first leaves the Service.
            preStop:
              sleep: {seconds: 10}
---
apiVersion: v1
kind: Service
metadata:
  name: chessrate
  labels: {app.kubernetes.io/name: chessrate}
spec:
  selector: {app.kubernetes.io/name: chessrate}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: chessrate
  labels: {app.kubernetes.io/name: chessrate}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: chessrate}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: chessrate
  labels: {app.kubernetes.io/name: chessrate}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: chessrate}
