import numpy as np
import pytest

from apps.accounts.models import AuditEvent
from tests.apps.uploading import assessed, work
from tests.films import dicom, picture, raster

MISTAGGED = dicom(BodyPartExamined="ABDOMEN")


def test_an_override_is_audited_once_and_shown_on_the_result(api_of, browser_of):
    api = api_of("clinician")
    refused = assessed(api, MISTAGGED, text="cough")
    assert (refused["status"], refused["overridable"]) == ("refused", True)
    url, body = f"/api/v1/studies/{refused['id']}/override/", {"reason": "<b>Wrong</b> protocol"}
    answers = [api.post(url, body, "application/json").json() for _ in range(2)]
    work()

    report = api.get(answers[0]["url"]).json()
    assert answers[0] == answers[1]
    assert report["override"] == body | {"by": "clinician-at-api", "refusal": refused["reason"]}
    assert report["findings"] == assessed(api, dicom())["findings"]
    assert report["understood"]["present"] == ["Cough"]
    admin = browser_of("admin")
    for page in (report["page"], "/admin/accounts/auditevent/"):
        assert "&lt;b&gt;Wrong&lt;/b&gt; protocol" in admin.get(page).text
    assert AuditEvent.objects.get().subject == f"Assessment {report['id']}"


@pytest.mark.parametrize(
    ("data", "role", "reason", "status"),
    [
        (MISTAGGED, "clinician", " ", 400),
        (MISTAGGED, "curator", "Looks fine", 403),
        (raster(np.zeros_like(picture())), "clinician", "Looks fine", 409),
        (MISTAGGED[:-999], "clinician", "Looks fine", 409),
    ],
    ids=["no reason", "curator", "blank", "damaged"],
)
def test_nothing_else_can_be_overridden(api_of, browser_of, data, role, reason, status):
    id = assessed(api_of("admin"), data)["id"]
    answer = api_of(role).post(f"/api/v1/studies/{id}/override/", {"reason": reason})
    browser_of(role).post(f"/assessments/{id}/override", {"reason": reason})
    assert answer.status_code == status
    assert (work().status, AuditEvent.objects.count()) == ("refused", 0)
