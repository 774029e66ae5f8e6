"""Page, API and command line. A real worker does the same in tests/journeys."""

import re

import jsonschema
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.assessments.models import Assessment
from apps.assessments.result import Result
from tests.apps.uploading import work
from tests.films import RG1

PATIENT = {"text": "weight loss", "age": "60", "sex": "F", "allergy": "cisplatin"}


def upload(data=None, name="film.dcm"):
    return {"file": SimpleUploadedFile(name, RG1.read_bytes() if data is None else data)}


def test_three_ways_in_give_one_result(clinkg, api_of, browser_of):
    options = [word for name, value in PATIENT.items() for word in (f"--{name}", value)]
    (printed,) = clinkg.json("analyze", RG1, *options)

    api = api_of("clinician")
    url = api.post("/api/v1/studies/", upload() | PATIENT).json()["url"]
    assert api.get(url).json()["status"] == "queued"
    work()
    answered = api.get(url).json()

    browser_of("clinician").post("/assessments/new/", {"sample": ""} | PATIENT)
    stored = work().result

    assert stored["understood"]["allergies"] == ["Cisplatin"]
    for report in (printed, answered):
        assert {name: report[name] for name in Result.model_fields} == stored


def test_rg1_points_to_metastases_with_evidence_for_everything(clinkg):
    (report,) = clinkg.json("analyze", RG1)
    leading = [condition["name"] for condition in report["differential"][:5]]
    assert "Pulmonary metastases" in leading
    assert {treatment["for"] for treatment in report["treatments"]} == set(leading)
    assert "Chest radiograph" not in [inspection["name"] for inspection in report["inspections"]]
    assert "Rib fracture" in report["not_assessed"]
    for item in report["differential"] + report["inspections"] + report["treatments"]:
        assert item["evidence"][0]["facts"][0]["source"] == "Starter graph (model-written)"


@pytest.mark.parametrize("data", [None, b"not an image"], ids=["done", "refused"])
def test_answers_fit_the_openapi_schema(api_of, data):
    api = api_of("clinician")
    schema = api.get("/api/v1/schema/?format=json").json()
    url = api.post("/api/v1/studies/", upload(data) | PATIENT).json()["url"]
    work()
    report = api.get(url).json()
    jsonschema.validate(report, schema | {"$ref": "#/components/schemas/Report"})
    assert set(report) == set(schema["components"]["schemas"]["Report"]["properties"])


def test_the_schema_is_valid_and_has_no_warnings(clinkg):
    assert "/api/v1/studies/{id}/" in clinkg("spectacular", "--validate", "--fail-on-warn")


def test_consult_prints_a_differential_with_warnings(clinkg):
    text = clinkg("consult", "--text", "fever and productive cough", "--allergy", "penicillin")
    assert re.search("Community-acquired pneumonia.*Fever present", text)
    assert "Amoxicillin (first-line)  WARNING: Allergy to Penicillins" in text


@pytest.mark.parametrize(
    "bad", [{"age": "-1"}, {"sex": "x"}, {"text": "a" * 10_001}, {"allergy": "\0"}]
)
def test_a_bad_field_is_named_and_nothing_is_stored(api_of, browser_of, bad):
    response = api_of("clinician").post("/api/v1/studies/", upload() | bad)
    assert (response.status_code, list(response.json())) == (400, list(bad))
    page = browser_of("clinician").post("/assessments/new/", upload() | bad)
    assert f"{next(iter(bad))}: " in page.text
    assert not Assessment.objects.exists()


def test_an_upload_over_the_limit_is_turned_away(api_of, settings):
    settings.MAX_UPLOAD_BYTES = 2**20
    response = api_of("clinician").post("/api/v1/studies/", upload(bytes(3 * 2**20)))
    assert response.status_code == 413
    assert "larger than 1 MB" in response.text


def test_what_users_type_stays_text_and_names_no_stored_file(browser_of):
    client, markup = browser_of("clinician"), "<img src=x onerror=Doe>"
    client.post("/assessments/new/", upload(name=markup) | {"medication": markup})
    assessment = work()
    for url in ("/", assessment.get_absolute_url()):
        assert "&lt;img src=x" in client.get(url).text
        assert markup not in client.get(url).text
    assert "Doe" not in assessment.film.file.name + assessment.film.preview.name


@pytest.mark.parametrize("lost", [{"allergies": "penicillin"}, {"text": ["cough", "fever"]}])
def test_the_api_refuses_a_field_that_it_would_not_use(api_of, lost):
    response = api_of("clinician").post("/api/v1/studies/", upload() | lost)
    assert (response.status_code, list(response.json())) == (400, list(lost))


def test_the_api_answers_in_json_even_where_no_view_is_reached(api_of, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FILES = 1
    api = api_of("clinician")
    assert api.get("/api/v1/studies/abc/").json() == {"detail": "Not found."}
    two = {"file": [upload()["file"], upload()["file"]]}
    assert "more than 1 files" in api.post("/api/v1/studies/", two).json()["detail"]
