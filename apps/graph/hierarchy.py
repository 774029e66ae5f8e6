from apps.graph.draft import Draft
from apps.graph.models import Entity, Triple
from ml.graph.schema import HIERARCHIES, IN_USE, Review, sentence
from ml.graph.snapshot import TripleKey


def circle_message(key: TripleKey) -> str:
    head, tail = map(Entity.objects.name_of, key[::2])
    return f"“{sentence(head, key[1], tail)}” makes a cycle."


def circular(draft: Draft) -> list[TripleKey]:
    """The drafted triples that would make something a kind, a part or a member of itself."""
    drafted = {key: details for key, details in draft.triples.items() if key[1] in HIERARCHIES}
    if not drafted:
        return []
    from networkx import DiGraph, strongly_connected_components  # slow to import, and rarely needed

    rows = Triple.objects.recorded().filter(relation__in=HIERARCHIES)
    columns = "head__key", "relation", "tail__key", "review"
    before = {(h, r, t): review for h, r, t, review in rows.values_list(*columns)}
    after = before | {
        key: details.get("review", before.get(key, Review.UNREVIEWED))
        for key, details in drafted.items()
    }
    edges = [key for key, review in after.items() if review in IN_USE]
    loops = strongly_connected_components(DiGraph(((r, h), (r, t)) for h, r, t in edges))
    loop_of = {node: number for number, loop in enumerate(loops) for node in loop}
    return [
        (head, relation, tail)
        for head, relation, tail in edges
        if before.get((head, relation, tail)) not in IN_USE
        and loop_of[relation, head] == loop_of[relation, tail]
    ]
