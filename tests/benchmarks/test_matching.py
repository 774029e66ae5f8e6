import pytest

from apps.graph.exchange.records import Term
from benchmarks.matching import cross_references, match
from benchmarks.spelling import plain
from ml.graph.schema import EntityType
from ml.graph.snapshot import Entity


def ours(name, *synonyms):
    return Entity(name, EntityType.DISEASE, name, synonyms)


def theirs(code, name, synonyms=(), codes=()):
    return Term(code, EntityType.DISEASE, name, list(synonyms), list(codes))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Barrett's oesophagus", "barrett esophagus"),
        ("Ménière disease", "Meniere's disease"),
        ("Haemolytic-uraemic syndrome", "hemolytic uremic syndrome"),
        ("Generalised tumour, diarrhoea, dyspnoea", "generalized tumor diarrhea dyspnea"),
    ],
)
def test_spellings_of_one_name_compare_equal(one, other):
    assert plain(one) == plain(other)


@pytest.mark.parametrize(("one", "other"), [("Hepatitis A", "Hepatitis E"), ("Toe", "Te")])
def test_different_names_stay_apart(one, other):
    assert plain(one) != plain(other)


def test_our_synonym_matches_only_once_accepted():
    entity, term = ours("Stye", "Hordeolum"), theirs("X:1", "hordeolum")
    assert match([entity], [term]) == {}
    assert match([entity], [term], ["Hordeolum"]) == {entity: term}


def test_their_synonym_matches_only_once_accepted():
    entity, term = ours("Hives"), theirs("X:1", "urticaria", ["hives"])
    assert match([entity], [term]) == {}
    assert match([entity], [term], ["Hives"]) == {entity: term}


def test_a_name_of_two_terms_matches_neither():
    assert match([ours("Cold")], [theirs("X:1", "cold"), theirs("X:2", "Cold")]) == {}


def test_a_term_that_two_entities_claim_goes_to_neither():
    entities = [ours("Stye", "Hordeolum"), ours("Hordeolum")]
    assert match(entities, [theirs("X:1", "hordeolum")], ["Hordeolum"]) == {}


def test_only_one_to_one_cross_references_are_kept():
    terms = [
        theirs("X:1", "a", codes=["A:1", "B:1", "B:2", "C:shared", "UNWANTED:1"]),
        theirs("X:2", "b", codes=["C:shared"]),
    ]
    assert cross_references(terms, ["A", "B", "C"]) == {"X:1": ["A:1"]}
