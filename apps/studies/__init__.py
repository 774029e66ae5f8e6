"""Radiographs, and their way in."""
