import base64

import pytest
from playwright.sync_api import expect

from tests.films import raster
from tests.journeys.installation import Installation
from tests.journeys.steps import from_login_to_advice, wait_for_the_link_model

DROP = """([name, data]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector(".drop").dispatchEvent(drop);
}"""


def drop(page, server, name, data):
    page.goto(server.url)
    page.evaluate(DROP, [name, base64.b64encode(data).decode()])


def consult(page, server, text):
    page.goto(server.url)
    page.get_by_text("What is known of the patient").click()
    page.get_by_label("Symptoms").fill(text)
    page.get_by_label("Allergies").fill("penicillin")
    page.get_by_role("button", name="Assess", exact=True).click()
    expect(page.locator("#treatments")).to_be_visible(timeout=30_000)


def accept_a_discovery(page):
    page.get_by_role("link", name="Graph", exact=True).click()
    page.get_by_role("link", name="Discoveries").click()
    surest = page.get_by_role("checkbox").first
    sentence = surest.get_attribute("aria-label")
    surest.check()
    page.get_by_role("button", name="Accept").click()
    expect(page.get_by_role("status")).to_contain_text(f"Accepted a prediction: {sentence}")
    expect(page.get_by_role("checkbox", name=sentence, exact=True)).to_have_count(0)


@pytest.mark.alone
def test_a_clinician_goes_from_film_to_explained_advice(tmp_path, page):
    with Installation(tmp_path, CLINKG_LINK_MINUTES="0.2").serve() as server:
        from_login_to_advice(server, page)
        result_url = page.url

        heat = page.locator("#heat").get_attribute("src")
        page.locator("#not-flagged > summary").click()
        page.locator("#findings").get_by_text("Cardiomegaly", exact=True).click()
        expect(page.locator("#heat")).not_to_have_attribute("src", heat)

        drop(page, server, "letter.pdf", b"%PDF-1.7")
        expect(page.get_by_role("alert")).to_contain_text("not a DICOM", timeout=30_000)
        drop(page, server, "film.jpg", raster(kind="JPEG"))
        expect(page.locator("#differential")).to_be_visible(timeout=30_000)

        wait_for_the_link_model(server)
        consult(page, server, "Fever and a productive cough, no chest pain")
        page.get_by_text("If Community-acquired pneumonia is confirmed").click()
        warnings = page.get_by_text("Warning: Allergy to Penicillins")
        expect(warnings.locator("visible=true").first).to_be_visible()

        # What so short a training is sure of depends on the machine's speed.
        for text in ("cough", "chest pain", "dysuria", "headache", "jaundice", "rash", "back pain"):
            consult(page, server, text)
            if page.locator(".predicted").count():
                break
        expect(page.locator(".predicted").first).to_contain_text("hypotheses")
        accept_a_discovery(page)

        page.get_by_role("button", name="Log out").click()
        page.goto(result_url)
        expect(page.get_by_role("heading", name="Log in")).to_be_visible()


def test_the_same_journey_runs_on_redis_and_postgresql(tmp_path, page, redis_url, database_url):
    settings = {"REDIS_URL": redis_url, "DATABASE_URL": database_url, "CLINKG_LINK_MINUTES": "0.05"}
    installation = Installation(tmp_path, **settings)
    with installation.serve() as server:
        from_login_to_advice(server, page)
        wait_for_the_link_model(server)
    assert server.process.returncode == 0
    assert not list(installation.home.glob("*.sqlite3"))
