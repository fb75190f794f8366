"""The two dashboards, as code. `make dashboards` writes their JSON."""
