"""Trains the published systems, whose models are in barbwatch.pipeline.systems."""
