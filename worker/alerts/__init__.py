"""Turns annotations into alerts for a safety team."""
