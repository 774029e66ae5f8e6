"""Signing, addenda, and the report on paper."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.films import dicom

AMOXICILLIN = "Amoxicillin for Community-acquired pneumonia"


@pytest.fixture
def desk(open_case):
    desk = open_case(text="fever, productive cough, pleuritic chest pain, crackles")
    desk.decide("accepted", f"treatments/{AMOXICILLIN}")
    return desk


def test_nobody_signs_what_they_have_not_seen(desk, colleague_of):
    other = colleague_of(desk)
    other("add", to="allergies", text="penicillin")
    page = desk("write", 409, sign="true", text="Home with antibiotics.").text
    assert "Added to the allergies: penicillin" in page
    assert "Amoxicillin is accepted despite: Allergy to Penicillins" in page
    assert not desk.case.signed

    desk("write", sign="true", text="Home with antibiotics.")
    assert "already signed" in other("write", 409, sign="true").text
    report = desk.report()
    assert [line.text for line in report["Notes"]] == ["Home with antibiotics."]
    assert report["Accepted treatments"][0].warnings == ("Allergy to Penicillins",)


def test_what_comes_after_the_signature_is_an_addendum_and_changes_nothing_above(desk):
    desk("write", sign="true")
    signed = desk.report()
    desk("add", to="allergies", text="penicillin")
    desk("write", text="Phoned the ward.")

    report = desk.report()
    assert [(line.text, line.warnings) for line in report.pop("Addenda")] == [
        ("Added to the allergies: penicillin", ()),
        ("Phoned the ward.", ()),
        (AMOXICILLIN, ("Allergy to Penicillins",)),
    ]
    assert report == signed


def test_an_accepted_item_that_drops_out_is_reported_as_unchecked(desk):
    page = desk.decide("rejected", "differential/disease:community-acquired pneumonia").text
    assert f"{AMOXICILLIN} was accepted, but is no longer suggested" in page
    assert "not checked" in desk.report()["Accepted treatments"][0].warnings[0]
    desk.decide("open", f"treatments/{AMOXICILLIN}")
    assert "Accepted treatments" not in desk.report()


def test_the_pdf_says_what_the_page_does_and_keeps_text_as_text(open_case):
    desk = open_case(dicom(PatientName="Müller^Zoë", SpecificCharacterSet="ISO_IR 192"))
    note = '#read("/etc/hostname") *bold* <b>x</b> $y$'
    desk.decide("accepted", "findings/finding:mass")
    desk.decide("rejected", "findings/finding:nodule")
    desk("write", sign="true", text=note)

    response = desk.client.get(desk.url + "report.pdf")
    pages = PdfReader(BytesIO(response.content)).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    report = desk.report()
    assert [line.text for line in report["Confirmed findings"] + report["Rejected"]] == [
        "Mass",
        "Nodule",
    ]
    lines = [line.text for lines in report.values() for line in lines]
    for words in (*report, *lines, note, "Müller, Zoë", "Signed by clinician-at-page", "research"):
        assert words in text
    assert len(pages[0].images) == 1
    assert "ller" not in response["Content-Disposition"]
    assert "&lt;b&gt;x" in desk.client.get(desk.url + "report").text


def test_a_letter_that_no_font_has_is_not_printed_as_a_box(desk):
    desk("write", text="\U00011f04")
    response = desk.client.get(desk.url + "report.pdf")
    assert (response.status_code, "no font" in response.text) == (409, True)


def test_stray_signs_do_not_stop_the_pdf(desk):
    desk("write", text="\uf0b7 Fine \U0001f600\u2705\x07 at 38 °C ± 1 → ≥ µg\r\n\t" + "x" * 200)
    pages = PdfReader(BytesIO(desk.client.get(desk.url + "report.pdf").content)).pages
    assert "38 °C ± 1 → ≥" in " ".join(page.extract_text() for page in pages)


def test_the_report_leaves_out_nothing_that_the_page_warns_of(open_case):
    open_case(dicom(PatientID="X1", PatientName="Roe^Ann"))
    film = dicom(PatientID="X1", PatientName="Doe^Eve", PatientAge="030Y", PatientSex="F")
    desk = open_case(film, text="Cough. Zorblax syndrome.")
    scan = next(item for item in desk.result["inspections"] if item["cautions"])
    assert (
        "is pregnant"
        in desk.decide("accepted", f"inspections/{scan['name']}").text.split("Sign-off")[-1]
    )
    desk("write", sign="true")
    desk("age", age=9)
    text = desk.client.get(desk.url + "report").text
    for words in ("is pregnant", "on record with other details", "Zorblax", "a child&#x27;s film"):
        assert words in text
