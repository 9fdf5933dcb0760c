# Two servers on one PostgreSQL, behind a proxy that does TLS. docs/scaling.md says how to run it.

x-server: &server
  build: .
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy
  environment:
    RUMMIKUB_DB: postgresql://rummikub@database/rummikub
    PGPASSWORD: ${DATABASE_PASSWORD:?Set it in .env}
    RUMMIKUB_PUBLIC_URL: https://${DOMAIN:?Set it in .env}
    # Only the proxy can reach a server, and it overwrites X-Forwarded-For.
    FORWARDED_ALLOW_IPS: "*"

services:
  server1: *server
  server2: *server

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rummikub
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username rummikub
      interval: 2s
      start_period: 60s

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    configs:
      - source: proxy
        target: /etc/caddy/Caddyfile

configs:
  proxy:
    content: |
      ${DOMAIN} {
        reverse_proxy server1:8613 server2:8613 {
          lb_try_duration 10s
          health_uri /healthz
          health_headers {
            Host localhost
          }
          health_interval 1s
          health_timeout 2s
        }
      }

volumes:
  database:
  certificates:
