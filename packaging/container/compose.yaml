# Cardroom with PostgreSQL. The file .env beside this one holds POSTGRES_PASSWORD and any CARDROOM_ settings.

# Volumes are named after this, and so outlast the folder of one release.
name: cardroom

services:
  cardroom:
    build:
      context: .
      dockerfile: Containerfile
    env_file: .env
    environment:
      CARDROOM_DB: postgres://cardroom@postgres/cardroom
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a password of your own in .env}
    ports:
      - "8080:8080"
    volumes:
      - cardroom:/var/lib/cardroom
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: cardroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password of your own in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # While it first sets itself up, it answers on its Unix socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cardroom]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  cardroom:
  postgres:
