# Docent with Redis, on loopback, for a proxy on the host to serve.
# Put DOCENT_SERVER__SECRET and your other settings in .env beside this file.
name: docent

services:
  docent:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    depends_on: [redis]
    ports: ["127.0.0.1:3000:3000"]
    env_file: .env
    environment:
      DOCENT_SERVER__REDIS_URL: redis://redis
      DOCENT_SERVER__REDIS_PLAINTEXT: "true"
      DOCENT_SERVER__PROXY: forwarded
    networks: [default, store]
    volumes:
      - ../knowledge:/site/knowledge:ro
      - data:/data

  redis:
    image: redis:7
    restart: unless-stopped
    command: --appendonly yes --maxmemory-policy noeviction
    networks: [store]
    volumes:
      - redis:/data

networks:
  store:
    internal: true

volumes:
  data:
  redis:
