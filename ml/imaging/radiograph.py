from dataclasses import dataclass, field
from datetime import date, time

import numpy as np
from numpy.typing import NDArray

Grey = NDArray[np.uint8]


@dataclass(frozen=True)
class Header:
    """What a DICOM file says of its patient and study. Other formats say nothing."""

    patient_id: str = ""
    issuer: str = ""
    name: str = ""
    """As DICOM writes it: `Family^Given`, with other scripts after `=`."""
    birth_date: date | None = None
    sex: str = ""
    age: int | None = None
    """In whole years, on the day of the study."""
    study_uid: str = ""
    study_date: date | None = None
    study_time: time | None = None
    accession: str = ""
    modality: str = ""
    body_part: str = ""
    view: str = ""
    raw: bool = False
    """The detector's values, before the maker's processing made them a picture."""


class Refusal(Exception):
    """This image will not be assessed. The message says why, and holds no patient data."""

    header: Header | None = None
    """Set if the header could be read, so that the file can still be filed with its study."""


@dataclass(frozen=True)
class Radiograph:
    """A film as its file says to show it."""

    pixels: Grey
    window: str
    """How stored values became greys, in words."""
    header: Header = field(default_factory=Header)
