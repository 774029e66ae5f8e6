from dataclasses import replace

from apps.graph import seeding
from apps.graph.models import Change
from ml.graph.snapshot import Entity, Snapshot, Triple
from tests.apps.graph.curating import AMOXICILLIN, PNEUMONIA, content, entity, triple

DRY_COUGH = ("symptom:dry cough", "is_a", "symptom:cough")


def newer(starter, *, without=(), entities=(), triples=()):
    """Every strength and prevalence differs, so that whatever is overwritten shows."""
    changed = {id: replace(e, prevalence="very_rare") for id, e in starter.entities.items()}
    kept = [replace(t, strength=0.01) for key, t in starter.triples.items() if key not in without]
    return Snapshot([*changed.values(), *entities], [*kept, *triples])


def test_the_database_gives_back_what_the_files_say(db, starter):
    assert content() == (starter.entities, starter.triples, {})


def test_a_later_start_changes_nothing(db):
    seeding.keep_starter_current()
    assert Change.latest_version() == 1


def test_a_newer_starter_changes_only_what_the_site_left_alone(curator, starter):
    retired, dropped, untouched = list(starter.triples)[:3]
    curator.edit(entity(PNEUMONIA), name="Lung fever")
    curator.edit(triple(*AMOXICILLIN), strength=0.7)
    curator.act("retire", triple(*retired))
    curator.act("approve", triple(*DRY_COUGH))

    seeding.load(newer(starter, without=[dropped, DRY_COUGH]), "newer")

    entities, triples, still_retired = content()
    assert (entities[PNEUMONIA].name, triples[AMOXICILLIN].strength) == ("Lung fever", 0.7)
    assert list(still_retired) == [retired]
    assert (DRY_COUGH in triples, dropped in triples) == (True, False)
    assert (entities["disease:gout"].prevalence, triples[untouched].strength) == ("very_rare", 0.01)


def test_a_newer_starter_respects_merges_and_the_sites_own_entities(curator, starter):
    kept = entity("drug:ampicillin")
    curator.act("merge_duplicates", kept, entity("drug:amoxicillin"), keep=kept.pk)
    curator.add_entity("drug", "Newdrug", synonyms="Our name")
    drug, gout = Entity("drug:newdrug", "drug", "Newdrug"), starter.entities["disease:gout"]
    uses = [Triple(gout, "regular_medication", d) for d in (drug, starter.entities[AMOXICILLIN[2]])]

    seeding.load(newer(starter, entities=[drug], triples=uses), "newer")

    entities, triples, _ = content()
    assert "drug:amoxicillin" not in entities
    assert entities[drug.id].synonyms == ("Our name",)
    assert {(gout.id, "regular_medication", id) for id in (drug.id, kept.key)} <= triples.keys()
