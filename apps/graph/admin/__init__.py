from apps.graph.admin import changes, entities, imports, proposals, triples

__all__ = ["changes", "entities", "imports", "proposals", "triples"]
