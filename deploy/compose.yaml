# docker compose -f deploy/compose.yaml up --build --detach
name: chessrate

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *confined
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    CHESSRATE_API_KEYS: ${CHESSRATE_API_KEYS:-}
    CHESSRATE_ACCESS_LOG: "true"
  # One core gives one worker. Allow 2 GiB for each.
  cpus: 1
  mem_limit: 2g
  # Longer than CHESSRATE_GRACEFUL_TIMEOUT.
  stop_grace_period: 45s

services:
  # Two names, so that nginx can pass a request from one to the other.
  replica-1: *replica
  replica-2: *replica

  nginx:
    <<: *confined
    image: nginxinc/nginx-unprivileged:1.28.0-alpine
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    tmpfs: [/tmp]
    # nginx looks the replicas' addresses up only at its start.
    depends_on:
      replica-1: {condition: service_healthy, restart: true}
      replica-2: {condition: service_healthy, restart: true}
