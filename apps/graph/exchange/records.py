"""What the readers of the formats have in common."""

from dataclasses import dataclass, field
from typing import BinaryIO, NamedTuple
from zipfile import ZipFile

from apps.zips import BadZip, open_zip
from ml.graph.schema import EntityType, Relation

MAX_BYTES = 500 * 2**20
MAX_TRIPLES = 2_000_000
MAX_TERMS = 500_000
OWN_PREFIX = "CLINKG"  # of the ids in an exported ontology, which are nobody's codes


class BadFile(Exception):
    """The file as a whole cannot be read or written. The message says why."""


class Row(NamedTuple):
    """One line of a table, as text."""

    line: int
    head: str = ""
    relation: str = ""
    tail: str = ""
    head_type: str = ""
    tail_type: str = ""
    strength: str = ""
    source: str = ""
    review: str = ""
    head_details: str = ""
    tail_details: str = ""
    problem: str = ""
    sheet: str = ""


@dataclass(slots=True)
class Term:
    code: str
    type: EntityType
    name: str = ""
    synonyms: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)
    """Those of other systems."""


@dataclass
class Ontology:
    terms: dict[str, Term] = field(default_factory=dict)
    links: list[tuple[str, Relation, str]] = field(default_factory=list)
    """Between the codes of terms."""


def refuse_past(limit: int, count: int, noun: str) -> None:
    if count > limit:
        raise BadFile(f"it has more than {limit:,} {noun}; split it, or take a subset")


def open_archive(file: BinaryIO) -> ZipFile:
    try:
        return open_zip(file)
    except BadZip as fault:
        raise BadFile(f"it {fault}") from None
