from datetime import date, time

import pytest
from pydicom import Dataset, config

from ml.imaging.reader import read_radiograph
from tests.films import dicom, picture


def header(**elements):
    with config.disable_value_validation():
        return read_radiograph(dicom(picture()[:100, :100], **elements)).header


@pytest.mark.parametrize(
    ("character_set", "name"),
    [
        ("ISO_IR 100", "Müller^Jürgen"),
        ("ISO_IR 144", "Иванов^Пётр"),
        ("ISO_IR 192", "Nguyễn^Thị"),
        ("GB18030", "Wang^XiaoDong=王^小东"),
        (["", "ISO 2022 IR 87"], "Yamada^Tarou=山田^太郎"),
    ],
)
def test_a_name_is_read_in_its_character_set(character_set, name):
    assert header(SpecificCharacterSet=character_set, PatientName=name).name == name


@pytest.mark.parametrize(
    ("stated", "born", "age"),
    [
        ("045Y", "19000101", 45),
        ("018M", "", 1),
        ("024M", "", 2),
        ("003W", "", 0),
        ("45", "", 45),
        ("", "19860826", 18),
        ("", "19860827", 17),
        ("000Y", "1940.03.05", 64),
        ("000Y", "", None),
        ("", "00010101", None),
        ("", "19000101", None),
        ("", "20300101", None),
        ("old", "19401399", None),
    ],
)
def test_the_age_is_that_on_the_day_of_the_study(stated, born, age):
    assert header(PatientAge=stated, PatientBirthDate=born, StudyDate="20040826").age == age


def test_the_study_is_read_and_control_characters_are_not():
    found = header(
        PatientID=" 12\x0034 ", PatientSex="m", AccessionNumber="A1", StudyDate="20240229"
    )
    assert (found.patient_id, found.sex, found.accession) == ("12 34", "male", "A1")
    assert found.study_date == date(2024, 2, 29)


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        ("143005.25", time(14, 30, 5)),
        ("0930", time(9, 30)),
        ("09:30:15", time(9, 30, 15)),
        ("235960", time(23, 59, 59)),
        *((unknown, None) for unknown in ("", "14", "000000", "256100", "noon")),
    ],
)
def test_the_time_of_the_study_is_read(stated, expected):
    others = dict.fromkeys(("AcquisitionTime", "SeriesTime", "ContentTime"), "")
    assert header(StudyTime=stated, **others).study_time == expected


@pytest.mark.parametrize(("acquired", "expected"), [("20240229", time(8)), ("20240301", None)])
def test_another_events_time_stands_in_only_on_the_same_day(acquired, expected):
    study = {"StudyDate": "20240229", "StudyTime": ""}
    assert header(**study, AcquisitionDate=acquired, AcquisitionTime="0800").study_time == expected


def test_a_coded_view_stands_in_for_a_missing_view_position():
    code = Dataset()
    code.CodeMeaning = "left lateral"
    assert header(ViewPosition="", ViewCodeSequence=[code]).view == "LEFT LATERAL"
