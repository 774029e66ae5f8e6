"""Measure a classifier on test films, as Markdown."""
