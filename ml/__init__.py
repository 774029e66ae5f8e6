"""Imaging, models and clinical reasoning, free of Django."""
