"""A hospital's exports, and the people who sort them out, on a real worker."""

import time

import numpy as np
from playwright.sync_api import expect

from tests.films import SAMPLES, dicom, picture, raster, zipped
from tests.journeys.installation import Installation, wait_for

JANE = {"PatientID": "7", "PatientName": "Doe^Jane"}
expect.set_options(timeout=30_000)


def give(page, server, name, data):
    page.goto(server.url)
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[name=file]").set_input_files(file)


def a_folder_shows_both_views(page, server, folder):
    (folder / "DICOM").mkdir(parents=True)
    (folder / "DICOM/IM1").write_bytes(dicom(picture()[:, :230], ViewPosition="LL", **JANE))
    (folder / "DICOM/IM2").write_bytes(dicom(np.pad(picture(), ((0, 0), (461, 0))), **JANE))
    (folder / "viewer.exe").write_bytes(b"MZ")
    page.locator("input[webkitdirectory]").set_input_files(folder)

    expect(page.get_by_role("heading", name="Doe, Jane")).to_be_visible()
    expect(page.locator("#heat")).to_be_visible()
    expect(page.locator("#film")).to_have_js_property("naturalWidth", 922)
    film, heat = (page.locator(id).bounding_box() for id in ("#film", "#heat"))
    assert abs(heat["x"] - film["x"] - film["width"] / 2) < 2  # it starts where the border ends
    page.get_by_role("button", name="LL", exact=True).click()
    expect(page.locator("#film")).to_have_js_property("naturalWidth", 230)
    expect(page.locator("#heat")).to_be_hidden()


def a_zip_is_sorted_out(page, server):
    namesake = dicom(PatientID="7", PatientName="Roe^Ann")
    leg = (SAMPLES / "RG3_J2KI.dcm").read_bytes()
    give(page, server, "a.zip", zipped({"1": namesake, "2": leg, "3": raster(255 - picture())}))
    expect(page.get_by_role("heading", name="This upload")).to_be_visible()
    expect(page.get_by_role("status")).to_have_text("3 of 3 finished.")
    listing = page.url

    page.get_by_role("link", name="3", exact=True).click()
    expect(page.locator(".caution")).to_contain_text("came inverted")

    page.goto(listing)
    page.get_by_role("link", name="Roe, Ann").click()
    page.get_by_role("link", name="Resolve it").click()
    page.get_by_role("button", name="File as another person").click()
    expect(page.get_by_text("No study is held")).to_be_visible()

    page.goto(listing)
    page.get_by_role("link", name="CompressedSamples, RG3").click()
    page.get_by_text("assess it anyway").click()
    page.get_by_label("Reason").fill("For teaching")
    page.get_by_role("button", name="Override and assess").click()
    expect(page.locator(".caution").first).to_contain_text("all the same: For teaching")


def a_crashed_decoder_costs_one_image(server):
    (decoder,) = (p for p in server.processes() if "ml.imaging.isolation" in p.cmdline())
    decoder.suspend()
    doomed = server.upload(raster(kind="BMP"))
    wait_for(lambda: server.api.get(doomed).json()["status"] == "running")
    time.sleep(2)  # for the worker to hand the file over, which nothing outside it shows
    decoder.kill()
    assert "decoder crashed" in server.result(doomed)["reason"]
    assert server.result(server.upload(raster()))["status"] == "done"


def an_admin_moves_a_threshold(page, server):
    page.goto(f"{server.url}model-card/")
    page.get_by_role("link", name="Move the thresholds").click()
    page.get_by_label("Threshold of Cardiomegaly").press("Home")
    expect(page.locator("figure", has_text="Cardiomegaly")).to_contain_text("Specificity 5")
    page.get_by_role("button", name="Use these thresholds").click()
    expect(page.get_by_role("heading", name="Model card")).to_be_visible()
    findings = server.result(server.upload(raster()))["findings"]
    assert "Cardiomegaly" in [finding["name"] for finding in findings if finding["flagged"]]


def test_exports_are_read_sorted_and_overruled(tmp_path, page):
    with Installation(tmp_path).serve("--only", "web", "--only", "studies") as server:
        server.log_in(page)
        a_folder_shows_both_views(page, server, tmp_path / "export")
        a_zip_is_sorted_out(page, server)
        a_crashed_decoder_costs_one_image(server)
        an_admin_moves_a_threshold(page, server)
