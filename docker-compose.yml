# To start: docker compose up --detach --wait. The manual's page is docs/hosting/install.md.
services:
  tilerace:
    build: .
    restart: unless-stopped
    ports:
      - "${HOST:+[${HOST:-}]:}${PORT:-2567}:2567"
    volumes:
      - data:/data
      # On disk and not in memory, as a backup or a restore puts a copy of the database here.
      - /tmp
    # Settings go in .env, beside this file: see docs/hosting/settings.md.
    env_file:
      - path: .env
        required: false
    # These say where things are outside the container. Inside it, they never change.
    environment:
      PORT: "2567"
      HOST: ""
      DATA_DIR: /data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

volumes:
  data:
