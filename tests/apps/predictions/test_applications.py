import html
import json

import pytest

from apps.graph.draft import Draft
from apps.graph.models import Change, Triple
from apps.graph.writing import save
from apps.registry.models.link import PREDICTIONS
from ml.ahtm import clinical, storage
from ml.graph.prediction import Query
from ml.graph.schema import Relation

API = "/api/v1/predictions/"


@pytest.fixture(scope="module")
def expected(starter, stored_link_model):
    """Of each relation, what the model itself predicts for some diseases."""
    forecast = clinical.Forecast(storage.load(stored_link_model), starter)

    def predicted(relation):
        links = forecast([Query(disease.id, relation) for disease in starter.diagnoses()[:100]])
        return sorted(links, key=lambda link: -link.confidence)

    return predicted


@pytest.fixture
def queue(link_model, expected):
    links = expected(Relation.REQUIRED_INSPECTION)[:3]
    link_model.stored_discoveries = PREDICTIONS.dump_python(links, mode="json")
    link_model.save()
    return links


def keys(response):
    links = response.json()["predictions"]
    return [(link["head"]["id"], link["relation"], link["tail"]["id"]) for link in links]


def test_nothing_is_predicted_before_the_first_training(api_of, browser_of):
    body = api_of("clinician").get(API + "recommendations/?disease=asthma").json()
    assert (body["predictions"], body["link_model"]) == ([], None)
    page = browser_of("clinician").get("/graph/predictions/?entity=asthma")
    assert "has not been trained" in page.text


def test_a_recommendation_is_the_same_in_page_and_api(
    link_model, expected, api_of, browser_of, starter
):
    link = expected(Relation.REQUIRED_INSPECTION)[0]
    name = starter.entities[link.head].name
    answer = api_of("clinician").get(API + "recommendations/", {"disease": name.upper()})
    found = answer.json()["predictions"][keys(answer).index(link.key)]
    assert found["confidence"] == pytest.approx(link.confidence, abs=0.002)
    assert found["evidence"][0]["facts"][0]["source"]
    page = browser_of("clinician").get("/graph/predictions/", {"entity": f"{name} (disease)"})
    assert found["sentence"] in html.unescape(page.text)


def test_a_drug_is_never_repurposed_for_what_it_is_contraindicated_in(link_model, expected, api_of):
    client = api_of("clinician")

    def repurposed(drug):
        return keys(client.get(API + "repurposing/", {"drug": drug}))

    links = expected(Relation.REGULAR_MEDICATION)
    disease, _, drug = key = next(key for link in links for key in repurposed(link.tail))
    save(Draft(triples={(drug, Relation.CONTRAINDICATED_IN, disease): {}}), "Forbade it", None)
    assert key not in repurposed(drug)
    assert key not in keys(client.get(API + "recommendations/", {"disease": disease}))


def test_diagnosis_support_links_a_suspected_condition_to_a_sign(
    link_model, expected, api_of, clinkg, starter
):
    link = expected(Relation.DISEASE_SYMPTOM)[0]
    recorded = starter.outgoing(starter.entities[link.head], Relation.DISEASE_SYMPTOM)
    signs = [starter.entities[link.tail].name, *(triple.tail.name for triple in recorded)]
    answer = api_of("clinician").post(API + "diagnoses/", {"signs": signs}, "application/json")
    assert link.key in keys(answer)
    (report,) = clinkg.json("consult", "--text", "; ".join(signs))
    assert report["predicted_conditions"]
    for shown in report["predicted_conditions"]:
        assert shown["tail"]["name"] in signs
        assert (shown["head"]["id"], shown["relation"], shown["tail"]["id"]) not in starter.triples


def test_bad_questions_are_refused_with_their_cause(api_of, client):
    api = api_of("clinician")
    assert client.get(API + "repurposing/?drug=aspirin").status_code == 401
    assert "no drug of this name" in api.get(API + "repurposing/?drug=asthma").json()["drug"][0]
    assert api.get(API + "recommendations/").status_code == 400
    assert api.post(API + "diagnoses/", {"signs": []}, "application/json").status_code == 400
    assert api.get(API + "discoveries/").status_code == 403


def test_a_curator_accepts_one_discovery_and_rejects_another_for_good(queue, browser_of, api_of):
    page, api = browser_of("curator"), api_of("curator")
    accepted, rejected, left = (link.key for link in queue)
    assert keys(api.get(API + "discoveries/")) == [accepted, rejected, left]

    form = {"triple": json.dumps(accepted), "verdict": "accept", "why": "Guideline"}
    assert "Accepted a prediction" in page.post("/graph/discoveries/", form, follow=True).text
    triple = dict(zip(("head", "relation", "tail"), rejected, strict=True))
    api.post(API + "discoveries/", {"triples": [triple], "verdict": "reject"}, "application/json")

    written = Triple.objects.filter(source__startswith="Predicted by AHTM")
    assert {t.key: t.review for t in written} == {accepted: "approved", rejected: "retired"}
    assert keys(api.get(API + "discoveries/")) == [left]
    assert rejected not in keys(api.get(API + "recommendations/", {"disease": rejected[0]}))


@pytest.mark.parametrize("other", ['["disease:asthma", "is_a", "disease:gout"]', "[1]", "{"])
def test_a_verdict_on_what_is_not_waiting_saves_nothing(queue, browser_of, other):
    form = {"triple": [json.dumps(queue[0].key), other], "verdict": "accept"}
    assert browser_of("curator").post("/graph/discoveries/", form).status_code == 409
    assert Change.objects.count() == 1
