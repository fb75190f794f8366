"""Real Kafka, Redis and Prometheus on free loopback ports."""
