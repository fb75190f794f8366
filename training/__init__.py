"""Corpora, recipes, training and evaluation."""
