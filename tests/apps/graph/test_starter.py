from collections import Counter

import networkx

from ml.graph.schema import HIERARCHIES, PREVALENCE, EntityType, Relation, entity_id
from ml.reasoning.treatment import RELATIONS as TREATS


def test_it_is_broad_and_deepest_in_the_chest(starter):
    assert len(starter.diagnoses()) >= 450
    assert len(starter.of_type(EntityType.FINDING)) >= 60
    assert len(starter.triples) >= 10_000
    assert (
        sum(bool(starter.outgoing(d, Relation.DISEASE_FINDING)) for d in starter.diagnoses()) >= 80
    )


def test_each_condition_is_described(starter):
    def lacks(disease):
        needs = [Relation.DISEASE_SYMPTOM], [Relation.REQUIRED_INSPECTION], [Relation.CO_DEPARTMENT]
        has = (any(starter.outgoing(disease, r) for r in either) for either in (*needs, TREATS))
        return not all(has) or disease.prevalence not in PREVALENCE

    silent = ["Benign pulmonary granuloma", "Benign pleural scarring"]  # they have no symptoms
    assert [disease.name for disease in starter.diagnoses() if lacks(disease)] == silent


def test_every_relation_is_used_and_every_finding_has_a_cause(starter):
    assert {triple.relation for triple in starter.triples.values()} == set(Relation)
    for finding in starter.of_type(EntityType.FINDING):
        assert starter.incoming(finding, Relation.DISEASE_FINDING)


def test_no_hierarchy_has_a_cycle(starter):
    links = [(head, tail) for head, relation, tail in starter.triples if relation in HIERARCHIES]
    assert list(networkx.simple_cycles(networkx.DiGraph(links))) == []


def test_a_name_or_synonym_means_one_entity_of_its_type(starter):
    names = Counter(
        name
        for entity in starter.entities.values()
        for name in {entity_id(entity.type, name) for name in (entity.name, *entity.synonyms)}
    )
    acute_or_old = {"disease:ischemic stroke", "disease:ischaemic stroke"}  # warn as for both
    assert {name for name, count in names.items() if count > 1} == acute_or_old
