import json
from threading import BoundedSemaphore

import numpy as np
import pytest
from django.test import Client

from apps.studies import views
from apps.studies.models import Film
from tests.apps.uploading import assessed
from tests.encodings import DEEP, GREY, WINDOW
from tests.films import dicom, raster


@pytest.fixture
def levels_of(api_of):
    def upload(data):
        assessed(api_of("clinician"), data)
        return f"/studies/films/{Film.objects.get().pk}/levels"

    return upload


def test_a_film_that_was_put_right_comes_at_full_depth_as_it_was_assessed(levels_of, browser_of):
    came = np.rot90(4080 - DEEP).copy()
    response = browser_of("clinician").get(levels_of(dicom(came, 12, **WINDOW)))
    line, raw = response.getvalue().split(b"\n", 1)
    facts = json.loads(line)
    pixels = np.frombuffer(raw, "<u2").reshape(facts["rows"], facts["columns"]).astype(int)
    assert np.array_equal(facts["first"] + facts["step"] * pixels, 4080 - DEEP)
    assert np.abs(np.array(facts["greys"])[pixels] - GREY).max() <= 1
    assert "no-store" in response["Cache-Control"]


def test_only_those_who_may_see_patients_get_the_pixels(levels_of, browser_of):
    url, clients = levels_of(raster()), (Client(), browser_of("curator"), browser_of("admin"))
    assert [client.get(url).status_code for client in clients] == [302, 403, 200]


def test_a_file_that_was_never_read_is_not_decoded_again(levels_of, browser_of):
    assert browser_of("clinician").get(levels_of(raster()[:5000])).status_code == 404


def test_a_request_is_put_off_while_the_decoders_are_busy(levels_of, browser_of, monkeypatch):
    monkeypatch.setattr(views, "DECODERS", BoundedSemaphore(1))
    url, client = levels_of(raster()), browser_of("clinician")
    with views.DECODERS:
        busy = client.get(url)
    assert (busy.status_code, busy["Retry-After"]) == (429, "1")

    with Film.objects.get().file.open("wb") as file:
        file.write(b"damaged on the disk")
    assert [client.get(url).status_code for _ in range(2)] == [422, 422]  # its turn was given back
