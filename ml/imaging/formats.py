"""Tell a file's format from its first bytes, with no decoder loaded."""

import re

OPENING_BYTES = 132
DICOM_SUFFIXES = {".dcm", ".dicom", ".ima"}
IMAGE_SUFFIXES = DICOM_SUFFIXES | {
    *(".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp"),
    *(".heic", ".avif", ".jp2"),  # not read, but somebody meant them to be
}

# Without a preamble, a DICOM file opens with a short, early element of group 0002 or 0008.
_BARE_DICOM = re.compile(rb"[\x02\x08]\0[\0-\x20]\0([A-Z]{2}|.\0\0\0)", re.DOTALL)
_RASTER = re.compile(rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|RIFF....WEBP|BM....\0{4}", re.DOTALL)


def is_dicom(opening: bytes) -> bool:
    """Ask this first: a DICOM preamble may be a TIFF header, which Pillow reads as all white."""
    return opening[128:132] == b"DICM" or bool(_BARE_DICOM.match(opening))


def is_image(opening: bytes) -> bool:
    return is_dicom(opening) or bool(_RASTER.match(opening))


def is_zip(opening: bytes) -> bool:
    return opening.startswith((b"PK\x03\x04", b"PK\x05\x06")) and not is_dicom(opening)
