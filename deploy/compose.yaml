# Arbiter with a Prometheus that scrapes it, published on this machine only.
#   docker compose -f deploy/compose.yaml up --build
name: arbiter

services:
  arbiter:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    image: arbiter:latest
    ports:
      - 127.0.0.1:8080:8080
      - 127.0.0.1:50051:50051
    environment:
      ARBITER_SHUTDOWN_GRACE: 30s
    # Longer than the grace above, or Docker kills calls that were about to finish.
    stop_grace_period: 35s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./prometheus:/etc/prometheus:ro
    restart: unless-stopped
