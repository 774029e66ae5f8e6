"""What a DICOM header can say against a film. An empty or unfamiliar tag says nothing."""

import re

from ml.imaging.radiograph import Header

# OT and SC are secondary captures, which may show anything.
MODALITIES = {"CR", "DX", "RG", "DR", "OT", "SC", ""}
OTHER_BODY_PARTS = {
    *("ABDOMEN", "ANKLE", "ARM", "BREAST", "CSPINE", "ELBOW", "EXTREMITY", "FOOT", "HAND", "HEAD"),
    *("HIP", "JAW", "KNEE", "LEG", "LSPINE", "NECK", "PELVIS", "SHOULDER", "SKULL", "WRIST"),
}
SIDE_VIEW = re.compile(r"\b([LR]L[DO]?|[LR][AP]O|LAT|LATERAL|OBLIQUE|DECUBITUS)\b")


def objection_to(header: Header) -> str:
    if header.modality not in MODALITIES:
        return "Its DICOM modality says that this is not a radiograph."
    if header.body_part in OTHER_BODY_PARTS:
        return f"Its DICOM header gives the body part as {header.body_part.lower()}, not chest."
    if SIDE_VIEW.search(header.view):
        return "This is a lateral, decubitus or oblique view; only PA and AP are assessed."
    if header.raw:
        return "This is the detector's raw image (FOR PROCESSING), not the one for presentation."
    return ""
