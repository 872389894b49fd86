# PostgreSQL, two nodes and nginx. See docs/deployment.md.
name: igroteka

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 20s
  ulimits:
    nofile: 65536
  environment:
    IGROTEKA_DATABASE: postgresql://igroteka@postgres/igroteka
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    IGROTEKA_PUBLIC_URL: ${PUBLIC_URL:?give the address that players will open}
    IGROTEKA_TRUSTED_PROXY: 172.28.0.2
    IGROTEKA_METRICS_HOST: 0.0.0.0 # not published, so only this network reaches it
    IGROTEKA_METRICS_PORT: 9100
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: igroteka
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - rooms:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, igroteka]
      interval: 2s
      retries: 30

  # nginx looks the nodes up once, so they keep their addresses when they are replaced.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.28.0.11
  node2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.28.0.12

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - "80:8080"
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    networks:
      default:
        ipv4_address: 172.28.0.2
    depends_on: [node1, node2]

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
          ip_range: 172.28.0.128/25

volumes:
  rooms:
