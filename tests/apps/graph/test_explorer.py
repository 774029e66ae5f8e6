import random

import networkx
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.graph.explorer.paths import paths
from tests.apps.graph.curating import ADMIN, AMOXICILLIN, PNEUMONIA, entity, triple


@pytest.fixture
def clinician(browser_of):
    return browser_of("clinician")


@pytest.mark.parametrize(
    ("text", "first"),
    [("COUGH", "Cough"), ("amoxil", "Amoxicillin"), ("nih:mass", "Mass"), ("warfar", "Warfarin")],
)
def test_search_goes_by_name_synonym_or_code(clinician, text, first):
    assert clinician.get("/graph/", {"q": text}).context["page"][0].name == first


def test_search_takes_its_text_literally(clinician, kg_import):
    kg_import("100%_<b>ÄRGER,disease_symptom,Cough")
    page = clinician.get("/graph/", {"q": "%_<b>ärger\0"})
    assert [found.name for found in page.context["page"]] == ["100%_<b>ÄRGER"]
    assert "<b>" not in page.text + clinician.get(page.context["page"][0].get_absolute_url()).text


def test_an_entity_page_shows_facts_sources_and_inherited_warnings(clinician):
    page = clinician.get(entity("drug:ibuprofen").get_absolute_url())
    assert "Starter graph (model-written), not clinician-reviewed" in page.text
    assert "Peptic ulcer disease" in [t.tail.name for t in page.context["inherited"]]


def test_a_retired_triple_is_marked_and_left_out_of_pictures_and_paths(clinician, curator):
    row = triple(*AMOXICILLIN)
    curator.act("retire", row)
    page = clinician.get(row.head.get_absolute_url())
    assert "retired by a curator" in page.text
    assert f"t{row.pk}" not in [element["data"]["id"] for element in page.context["elements"]]
    assert row not in [step for path in paths(row.head, row.tail) for step in path]


def test_a_hub_lists_all_its_facts_page_by_page(clinician, starter):
    fever = entity("symptom:fever")
    url = f"{fever.get_absolute_url()}tail/disease_symptom/"
    assert url in clinician.get(fever.get_absolute_url()).text
    listed = {t.key for n in (1, 2, 3, 4) for t in clinician.get(url, {"page": n}).context["page"]}
    assert listed == {t.key for t in starter.incoming(fever.plain(), "disease_symptom")}


def test_paths_are_chains_and_the_first_is_a_shortest(db, starter):
    oracle = networkx.Graph((head, tail) for head, _, tail in starter.triples)
    choice = random.Random(0)
    for _ in range(12):
        start, goal = choice.sample(sorted(starter.entities), 2)
        found = paths(entity(start), entity(goal))
        if not networkx.has_path(oracle, start, goal):
            assert found == []
            continue
        assert len(found[0]) == networkx.shortest_path_length(oracle, start, goal)
        for path in found:
            at = start
            for step in path:
                (at,) = {step.head.key, step.tail.key} - {at}
            assert at == goal


def test_the_path_page_says_when_nothing_joins_two_entities(clinician, curator):
    curator.add_entity("drug", "Alone")
    assert "No chain" in clinician.get("/graph/paths/", {"start": "Gout", "goal": "alone"}).text


@pytest.mark.parametrize(
    "pair",
    [
        ("/graph/?q=amoxil", "/graph/?q=a"),
        (f"{ADMIN}entity/?q=amoxil", f"{ADMIN}entity/?q=a"),
        (f"{ADMIN}triple/?q=amoxil+penicillins", f"{ADMIN}triple/?q=a"),
        ("symptom:rusty sputum", PNEUMONIA),
    ],
)
def test_a_full_page_takes_no_more_queries_than_a_sparse_one(curator, pair):
    def queries(url):
        url = url if url.startswith("/") else entity(url).get_absolute_url()
        with CaptureQueriesContext(connection) as captured:
            assert curator.get(url).status_code == 200
        return len(captured)

    assert queries(pair[0]) == queries(pair[1])
