"""Entities, triples, their curation, and the starter graph."""
