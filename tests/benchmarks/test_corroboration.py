from functools import partial

import pytest

from apps.graph.exchange.records import Term
from benchmarks.agreement import Said, expanded, kin, tally
from benchmarks.corroboration import contradictions, missing
from benchmarks.linking import Linker
from benchmarks.open_sources import Statement
from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot, Triple


def entities(kind, *names):
    return [Entity(name, kind, name) for name in names]


ILLNESS, POX, RED_POX = entities(EntityType.DISEASE, "Illness", "Pox", "Red pox")
AGUE = Entity("Ague", EntityType.DISEASE, "Ague", codes=("X:1",))
DRUGS = ALPHA, BETA, GAMMA = entities(EntityType.DRUG, "Alpha", "Beta", "Gamma")
(GREEKS,) = entities(EntityType.DRUG_CLASS, "Greeks")
GRAPH = Snapshot(
    [ILLNESS, POX, RED_POX, AGUE, *DRUGS, GREEKS],
    [
        Triple(POX, Relation.IS_A, ILLNESS),
        Triple(RED_POX, Relation.IS_A, POX),
        Triple(GREEKS, Relation.HAS_MEMBER, ALPHA),
        Triple(GREEKS, Relation.HAS_MEMBER, BETA),
        Triple(GREEKS, Relation.CONTRAINDICATED_IN, AGUE),
        Triple(POX, Relation.REGULAR_MEDICATION, ALPHA),
    ],
)
LINKER = Linker(
    GRAPH,
    [
        Term("X:1", EntityType.DISEASE, "ague"),
        Term("X:2", EntityType.DISEASE, "marsh ague", codes=["UMLS:2"]),
    ],
    [("marsh ague", "ague")],
)


def count(pairs, *statements):
    said = Said()
    for heads, tails in statements:
        said.add(heads, tails)
    return tally(pairs, said, partial(kin, GRAPH))


def test_an_edge_is_checkable_only_if_both_ends_are_spoken_of():
    pairs = [(POX, ALPHA), (POX, BETA), (POX, GAMMA), (AGUE, ALPHA)]
    found = count(pairs, ([POX], [ALPHA]), ([], [BETA]))
    assert (found.edges, found.checkable, found.corroborated) == (4, 2, 1)


@pytest.mark.parametrize(
    ("ours", "theirs", "corroborated"),
    [(ILLNESS, RED_POX, 1), (RED_POX, POX, 1), (RED_POX, ILLNESS, 0)],
)
def test_subtypes_and_parents_vouch_but_grandparents_do_not(ours, theirs, corroborated):
    assert count([(ours, ALPHA)], ([theirs], [ALPHA])).corroborated == corroborated


def test_the_control_is_lower_and_does_not_depend_on_order():
    pairs, said = [(POX, ALPHA), (AGUE, BETA)], [([POX], [ALPHA]), ([AGUE], [BETA])]
    assert 0 < count(pairs, *said).shuffled == count(pairs[::-1], *said).shuffled < 2


def test_a_class_stands_for_its_members():
    assert expanded(GRAPH, Relation.CONTRAINDICATED_IN).keys() == {(ALPHA, AGUE), (BETA, AGUE)}


def test_prose_mentions_whole_words():
    assert LINKER.mentioned(EntityType.DRUG, "Take beta, not alphabets.") == {BETA}


def test_a_contraindicated_treatment_is_listed_with_its_indication():
    uses = [
        Statement("pox", "contraindication", "alpha"),
        Statement("red pox", "indication", "alpha"),
    ]
    (line,) = contradictions(GRAPH, LINKER, uses)
    assert line.startswith("Pox is treated with Alpha")
    assert line.endswith("indicated in red pox")


def test_an_indication_in_a_subtype_contradicts_a_ban():
    uses = [Statement("Fen fever", "indication", "beta", ("UMLS:2",))]
    (line,) = contradictions(GRAPH, LINKER, uses)
    assert line.startswith("Greeks is to be avoided in Ague")


def test_a_pair_that_we_have_in_either_order_is_not_missing():
    said = Said()
    said.add([BETA], [ALPHA, GAMMA])
    assert missing({(ALPHA, BETA)}, said) == {(BETA, GAMMA)}
