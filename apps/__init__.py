"""The Django apps. Imports point one way: see docs/architecture.md."""
