import struct
import tracemalloc
import zipfile
from pathlib import Path

import pydicom
import pytest
from django.core.management import CommandError
from hypothesis import given
from hypothesis import strategies as st
from pydicom.fileset import FileSet

from apps import zips
from apps.assessments.models import Assessment
from apps.studies.unpacking import on_disk
from tests.apps.uploading import files, work
from tests.films import dataset, dicom, picture, raster, zipped

VIEWER = {
    "AUTORUN.INF": b"[autorun]",
    "viewer/run.exe": b"MZ" + bytes(300),
    "viewer/lib.zip": zipped({"logo.png": raster()}),
    "viewer/LICENSE": b"All rights reserved",
    "IHE_PDI/IM1.JPG": raster(kind="JPEG"),
}


@pytest.fixture
def disc(tmp_path):
    """Two patients, written by pydicom as a CD: a DICOMDIR, and files with no extension."""
    disc = FileSet()
    for n in (1, 2):
        uids = {
            f"{level}InstanceUID": pydicom.uid.generate_uid()
            for level in ("Study", "Series", "SOP")
        }
        disc.add(dataset(PatientID=str(n), PatientName=f"Doe^{n}", **uids))
    disc.write(tmp_path / "cd")
    for name, data in (VIEWER | {".DS_Store": b"", "__MACOSX/._IM000000": b"\0\5"}).items():
        (tmp_path / "cd" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "cd" / name).write_bytes(data)
    return tmp_path / "cd"


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def answers(path, data):
    path.write_bytes(data)
    return [found.refusal or found.data for found in on_disk(path) if not found.skipped]


@pytest.mark.parametrize("as_zip", [False, True])
def test_the_command_reads_a_cd_or_its_zip_and_skips_the_viewer(clinkg, disc, capsys, as_zip):
    if as_zip:
        (path := disc.with_name("export")).write_bytes(zipped(contents(disc)))
    reports = clinkg.json("analyze", path if as_zip else disc)
    assert [(r["study"]["patient_id"], r["status"]) for r in reports] == [
        ("1", "done"),
        ("2", "done"),
    ]
    assert capsys.readouterr().err.count("Skipped") == len(VIEWER) + 1


def test_a_browser_sends_a_cd_as_a_flat_list_of_files(api_of, disc):
    sent = [
        files(**{Path(name).name: data or b" "})["file"][0] for name, data in contents(disc).items()
    ]
    answer = api_of("clinician").post("/api/v1/studies/", {"file": sent}).json()
    work()
    assert [image["file"] for image in answer["images"]] == ["IM000000"] * 2
    assert set(answer["skipped"]) == {"DICOMDIR", *(Path(name).name for name in VIEWER)}
    assert Assessment.objects.filter(status="done").count() == 2


def test_a_cd_in_one_folder_of_an_upload_leaves_the_other_folders_alone(api_of):
    sent = files(DICOMDIR=b"?", logo=raster(kind="BMP"), IM1=dicom(), photo=raster())
    folders = {"folder": ["/all/cd/", "/all/cd/", "/all/cd/1/", "/all/"]}
    answer = api_of("clinician").post("/api/v1/studies/", sent | folders).json()
    assert [image["file"] for image in answer["images"]] == ["IM1", "photo"]


def test_the_zips_of_an_upload_share_its_limits(api_of):
    big = [
        patched(zipped({"a.dcm": data}), 24, struct.pack("<I", 2**30 + 1)) for data in (b"1", b"2")
    ]
    api_of("clinician").post("/api/v1/studies/", files(**{"1.zip": big[0], "2.zip": big[1]}))
    assert "more than 2 GB" in Assessment.objects.get(file_name="2.zip").reason


def test_linked_folders_are_entered_once_and_a_broken_link_is_refused(tmp_path):
    for name in ("films", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "elsewhere/a.png").write_bytes(raster())
    for link, target in (("films/in", "elsewhere"), ("elsewhere/back", "films"), ("films/x", "no")):
        (tmp_path / link).symlink_to(tmp_path / target)
    found = [(each.path.name, bool(each.refusal)) for each in on_disk(tmp_path / "films")]
    assert found == [("a.png", False), ("x", True)]


def test_in_a_folder_content_decides_but_a_file_named_like_an_image_gets_an_answer(
    clinkg, tmp_path
):
    folder = {
        "A.DCM": dicom(),
        "b": raster(),
        "c.txt": raster(kind="BMP"),
        "d.png": b"?",
        "e.txt": b"?",
    }
    for name, data in folder.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(CommandError, match="2 of 5"):
        clinkg.json("analyze", tmp_path / "missing.dcm", tmp_path)
    assert [(report["file"], report["status"]) for report in clinkg.objects()] == [
        ("missing.dcm", "refused"),
        *((name, "done") for name in ("A.DCM", "b", "c.txt")),
        ("d.png", "refused"),
    ]


def patched(data, offset, value):
    """With a field of the first entry of the ZIP's directory replaced."""
    at = data.index(b"PK\x01\x02") + offset
    return data[:at] + value + data[at + len(value) :]


ONE = zipped({"a.dcm": dicom()})
BAD_ZIPS = {
    "cut short": lambda: ONE[:-100],
    "damaged inside": lambda: patched(ONE, 16, b"\0\0\0\0"),
    "password": lambda: patched(ONE, 8, b"\1"),
    "not compressed by Deflate": lambda: zipped({"a.dcm": dicom()}, zipfile.ZIP_BZIP2),
    "more than 2 GB": lambda: patched(ONE, 24, struct.pack("<I", 2**31 + 1)),
    "more than 10,000 entries": lambda: zipped(dict.fromkeys(map(str, range(10_001)), b""), 0),
    "ZIP inside a ZIP": lambda: zipped({"inner.zip": ONE}),
    "no image among": lambda: zipped({"notes.txt": b"", "folder/": b""}),
}


@pytest.mark.parametrize("cause", BAD_ZIPS)
def test_a_bad_zip_is_refused_with_its_cause(tmp_path, cause):
    (answer,) = answers(tmp_path / "a.zip", BAD_ZIPS[cause]())
    assert cause in answer


def peak_memory(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_member_that_understates_its_size_is_not_inflated_past_it(tmp_path):
    bomb = patched(zipped({"a.dcm": bytes(2**26)}), 24, struct.pack("<I", 5000))
    (answer,), peak = peak_memory(lambda: answers(tmp_path / "a.zip", bomb))
    assert "damaged" in answer
    assert peak < 2**23


def test_a_vast_directory_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(zips, "MAX_DIRECTORY", 10**5)
    crowded = zipped(dict.fromkeys(map(str, range(9000)), b""), 0)
    (answer,), peak = peak_memory(lambda: answers(tmp_path / "a.zip", crowded))
    assert "entries" in answer
    assert peak < 2**19


def test_one_oversized_member_leaves_the_others(tmp_path, monkeypatch):
    monkeypatch.setattr("ml.imaging.limits.MAX_BYTES", 300_000)
    found = answers(tmp_path / "a.zip", zipped({"a.dcm": bytes(10**6), "../../b": raster()}))
    assert found == [raster(), "The file is larger than 128 MB."]
    assert [path.name for path in tmp_path.parent.parent.glob("b")] == []


SMALL = zipped({"a/b.png": raster(picture()[:8, :8])})


@given(st.lists(st.tuples(st.integers(0, len(SMALL) - 1), st.integers(0, 255)), max_size=5))
def test_a_damaged_zip_always_gets_an_answer(tmp_path_factory, damage):
    damaged = bytearray(SMALL)
    for position, value in damage:
        damaged[position] = value
    assert answers(tmp_path_factory.getbasetemp() / "damaged.zip", damaged)
