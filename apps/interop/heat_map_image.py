"""A heat map over its film, as a DICOM secondary capture in the source study."""

import uuid
from io import BytesIO
from typing import Any

import numpy as np
from highdicom import PhotometricInterpretationValues, sc
from PIL import Image
from pydicom import config, uid

from apps.assessments.models import Assessment
from apps.registry.notice import NOTICE
from apps.studies.models import Study
from ml.vision.heat_map import overlaid
from ml.vision.reading import Region

SERIES_NUMBER = 900  # after the modality's own


def heat_map_image(assessment: Assessment, study: Study, position: int, film: Image.Image) -> bytes:
    """Built from the study's record and not its header, so no private or nested tag comes along."""
    result: dict[str, Any] = assessment.result or {}
    finding = result["findings"][position]
    pixels = np.asarray(overlaid(film, finding["heat_map"], Region(**result["region"])))
    image = sc.SCImage(
        pixel_array=pixels,
        photometric_interpretation=PhotometricInterpretationValues.RGB,
        bits_allocated=8,
        coordinate_system="PATIENT",
        patient_orientation=("L", "F"),
        study_instance_uid=_uid(study.id, "study"),
        series_instance_uid=_uid(assessment.id, "heat maps"),
        series_number=SERIES_NUMBER,
        sop_instance_uid=_uid(assessment.id, f"heat map {position}"),
        instance_number=position + 1,
        manufacturer="ClinKG",
        patient_birth_date=study.birth_date.strftime("%Y%m%d") if study.birth_date else None,
        patient_sex=study.sex[:1].upper() or None,
        study_date=study.date,
        series_description="ClinKG heat maps, for research use only",
    )
    image.PatientOrientation = []  # highdicom asks for one, but a film may be mirrored
    image.SpecificCharacterSet = "ISO_IR 192"
    # Lettering in the film may name the patient, and nothing here has looked for it.
    image.BurnedInAnnotation, image.PatientIdentityRemoved = "YES", "NO"
    flagged = "flagged" if finding["flagged"] else "not flagged"
    comments = (f"{finding['name']}, {flagged}.", *result["cautions"], NOTICE)
    file = BytesIO()
    # The source's own values, valid or not, are what a PACS matches on; warnings would quote them.
    with config.disable_value_validation():
        image.PatientID, image.PatientName = study.identifier, study.name
        image.IssuerOfPatientID, image.AccessionNumber = study.issuer, study.accession
        image.StudyInstanceUID = study.uid or image.StudyInstanceUID
        image.ImageComments = " ".join(comments)
        image.save_as(file, enforce_file_format=True)
    return file.getvalue()


def _uid(source: uuid.UUID, part: str) -> uid.UID:
    """The same each time, so that a PACS keeps one copy of what it is sent twice."""
    return uid.UID(f"2.25.{uuid.uuid5(source, part).int}")
