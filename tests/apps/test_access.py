import pytest
from django.test import Client

from apps.assessments.models import Assessment
from tests.films import RG1

ROLES = ("clinician", "curator", "admin")
CLINICAL = {"clinician", "admin"}
EXPLORER = ("", "1/", "1/picture", "1/head/is_a/", "paths/", "propose/", "suggestions")
CURATION = (
    *(f"{name}/" for name in ("triple", "entity", "proposal", "change", "import", "quality")),
    *("entity/1/history/", "change/1/change/", "import/add/", "export.txt"),
)


@pytest.fixture
def assessment(clinkg):
    clinkg("analyze", RG1)
    return Assessment.objects.get()


def preview_of(assessment):
    return f"/studies/films/{assessment.film_id}.jpg"


def test_each_page_opens_to_its_roles_alone(assessment, browser_of):
    page = assessment.get_absolute_url()
    rules = {
        **{page + end: CLINICAL for end in ("", "status", "heat/0.png", "heat/0.dcm")},
        **{page + end: CLINICAL for end in ("heat/0.jpg", "why/differential/0")},
        **dict.fromkeys(("/", "/studies/held/", preview_of(assessment)), CLINICAL),
        **{f"/assessments/cases/{assessment.case_id}/report{x}": CLINICAL for x in ("", ".pdf")},
        **{f"/graph/{end}": set(ROLES) for end in EXPLORER},
        **{f"/admin/graph/{end}": {"curator", "admin"} for end in CURATION},
        "/graph/predictions/": set(ROLES),
        "/graph/discoveries/": {"curator", "admin"},
        "/admin/registry/linkmodel/": {"curator", "admin"},
        "/admin/registry/derivation/": {"curator", "admin"},
        **{f"/admin/accounts/{name}/": {"admin"} for name in ("user", "token", "auditevent")},
        **{f"/admin/registry/{name}/": {"admin"} for name in ("classifier", "activation")},
        "/thresholds/": {"admin"},
        "/admin/feedback/": {"admin"},
        **{url: {"nobody", *ROLES} for url in ("/healthz", "/model-card/", "/api/v1/schema/")},
    }
    clients = {"nobody": Client()} | {role: browser_of(role) for role in ROLES}
    opened = {
        url: {role for role, client in clients.items() if client.get(url).status_code == 200}
        for url in rules
    }
    assert opened == rules


def test_the_api_takes_only_tokens_of_those_who_may_see_patients(assessment, api_of, browser_of):
    url = f"/api/v1/studies/{assessment.id}/"
    clients = [Client(), browser_of("admin"), api_of("curator"), api_of("clinician")]
    assert [client.get(url).status_code for client in clients] == [401, 401, 403, 200]
    assert [client.post("/api/v1/studies/").status_code for client in clients] == [
        401,
        401,
        403,
        400,
    ]


def test_only_clinicians_and_admins_submit(browser_of, client):
    for refused in (client, browser_of("curator")):
        refused.post("/assessments/new/", {"sample": ""})
    assert not Assessment.objects.exists()


def test_a_stored_file_has_no_url_and_a_film_is_not_cached(assessment, browser_of):
    client = browser_of("admin")
    for prefix in ("/", "/static/", "/media/", "/files/"):
        assert client.get(prefix + assessment.film.file.name).status_code == 404
    assert "no-store" in client.get(preview_of(assessment))["Cache-Control"]
