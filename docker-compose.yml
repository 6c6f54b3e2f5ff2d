services:
  tilerace:
    build: .
    restart: unless-stopped
    ports:
      - "${HOST:+[${HOST}]:}${PORT:-2567}:2567"
    volumes:
      - data:/data
    # Settings go in .env, beside this file: see docs/hosting/settings.md.
    env_file:
      - path: .env
        required: false
    # These say where things are outside the container. Inside it, they never change.
    environment:
      PORT: "2567"
      HOST: ""
      DATA_DIR: /data

volumes:
  data:
