"""Measurements, each one command. docs/benchmarks.md has the figures."""
