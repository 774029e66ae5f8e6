"""Which term of a source, if any, each of our entities is."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

import yaml

from apps.graph.exchange.records import Term
from benchmarks.spelling import plain
from ml.graph.snapshot import Entity

_READ = yaml.safe_load(Path(__file__).with_name("read_matches.yaml").read_bytes())
ACCEPTED: dict[str, list[str]] = _READ["accepted"]
HOMONYMS: list[str] = _READ["homonyms"]
MISREFERENCED: list[str] = _READ["misreferenced"]


def index[T](items: Iterable[T], keys: Callable[[T], Iterable[str]]) -> dict[str, list[T]]:
    """Look up by `plain` text. A key that nothing has gives an empty list."""
    found = defaultdict(list)
    for item in items:
        for key in set(map(plain, keys(item))):
            found[key].append(item)
    return found


def all_names(named: Entity | Term) -> tuple[str, ...]:
    return named.name, *named.synonyms


def match(
    entities: Iterable[Entity], terms: list[Term], accepted: Collection[str] = ()
) -> dict[Entity, Term]:
    """One to one: name with name, or else an `accepted` name of ours with any of theirs.

    Synonyms are not trusted unread on either side. Ours are often narrower, and the Symptom
    Ontology has fecal incontinence as an exact synonym of diarrhea.
    """
    by_name, by_any = index(terms, lambda term: [term.name]), index(terms, all_names)
    matches = {}
    for entity in entities:
        found = by_name[plain(entity.name)] or [
            term for name in all_names(entity) if name in accepted for term in by_any[plain(name)]
        ]
        if len({term.code for term in found}) == 1:
            matches[entity] = found[0]
    claims = Counter(term.code for term in matches.values())
    return {entity: term for entity, term in matches.items() if claims[term.code] == 1}


def cross_references(terms: list[Term], systems: Iterable[str]) -> dict[str, list[str]]:
    """Those that are one to one: the others tend to be narrower or broader than the term."""
    holders = Counter(code for term in terms for code in set(term.codes))
    kept = defaultdict(list)
    for system in systems:
        for term in terms:
            codes = sorted({code for code in term.codes if code.startswith(f"{system}:")})
            if len(codes) == 1 and holders[codes[0]] == 1:
                kept[term.code] += codes
    return kept
