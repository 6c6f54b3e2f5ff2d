packages:
  - packages/*
  - apps/*
  - bench
  - e2e

allowBuilds:
  core-js: false
  msgpackr-extract: false

overrides:
  # It downloads from GitHub, and the server uses the ws transport.
  "colyseus>@colyseus/uwebsockets-transport": "-"
