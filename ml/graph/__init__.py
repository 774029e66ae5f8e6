"""The knowledge graph as plain data: what the models and the reasoning read."""
