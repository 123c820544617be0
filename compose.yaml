# Supportbot on PostgreSQL and Redis. See docs/deploy.md.
name: supportbot

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  environment:
    DATABASE_URL: postgres://supportbot:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/supportbot
    CELERY_BROKER_URL: redis://redis/0
    SUPPORTBOT_DATA_DIR: /data
  # So that OPENAI_BASE_URL can name a model server on this machine.
  extra_hosts:
    - host.docker.internal:host-gateway
  volumes:
    - data:/data
    - cache:/cache
  # The web process migrates first.
  depends_on:
    web:
      condition: service_healthy

services:
  web:
    <<: *app
    command: supportbot serve --host 0.0.0.0 --no-workers
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      # The first start downloads the local model.
      start_period: 15m

  replies:
    <<: *app
    command: celery -A supportbot worker -Q replies

  alerts:
    <<: *app
    command: celery -A supportbot worker -Q alerts,periodic -c 10

  slow:
    <<: *app
    command: celery -A supportbot worker -Q slow -c 2

  beat:
    <<: *app
    command: celery -A supportbot beat

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: postgres -c max_connections=200
    environment:
      POSTGRES_USER: supportbot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, supportbot]
      interval: 5s

  # It carries only ids, which the database can queue again, so it keeps nothing on disk.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  data:
  cache:
  postgres:
