"""The clinician's journey, which every kind of installation has to pass."""

from playwright.sync_api import expect

from tests.films import raster
from tests.journeys.installation import wait_for


def from_login_to_advice(server, page):
    server.log_in(page)
    page.get_by_role("button", name="Try a sample").click()

    flagged = page.locator(".finding.flagged .name")
    expect(flagged.first).to_be_visible(timeout=60_000)
    assert {"Mass", "Nodule"} & set(flagged.all_inner_texts())
    for image in ("#heat", ".film img:first-child"):
        expect(page.locator(image)).to_be_visible()
        expect(page.locator(image)).not_to_have_js_property("naturalWidth", 0)
    assert "Pulmonary metastases" in page.locator("#differential .name").all_inner_texts()[:5]
    for section in ("#differential", "#inspections", "#treatments"):
        item = page.locator(f"{section} .item").first
        item.locator("summary").click()
        expect(item.get_by_text("not clinician-reviewed").first).to_be_visible()

    assert server.result(server.upload(b"not an image"))["status"] == "refused"
    assert server.result(server.upload(raster()))["status"] == "done"


def wait_for_the_link_model(server):
    wait_for(server.has_link_model, 180, 0.5)
