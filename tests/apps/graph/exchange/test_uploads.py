import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.graph.models import Change, Import
from tests.apps.graph.curating import ADMIN, added_keys

API = "/api/v1/graph/"
NEW = {("disease:gout", "regular_medication", "drug:newdrug")}


def table(text="Gout,Regular medication,Newdrug"):
    return SimpleUploadedFile("ours.csv", text.encode())


@pytest.fixture
def api(api_of):
    return api_of("curator")


def test_the_admin_previews_and_then_commits(curator):
    url = curator.post(
        f"{ADMIN}import/add/", {"file": table(), "encoding": "utf-8", "why": "New"}
    ).url
    assert "Gout is treated with Newdrug" in curator.get(url).text
    assert Change.latest_version() == 1
    assert "Imported as" in curator.post(url, follow=True).text
    change = Change.objects.latest("version")
    assert (added_keys(), change.who, change.why) == (NEW, "curator-at-page", "New")


def test_the_api_previews_and_commits_once(api):
    preview = api.post(f"{API}imports/", {"file": table()}).json()
    assert (preview["status"], preview["outcome"]["added"], Change.latest_version()) == (
        "done",
        1,
        1,
    )
    assert api.post(f"{preview['url']}commit/").json()["outcome"]["version"] == 2
    assert api.post(f"{preview['url']}commit/").status_code == 409
    assert added_keys() == NEW


def test_every_bad_row_is_listed_and_the_file_cannot_be_committed(api, curator):
    bad = table("Gout,regular_medication,Newdrug\nGout,cures,X\n\nGout,is_a,Gout")
    job = api.post(f"{API}imports/", {"file": bad, "commit": "true"}).json()
    assert job["status"] == "refused"
    assert [error[:6] for error in job["outcome"]["errors"]] == ["line 2", "line 4"]
    assert api.post(f"{job['url']}commit/").status_code == 409
    assert "Line 4: the head and" in curator.get(f"{ADMIN}import/{job['id']}/change/").text
    assert Change.latest_version() == 1


def test_a_large_file_waits_for_a_worker(api):
    large = table("Gout,regular_medication,Newdrug\n" * 30_000)
    job = api.post(f"{API}imports/", {"file": large, "commit": "true"}).json()
    assert job["status"] == "queued"
    Import.objects.get().run_here()
    assert (api.get(job["url"]).json()["status"], added_keys()) == ("done", NEW)


def test_all_three_ways_export_the_same_to_curators_alone(api, api_of, curator, clinkg):
    responses = (
        api.get(f"{API}export.csv", HTTP_ACCEPT="text/csv"),
        curator.get(f"{ADMIN}export.csv"),
    )
    assert {response.getvalue().decode() for response in responses} == {clinkg("kg_export")}
    clinician = api_of("clinician")
    assert clinician.get(f"{API}export.csv").status_code == 403
    assert clinician.post(f"{API}imports/", {"file": table()}).status_code == 403
