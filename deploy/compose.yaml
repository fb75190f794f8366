# Everything on one host. docs/deployment.md says how to start it.
name: barbwatch

x-service: &service
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates, unlike the default

x-barbwatch: &barbwatch
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
    target: cpu
  env_file:
    - path: barbwatch.env
      required: false
  init: true
  read_only: true
  tmpfs: [/tmp]
  # The last commit has up to three steps, and each may take delivery_timeout_seconds.
  stop_grace_period: 2m

x-connections: &connections
  BARBWATCH_BROKERS: kafka:19092
  BARBWATCH_REDIS_URL: redis://:${REDIS_PASSWORD:?put it in deploy/.env}@cache:6379
  BARBWATCH_STATE_REDIS_URL: redis://:${REDIS_PASSWORD:?put it in deploy/.env}@state:6379

x-health: &health
  interval: 10s
  timeout: 10s
  start_period: 2m

x-redis: &redis
  <<: *service
  image: redis:8.2
  user: redis
  read_only: true
  environment:
    REDISCLI_AUTH: ${REDIS_PASSWORD:?put it in deploy/.env}
  healthcheck:
    <<: *health
    # redis-cli exits with 0 while the server still loads its file.
    test: redis-cli ping | grep -q PONG

services:
  kafka:
    <<: *service
    image: apache/kafka:4.2.0
    ports: ["127.0.0.1:9092:9092"]
    volumes: [kafka:/var/lib/kafka/data]
    environment:
      CLUSTER_ID: YmFyYndhdGNoLWthZmthIQ
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:19093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: CONTAINERS
      # A client is sent on to the advertised address, which differs inside and outside.
      KAFKA_LISTENERS: HOST://:9092,CONTAINERS://:19092,CONTROLLER://localhost:19093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,CONTAINERS://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,CONTAINERS:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
    healthcheck:
      <<: *health
      # Each check starts a Java process.
      interval: 30s
      timeout: 30s
      test: /opt/kafka/bin/kafka-cluster.sh cluster-id --bootstrap-server kafka:19092

  cache:
    <<: *redis
    command: >-
      redis-server --requirepass ${REDIS_PASSWORD} --save ""
      --maxmemory 512mb --maxmemory-policy allkeys-lru

  state:
    <<: *redis
    command: >-
      redis-server --requirepass ${REDIS_PASSWORD} --save ""
      --maxmemory 512mb --maxmemory-policy noeviction --appendonly yes
    volumes: [state:/data]

  check:
    <<: *barbwatch
    restart: "no"
    command: check --create-topics --partitions 12 --replication-factor 1 --retention-hours 168
    environment: *connections
    depends_on:
      kafka: {condition: service_healthy}
      cache: {condition: service_healthy}
      state: {condition: service_healthy}

  worker:
    <<: *barbwatch
    command: run
    environment: *connections
    depends_on:
      check: {condition: service_completed_successfully}
    healthcheck:
      <<: *health
      test: python -c 'import urllib.request as r; r.urlopen("http://127.0.0.1:9464/readyz")'

  alerts:
    <<: *barbwatch
    command: alerts run
    environment: *connections
    depends_on:
      check: {condition: service_completed_successfully}
    healthcheck:
      <<: *health
      test: python -c 'import urllib.request as r; r.urlopen("http://127.0.0.1:9465/readyz")'

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus

  grafana:
    <<: *service
    image: grafana/grafana:12.2.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?put it in deploy/.env}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/barbwatch-operations.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
    volumes:
      - ./grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana

volumes:
  kafka:
  state:
  prometheus:
  grafana:
