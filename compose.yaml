# A public site. Put DOMAIN and POSTGRES_PASSWORD in .env, then: docker compose up --build --detach
name: tableside

x-logging: &logging
  driver: local
  options:
    max-size: 10m
    max-file: "5"

x-tableside: &tableside
  build: .
  init: true
  read_only: true
  tmpfs: [/tmp]
  restart: unless-stopped
  logging: *logging
  environment:
    TABLESIDE_DATABASE_URL: postgresql://tableside@postgres/tableside
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    TABLESIDE_BROKER_URL: redis://redis
    TABLESIDE_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
    TABLESIDE_TRUSTED_PROXIES: "1"
  depends_on:
    migrate:
      condition: service_completed_successfully

services:
  postgres:
    image: postgres:17.6-bookworm
    restart: unless-stopped
    logging: *logging
    environment:
      POSTGRES_USER: tableside
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    command: [postgres, -c, max_connections=200]
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tableside]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7.4.6-bookworm
    restart: unless-stopped
    logging: *logging
    # The database knows what is due, so the broker need keep nothing.
    command: [redis-server, --save, ""]

  migrate:
    <<: *tableside
    command: [migrate]
    restart: "no"
    healthcheck:
      disable: true
    depends_on:
      postgres:
        condition: service_healthy

  api:
    <<: *tableside
    command: [api]
    deploy:
      replicas: 2

  worker:
    <<: *tableside
    command: [worker]
    # A worker has no port. The APIs' check fails when no worker is alive.
    healthcheck:
      disable: true
    deploy:
      replicas: 2

  proxy:
    image: caddy:2.10.2-alpine
    restart: unless-stopped
    logging: *logging
    ports: ["80:80", "443:443"]
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes: [certificates:/data]
    depends_on: [api]

configs:
  caddyfile:
    content: |
      ${DOMAIN:?Set DOMAIN in .env} {
        respond /metrics 404
        reverse_proxy {
          dynamic a api 8420 {
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

volumes:
  postgres:
  certificates:
