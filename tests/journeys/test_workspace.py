"""From the worklist to a signed report, on one real server."""

import base64
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.films import dicom
from tests.journeys.installation import Installation

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files) {
        dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
    }
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector(".drop").dispatchEvent(drop);
}"""
NOTE = "58F, fever, productive cough and pleurtic chest pain, crackles. Denies wheeze. Zorblax."
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("workspace"))
    with installation.serve("--only", "web", "--only", "studies") as server:
        yield server


def accessible(page):
    found = Axe().run(page).response["violations"]
    assert [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ] == []


def choose(page, section, item, choice):
    group = page.locator(section).get_by_role("group", name=item, exact=True).first
    button = group.get_by_role("button", name=choice)
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


def consult(page, server, note):
    server.log_in(page)
    page.get_by_text("What is known of the patient").click()
    page.get_by_label("Symptoms, or a whole note").fill(note)
    page.get_by_label("Sex").select_option("Female")
    page.get_by_role("button", name="Assess", exact=True).click()
    expect(page.locator("#advice")).to_have_js_property("inert", False)


def test_many_films_are_dropped_found_and_opened_by_keyboard(server, page):
    accessed = []
    page.on("request", lambda request: accessed.append(request.url))
    server.log_in(page)
    films = {
        "a": dicom(PatientName="Canary^Ann"),
        "b": dicom(PatientName="Roe^Bo"),
        "c": dicom()[:-999],
    }
    page.evaluate(DROP, [[name, base64.b64encode(data).decode()] for name, data in films.items()])
    expect(page.get_by_role("status")).to_have_text("3 of 3 finished.")
    accessible(page)

    page.get_by_role("link", name="Worklist").click()
    server.upload(dicom(PatientName="Late^Arrival"))
    expect(page.get_by_role("row", name="Late, Arrival")).to_contain_text("Mass")
    accessible(page)
    page.get_by_label("Result").select_option("Waiting or not assessed")
    expect(page.locator("tbody tr")).to_have_text([re.compile("Refused")])
    page.reload()
    expect(page.locator("tbody tr")).to_have_text([re.compile("Refused")])

    page.get_by_label("Result").select_option("Any result")
    page.get_by_role("heading", name="Worklist").click()
    page.keyboard.type("/canary")
    expect(page.locator("a.case")).to_have_text(["Canary, Ann"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    choose(page, "#findings", "Mass", "Confirm")
    choose(page, "#findings", "Nodule", "Reject")
    page.locator("#differential summary").first.click()
    expect(page.locator("#differential .why")).to_contain_text(["Mass confirmed"])
    accessible(page)
    assert not any("canary" in url.lower() for url in accessed)


def test_a_note_is_read_corrected_and_signed(server, page, tmp_path):
    consult(page, server, NOTE)
    expect(page.get_by_label("Age", exact=True)).to_have_value("58")
    expect(page.locator("#respelled")).to_contain_text("pleurtic")
    expect(page.locator("#list-absent")).to_contain_text("Wheeze")
    page.get_by_role("button", name="Remove Zorblax").click()
    expect(page.locator("#list-unread")).to_have_count(0)

    page.get_by_label("Note for the report").fill("Admit.")  # it must outlast what follows
    allergies = page.get_by_role("combobox", name="Allergic to")
    allergies.press_sequentially("penic")
    expect(page.get_by_role("option").first).to_have_text("Penicillins")
    accessible(page)
    allergies.press("ArrowDown")
    allergies.press("Enter")
    expect(page.locator("#treatments .conflicting").first).to_contain_text("Allergy to Penicillins")
    expect(allergies).to_have_value("")
    expect(allergies).to_be_focused()

    asked = page.locator("#questions .name").first.inner_text().removesuffix("?")
    page.locator("#questions").get_by_role("button", name="No").first.click()
    expect(page.locator("#list-absent")).to_contain_text(asked)

    page.locator("#inspections summary").first.click()
    expect(page.locator("#inspections .diagram").first).to_be_visible()
    with page.expect_popup() as popup:
        page.locator("#inspections").get_by_role("link", name="Report a problem").first.click()
    popup.value.get_by_label("Why").fill("Not first-line here.")
    popup.value.get_by_role("button", name="Send to the curators").click()
    expect(popup.value.locator(".triples")).to_contain_text("is investigated with")

    choose(page, "#differential", "Community-acquired pneumonia", "Accept")
    choose(page, "#treatments", "Doxycycline", "Accept")
    page.get_by_role("button", name="Sign as").click()
    page.get_by_label("Addendum").fill("Cultures sent.")
    page.get_by_role("button", name="Add addendum").click()
    expect(page.locator("#sign-off")).to_contain_text("Addendum by")
    with page.expect_download() as download:
        page.get_by_role("link", name="PDF").click()
    page.get_by_role("link", name="Report", exact=True).click()
    accessible(page)
    page.pdf(path=tmp_path / "printed.pdf")
    for path in (download.value.path(), tmp_path / "printed.pdf"):
        text = " ".join(sheet.extract_text() for sheet in PdfReader(path).pages)
        assert re.search("(?s)Signed by admin.*Doxycycline.*Admit.*Addenda.*Cultures sent", text)
        assert "Back to the case" not in text


def test_two_screens_lose_nothing_even_when_the_network_does(server, page):
    consult(page, server, "cough")
    other = page.context.browser.new_context(storage_state=page.context.storage_state()).new_page()
    other.goto(page.url)
    expect(other.locator("#advice")).to_have_js_property("inert", False)
    other.get_by_role("combobox", name="Takes").fill("Coumadin")
    other.keyboard.press("Enter")
    expect(other.locator("#list-medications")).to_contain_text("Warfarin")

    note, sign = (
        page.get_by_label("Note for the report"),
        page.get_by_role("button", name="Sign as"),
    )
    note.fill("Likely viral.")
    page.context.set_offline(True)
    sign.click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    sign.press("Enter")
    expect(page.locator("#news")).to_contain_text("Added to the medications: Coumadin")
    expect(page.locator("#news")).to_be_focused()
    expect(page.locator("#list-medications")).to_contain_text("Warfarin")
    expect(note).to_have_value("Likely viral.")
    sign.click()
    expect(page.locator("#sign-off .note")).to_contain_text("Likely viral.")

    page.context.clear_cookies(name="sessionid")
    page.get_by_label("Addendum").fill("Seen again.")
    page.get_by_role("button", name="Add addendum").click()
    expect(page.get_by_role("alert")).to_contain_text("logged out")
    expect(page.get_by_label("Addendum")).to_have_value("Seen again.")


def test_slips_of_the_hand_change_nothing(server, page):
    consult(page, server, "Cough. Allergic to codeine, penicillin and aspirin.")
    remove = page.get_by_role("button", name="Remove Codeine")
    remove.click()
    expect(remove).to_have_count(0)
    page.get_by_role("button", name="Remove Penicillins").dispatch_event("click", {"detail": 2})

    takes = page.get_by_role("combobox", name="Takes")
    takes.fill("warfarin")
    page.get_by_role("button", name="Sign as").click()
    expect(page.get_by_role("alert")).to_contain_text("typed, but not added")
    page.keyboard.press("Enter")
    expect(page.locator("#list-medications .chip")).to_contain_text("Warfarin")
    expect(page.locator("#list-allergies .chip")).to_contain_text(["Penicillins", "Aspirin"])

    accept = page.locator("#differential").get_by_role("button", name="Accept").nth(2)
    accept.scroll_into_view_if_needed()
    before = accept.bounding_box()["y"]
    accept.click()
    expect(accept).to_have_attribute("aria-pressed", "true")
    assert accept.bounding_box()["y"] == pytest.approx(before, abs=2)

    page.go_back()
    expect(page.get_by_label("Symptoms, or a whole note")).to_have_value("")
    assert page.evaluate("document.querySelector('#upload [name=sex]').value") == ""


def test_a_tablet_shows_film_and_advice_together_and_takes_taps(server, page):
    size = {"width": 820, "height": 1180}
    tablet = page.context.browser.new_page(viewport=size, has_touch=True, is_mobile=True)
    server.log_in(tablet)
    # On a slow network, the first tap comes before the script.
    tablet.route("**/htmx*", lambda route: (tablet.wait_for_timeout(1000), route.continue_()))
    tablet.get_by_role("button", name="Try a sample").tap()
    confirm = tablet.get_by_role("button", name="Confirm").first
    confirm.tap()
    expect(confirm).to_have_attribute("aria-pressed", "true")
    assert confirm.bounding_box()["height"] >= 40

    tablet.get_by_role("link", name="Sign-off").tap()
    expect(tablet.get_by_role("button", name="Sign as")).to_be_in_viewport()
    expect(tablet.locator(".viewer")).to_be_in_viewport(ratio=1)
    assert tablet.evaluate("document.documentElement.scrollWidth") == size["width"]
    accessible(tablet)
