# Added to compose.yaml, this serves CARDROOM_DOMAIN over HTTPS.
services:
  cardroom:
    environment:
      CARDROOM_DOMAIN: ${CARDROOM_DOMAIN:?put your domain in .env}
    ports: !override
      - "80:80"
      - "443:443"
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0
