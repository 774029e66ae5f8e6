from apps.graph import quality
from tests.apps.graph.curating import ADMIN


def test_the_starter_graph_raises_no_flag(db):
    flags = (
        quality.orphans(),
        quality.uninvestigated(),
        quality.contradictions(),
        quality.namesakes(),
    )
    assert [list(map(str, flagged)) for flagged in flags] == [[], [], [], []]


def test_each_kind_of_problem_is_listed(curator, kg_import):
    curator.add_entity("drug", "Amoxil")
    kg_import("Newitis,disease_symptom,Cough\nBeta-lactams,contraindicated_in,Pneumonia")
    page = curator.get(f"{ADMIN}quality/").text
    for line in (
        "Orphans, with no triple in use: 1",
        "Conditions without an inspection: 1",
        "Amoxil (drug) is also a synonym of Amoxicillin",
        "Community-acquired pneumonia is treated with Amoxicillin",
        "Beta-lactams is to be avoided in Pneumonia",
    ):
        assert line in page
