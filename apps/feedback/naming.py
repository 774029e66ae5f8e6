from ml.graph.snapshot import Entity, Snapshot


def finding_now(graph: Snapshot, id: str, name: str) -> Entity | None:
    """Through any merges. A label that the graph lacked at the time is found by its name."""
    return graph.entity(id) or graph.labelled(name)


def name_now(graph: Snapshot, id: str, name: str) -> str:
    """A finding that the graph does not have keeps the name that it was shown by."""
    entity = finding_now(graph, id, name)
    return entity.name if entity else name
