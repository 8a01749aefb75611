# For HTTPS, put PORTES_DOMAIN=tavli.example.org in a .env beside this file. See docs/hosting.md.
name: portes

services:
  portes:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      # When this is empty, the volume's .env may give an address, such as a tunnel's.
      PORTES_URL: ${PORTES_DOMAIN:+https://${PORTES_DOMAIN}}
      PORTES_LISTEN: 0.0.0.0:8080
    ports:
      # For a tunnel or a proxy of your own.
      - 127.0.0.1:8080:8080
    volumes:
      - data:/data
    restart: unless-stopped
    # Reaps the house's worker processes.
    init: true
    stop_grace_period: 30s
    ulimits:
      # Each open page of the touch board is an open file.
      nofile: 16384
    logging:
      # Unlike the default, this one rotates its files.
      driver: local

  caddy:
    image: caddy:2
    deploy:
      # 01 with a domain, and 0 without. A profile would be a second setting.
      replicas: 0${PORTES_DOMAIN:+1}
    environment:
      PORTES_DOMAIN: ${PORTES_DOMAIN:-}
      PORTES_UPSTREAM: portes:8080
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  certificates:
