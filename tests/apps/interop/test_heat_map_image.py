import re
from io import BytesIO
from urllib.parse import unquote

import numpy as np
import pydicom
import pytest

from tests.apps.uploading import assessed, files, work
from tests.films import dataset, encoded, picture, raster


def with_canaries():
    found = dataset(
        PatientName="Cänary^Carla", PatientID="Canary7", SpecificCharacterSet="ISO_IR 100"
    )
    found.WindowCenter, found.WindowWidth = [128, 90], [256, 40]
    nested = pydicom.Dataset()
    nested.PatientName = "Nested^Canary"
    found.OtherPatientIDsSequence = [nested]
    found.private_block(0x0009, "Vendor", create=True).add_new(1, "LO", "Private Canary")
    return found


def test_a_source_with_several_windows_exports_into_its_study(api_of, browser_of):
    source = with_canaries()
    report = assessed(api_of("clinician"), encoded(source))
    response = browser_of("clinician").get(f"{report['page']}heat/0.dcm")
    image = pydicom.dcmread(BytesIO(response.content))

    for keyword in ("PatientName", "PatientID", "StudyInstanceUID", "AccessionNumber", "StudyDate"):
        assert image.get(keyword) == source.get(keyword)
    assert image.SeriesInstanceUID != source.SeriesInstanceUID
    assert (image.BurnedInAnnotation, image.PatientIdentityRemoved) == ("YES", "NO")
    assert b"Nested" not in response.content
    assert b"Private" not in response.content
    red, _, blue = np.moveaxis(image.pixel_array.astype(int), -1, 0)
    assert 0 < (red > blue).mean() < 0.5
    assert np.abs(red - picture())[red == blue].mean() < 2


def test_a_png_exports_into_a_study_of_its_own(api_of, browser_of):
    url, browser = assessed(api_of("clinician"), raster())["page"], browser_of("clinician")
    first, second = (
        pydicom.dcmread(BytesIO(browser.get(f"{url}heat/{n}.dcm").content)) for n in (0, 1)
    )
    assert first.StudyInstanceUID == second.StudyInstanceUID
    assert first.SOPInstanceUID != second.SOPInstanceUID


@pytest.mark.parametrize("cut", [None, -999])
def test_a_name_in_a_tag_or_file_name_reaches_no_log_link_or_stored_path(
    browser_of, caplog, capfd, recwarn, cut
):
    caplog.set_level("DEBUG")
    browser = browser_of("clinician")
    browser.post("/assessments/new/", files(**{"Canary.dcm": encoded(with_canaries())[:cut]}))
    assessment = work()
    pages = [browser.get(url) for url in ("/", assessment.get_absolute_url())]
    export = browser.get(f"{assessment.get_absolute_url()}heat/0.dcm")

    assert all("Cänary" in page.text for page in pages)
    links = [part.split('"')[0] for page in pages for part in page.text.split('="/')[1:]]
    titles = [page.text.split("<title>")[1].split("</")[0] for page in pages]
    outside = [*links, *titles, str(export.headers), assessment.film.file.name, caplog.text]
    outside += [*capfd.readouterr(), *(str(warning.message) for warning in recwarn)]
    assert not re.search("c[aä]nary", unquote("".join(outside)), re.IGNORECASE)
