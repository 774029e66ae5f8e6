"""The patient and the study, from a DICOM data set. A value that makes no sense is left out."""

import re
from datetime import date, time

from pydicom import Dataset
from pydicom.multival import MultiValue

from ml.imaging.radiograph import Header

MAX_LENGTH = 200  # a name in three scripts has up to 194 characters
MAX_AGE = 115
YEARS = range(1901, 2200)  # any other is a placeholder for "unknown"
EVENTS = ("Study", "Acquisition", "Series", "Content")
YEARS_IN = {"D": 1 / 365, "W": 1 / 52, "M": 1 / 12, "Y": 1, "": 1}
SEXES = {"F": "female", "M": "male"}


def read_header(dataset: Dataset) -> Header:
    born = _date(dataset, "PatientBirthDate")
    dates = {event: found for event in EVENTS if (found := _date(dataset, f"{event}Date"))}
    taken = next(iter(dates.values()), None)
    times = (_time(dataset, f"{event}Time") for event in dates if dates[event] == taken)
    return Header(
        patient_id=_text(dataset, "PatientID"),
        issuer=_text(dataset, "IssuerOfPatientID"),
        name=_text(dataset, "PatientName"),
        birth_date=born,
        sex=SEXES.get(_text(dataset, "PatientSex")[:1].upper(), ""),
        age=_age(_text(dataset, "PatientAge"), born, taken),
        study_uid=_text(dataset, "StudyInstanceUID"),
        study_date=taken,
        study_time=next(filter(None, times), None),
        accession=_text(dataset, "AccessionNumber"),
        modality=_text(dataset, "Modality").upper(),
        body_part=_text(dataset, "BodyPartExamined").upper(),
        view=_view(dataset).upper(),
        raw=_text(dataset, "PresentationIntentType").upper() == "FOR PROCESSING",
    )


def _text(dataset: Dataset, keyword: str) -> str:
    """pydicom decodes it by the Specific Character Set."""
    value = dataset.get(keyword) or ""
    text = "\\".join(map(str, value)) if isinstance(value, MultiValue) else str(value)
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).strip()[:MAX_LENGTH]


def _date(dataset: Dataset, keyword: str) -> date | None:
    """Older equipment writes 1990.01.31."""
    try:
        found = date.fromisoformat(_text(dataset, keyword).replace(".", "-"))
    except ValueError:
        return None
    return found if found.year in YEARS else None


def _time(dataset: Dataset, keyword: str) -> time | None:
    """An hour alone is too coarse to order studies by, and midnight is an anonymiser's blank."""
    match = re.fullmatch(r"(\d\d):?(\d\d):?(\d\d)?(?:\.\d*)?", _text(dataset, keyword))
    if not match:
        return None
    hour, minute, second = map(int, match.groups("0"))
    if hour > 23 or minute > 59 or second > 60 or hour == minute == second == 0:
        return None
    return time(hour, minute, min(second, 59))  # DICOM allows a leap second


def _age(stated: str, born: date | None, taken: date | None) -> int | None:
    """The stated age first, as anonymisers keep it and move dates. Zero years is their blank."""
    match = re.fullmatch(r"(\d{1,3}) ?([DWMY]?)", stated.upper())
    if match and (int(match[1]) or match[2] in ("D", "W", "M")):
        years = int(int(match[1]) * YEARS_IN[match[2]] + 1e-9)
    elif born and taken:
        years = taken.year - born.year - ((taken.month, taken.day) < (born.month, born.day))
    else:
        return None
    return years if 0 <= years <= MAX_AGE else None


def _view(dataset: Dataset) -> str:
    coded = dataset.get("ViewCodeSequence")
    return _text(dataset, "ViewPosition") or (_text(coded[0], "CodeMeaning") if coded else "")
