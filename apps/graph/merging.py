"""Make one entity of duplicates."""

from dataclasses import replace

from apps.accounts.models import User
from apps.graph import models
from apps.graph.draft import DETAILS, Conflict, Draft
from apps.graph.planning import stored_triples
from apps.graph.writing import save
from ml.graph.schema import Review, distinct_names
from ml.graph.snapshot import LABEL_CODE, Entity, TripleKey

INHERITED = ("prevalence", "dont_miss", "sex", "min_age", "max_age")


def merge(kept: Entity, duplicates: list[Entity], author: User, why: str) -> models.Change | None:
    """`kept` gains the others' names, codes and triples, and whatever it leaves blank."""
    everyone, draft = [kept, *duplicates], Draft()
    if len({entity.type for entity in everyone}) > 1 or any(e.withdrawn for e in everyone):
        raise Conflict("Only entities of one type, none of them withdrawn, can be merged.")
    codes = tuple(dict.fromkeys(code for entity in everyone for code in entity.codes))
    if sum(code.startswith(LABEL_CODE) for code in codes) > 1:
        raise Conflict("The classifier tells these findings apart, so they cannot be merged.")
    if lost := [e for e in duplicates if e.nih_label() is not None]:
        raise Conflict(f"Keep {lost[0].name}: it is what the classifier is trained to find.")

    names = distinct_names(name for entity in everyone for name in (entity.name, *entity.synonyms))
    filled = {
        name: next(filter(None, (getattr(e, name) for e in everyone)), getattr(kept, name))
        for name in INHERITED
    }
    draft.entities[kept.id] = replace(kept, synonyms=names[1:], codes=codes, **filled)
    for duplicate in duplicates:
        draft.entities[duplicate.id] = replace(duplicate, withdrawn=True, merged_into=kept.id)
    move_triples(draft, {duplicate.id: kept.id for duplicate in duplicates})
    summary = f"Merged {', '.join(entity.name for entity in duplicates)} into {kept.name}"
    return save(draft, summary, author, why)


def move_triples(draft: Draft, heirs: dict[str, str]) -> None:
    """Hand each id's triples to its heir. One that the heir has already stays as it is."""
    rows = models.Triple.objects.recorded().touching(models.Entity.objects.filter(key__in=heirs))
    moved: dict[TripleKey, dict[str, object]] = {}
    for triple in rows.select_related("head", "tail").order_by("pk"):
        head, relation, tail = triple.key
        draft.triples[triple.key] = {"review": Review.WITHDRAWN}
        head, tail = heirs.get(head, head), heirs.get(tail, tail)
        if head != tail and (head, relation, tail) not in draft.triples:
            moved.setdefault((head, relation, tail), {n: getattr(triple, n) for n in DETAILS})
    for key, _, details in stored_triples(list(moved)):
        if details["review"] != Review.WITHDRAWN:
            moved.pop(key, None)
    draft.triples.update(moved)
