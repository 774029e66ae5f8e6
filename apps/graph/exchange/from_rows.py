"""Draft what a table says. A row that is wrong is an error."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from apps.graph.draft import Details
from apps.graph.exchange.details import parse_details
from apps.graph.exchange.outcome import Outcome
from apps.graph.exchange.records import MAX_TRIPLES, Row, refuse_past
from apps.graph.exchange.resolver import CONTROL, Pair, Resolver, allowed_pairs
from apps.graph.hierarchy import circle_message, circular
from ml.graph.schema import HIERARCHIES, EntityType, Relation, Review, identifier, parse_strength
from ml.graph.snapshot import TripleKey


def draft_rows(rows: Iterable[Row], resolver: Resolver, outcome: Outcome) -> None:
    places: dict[TripleKey, str] = {}
    for count, row in enumerate(rows, 1):
        refuse_past(MAX_TRIPLES, count, "rows")
        try:
            key = _draft_row(row, resolver)
        except ValueError as error:
            outcome.add_error(_place(row), error)
        else:
            if key and key[1] in HIERARCHIES:
                places[key] = _place(row)
    for key in circular(resolver.draft):
        outcome.add_error(places[key], circle_message(key))


def _place(row: Row) -> str:
    return f"sheet {row.sheet}, line {row.line}" if row.sheet else f"line {row.line}"


def _draft_row(row: Row, resolver: Resolver) -> TripleKey | None:
    if row.problem:
        raise ValueError(row.problem)
    for text in (row.head_details, row.tail_details):
        if text:
            resolver.define(parse_details(text))
    if row.head_details and not (row.relation or row.tail):  # an entity with no triples
        return None
    relation, pairs = _relation(row.relation, row.head_type, row.tail_type)
    details = _details(relation, row.strength, row.source, row.review)
    head, tail = resolver.ends(relation, pairs, row.head, row.tail, typed=bool(row.tail_type))
    key, triples = (head, relation, tail), resolver.draft.triples
    if (earlier := triples.setdefault(key, details)) is not details:
        if clash := [
            n
            for n in ("strength", "review")
            if earlier.get(n, details.get(n)) != details.get(n, earlier.get(n))
        ]:
            raise ValueError(f"an earlier row gives this triple another {clash[0]}")
        triples[key] = {**details, **earlier}
    return key


@lru_cache(maxsize=1024)
def _relation(text: str, *types: str) -> tuple[Relation, list[Pair]]:
    relation = _choice(Relation, text, "relation")
    head, tail = (_choice(EntityType, kind, "type") if kind else None for kind in types)
    return relation, allowed_pairs(relation, head, tail)


@lru_cache(maxsize=1024)  # so that rows which say the same also share the memory
def _details(relation: Relation, strength: str, source: str, review: str) -> Details:
    if CONTROL.search(source):
        raise ValueError("the source is not text")
    details: dict[str, object] = {"source": source} if source else {}
    if strength:
        details["strength"] = parse_strength(strength, relation)
    if review:
        details["review"] = _choice(Review, review, "review state")
    return details


def _choice[Choice: StrEnum](kind: type[Choice], text: str, noun: str) -> Choice:
    try:
        return kind(identifier(text))
    except ValueError:
        raise ValueError(f"{text[:40]!r} is not a {noun}") from None
