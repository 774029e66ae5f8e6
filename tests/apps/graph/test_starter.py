from apps.graph import store
from apps.graph.models import Triple
from ml.graph.schema import PREVALENCE, EntityType, Relation
from ml.reasoning.safety import contraindication

TREATS = (Relation.REGULAR_MEDICATION, Relation.NON_DRUG_TREATMENT)


def test_at_least_eighty_conditions_cause_findings_and_each_is_described(starter):
    causes = [d for d in starter.diagnoses() if starter.outgoing(d, Relation.DISEASE_FINDING)]
    assert len(causes) >= 80
    for disease in causes:
        assert disease.prevalence in PREVALENCE
        assert starter.outgoing(disease, Relation.REQUIRED_INSPECTION)
        assert starter.outgoing(disease, Relation.CO_DEPARTMENT)
        assert any(starter.outgoing(disease, relation) for relation in TREATS)


def test_every_relation_is_used_and_every_finding_has_a_cause(starter):
    assert {triple.relation for triple in starter.triples.values()} == set(Relation)
    for finding in starter.of_type(EntityType.FINDING):
        assert starter.incoming(finding, Relation.DISEASE_FINDING)


def test_nothing_is_both_indicated_and_contraindicated(starter):
    treatments = [triple for triple in starter.triples.values() if triple.relation in TREATS]
    assert [t.key for t in treatments if contraindication(t.tail, t.head, starter)] == []


def test_the_database_gives_back_what_the_files_say(db, starter):
    graph = store.current_graph()
    assert (graph.entities, graph.triples) == (starter.entities, starter.triples)


def test_a_later_start_leaves_edits_alone(db):
    triple = Triple.objects.first()
    triple.strength = 0.123
    triple.save()
    store.load_starter_once()
    assert Triple.objects.get(pk=triple.pk).strength == 0.123
