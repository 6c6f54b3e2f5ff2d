# Several processes behind one port: docker compose -f docker-compose.cluster.yml up. See docs/hosting/cluster.md.
#
# To upgrade with no race disturbed, build, and then do this for each process in turn:
#   docker compose -f docker-compose.cluster.yml exec one tilerace drain
#   docker compose -f docker-compose.cluster.yml up --detach --no-deps --wait one

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

x-process: &process
  <<: *service
  build: .
  volumes:
    # Processes that share this folder make one backup between them.
    - data:/data
    # On disk and not in memory, as a backup or a restore puts a copy of the database here.
    - /tmp
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  # Settings go in .env, beside this file: see docs/hosting/settings.md.
  env_file:
    - path: .env
      required: false
  environment:
    PORT: "2567"
    HOST: ""
    DATA_DIR: /data
    TRUST_PROXY: "1"
    REDIS_URL: redis://redis:6379
    DATABASE_URL: postgres://tilerace@postgres/tilerace
    PGPASSWORD: &password ${POSTGRES_PASSWORD:-tilerace}

services:
  # To add a process, add a line here and its name to deploy/cluster.Caddyfile.
  one: *process
  two: *process

  proxy:
    <<: *service
    image: caddy:2
    ports:
      - "${HOST:+[${HOST:-}]:}${PORT:-2567}:2567"
    volumes:
      - ./deploy/cluster.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: tilerace
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the first start runs a temporary server that listens only on a socket file.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tilerace]
      interval: 2s
      retries: 30
      # On a small board, making the database takes longer than those tries.
      start_period: 5m

  redis:
    <<: *service
    image: redis:7
    # The processes put back all that Redis holds, so it keeps nothing on disk.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  certificates:
  data:
  database:
