"""Ontologies in the OBO flat file format."""

from collections.abc import Iterator
from gzip import GzipFile
from io import BytesIO
from typing import Any, BinaryIO, TextIO
from urllib.parse import quote

import fastobo
from fastobo import term as clauses

from apps.graph.exchange.records import MAX_BYTES, OWN_PREFIX, BadFile, Ontology, Term, refuse_past
from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot

TYPES = {"HP": EntityType.SYMPTOM, "SYMP": EntityType.SYMPTOM, "DOID": EntityType.DISEASE}
PHENOTYPES = "HP:0000118"  # HPO's other branches are modifiers, such as "Severe" and "Left"


def read_obo(file: BinaryIO | GzipFile, encoding: str, kind: EntityType | None) -> Ontology:
    """Terms that are not obsolete, with their exact synonyms."""
    ontology, data = Ontology(), file.read(MAX_BYTES + 1)
    refuse_past(MAX_BYTES, len(data), "bytes")
    text = data.decode(encoding)
    try:
        for frame in fastobo.iter(BytesIO(f"{text}\n".encode()), threads=1):
            if isinstance(frame, clauses.TermFrame):
                _read_term(frame, kind, ontology)
    except SyntaxError as error:
        raise BadFile(f"line {error.lineno} is not valid OBO") from None
    except OSError, TypeError, ValueError:
        raise BadFile("it is not valid OBO") from None
    if PHENOTYPES in ontology.terms:
        _keep_branch(ontology, PHENOTYPES)
    return ontology


def _read_term(frame: Any, kind: EntityType | None, ontology: Ontology) -> None:
    code, name, synonyms, codes, links = str(frame.id), "", [], [], []
    kind = kind or TYPES.get(code.partition(":")[0])
    for clause in frame:
        match clause.raw_tag():
            case "is_obsolete" if clause.obsolete:
                return
            case "name":
                name = clause.name
            case "namespace" if clause.raw_value() in set(EntityType):
                kind = kind or EntityType(clause.raw_value())
            case "synonym" if clause.synonym.scope == "EXACT":
                synonyms.append(clause.synonym.desc)
            case "xref" if isinstance(clause.xref.id, fastobo.id.PrefixedIdent):
                codes.append(f"{clause.xref.id.prefix}:{clause.xref.id.local}")
            case "is_a":
                links.append((code, Relation.IS_A, str(clause.term)))
            case "relationship" if str(clause.typedef) in set(Relation):
                links.append((code, Relation(str(clause.typedef)), str(clause.term)))
    if kind is None and not ontology.terms:
        raise BadFile(f"the type of terms such as {code[:40]} is not known; name it")
    if kind:  # else it is borrowed from another ontology
        ontology.terms[code] = Term(code, kind, name, synonyms, codes)
        ontology.links += links


def _keep_branch(ontology: Ontology, root: str) -> None:
    from networkx import DiGraph, descendants

    tree = DiGraph((t, h) for h, relation, t in ontology.links if relation == Relation.IS_A)
    tree.add_node(root)
    kept = descendants(tree, root) | {root}
    ontology.terms = {code: term for code, term in ontology.terms.items() if code in kept}
    ontology.links = [link for link in ontology.links if link[0] in kept and link[0] != root]


def write_obo(graph: Snapshot, file: TextIO) -> None:
    """Names, synonyms, codes and the triples in use. OBO has no place for the rest."""
    file.write("format-version: 1.4\nontology: clinkg\n")
    for entity in graph.entities.values():
        frame = clauses.TermFrame(_ident(entity), list(_clauses(entity, graph)))
        file.write(f"\n{frame}")
    for relation in Relation:
        if relation != Relation.IS_A:
            file.write(f"\n[Typedef]\nid: {relation}\n")


def _clauses(entity: Entity, graph: Snapshot) -> Iterator[Any]:
    yield clauses.NameClause(entity.name)
    yield clauses.NamespaceClause(fastobo.id.UnprefixedIdent(entity.type))
    for synonym in entity.synonyms:
        yield clauses.SynonymClause(fastobo.syn.Synonym(synonym, "EXACT"))
    for code in entity.codes:
        yield clauses.XrefClause(fastobo.xref.Xref(fastobo.id.PrefixedIdent(*code.split(":", 1))))
    for relation in Relation:
        for triple in graph.outgoing(entity, relation):
            if relation == Relation.IS_A:
                yield clauses.IsAClause(_ident(triple.tail))
            else:
                typedef = fastobo.id.UnprefixedIdent(relation)
                yield clauses.RelationshipClause(typedef, _ident(triple.tail))


def _ident(entity: Entity) -> Any:
    return fastobo.id.PrefixedIdent(OWN_PREFIX, quote(entity.id, safe=""))
