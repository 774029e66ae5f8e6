"""One picture, in every way that a file may hold it."""

from io import BytesIO

import imagecodecs
import numpy as np
import pydicom
import tifffile
from PIL import Image
from pydicom import Dataset, uid
from pydicom.encaps import encapsulate

from tests.films import dataset, dicom, encoded, picture, raster

GREY = picture()
DEEP = GREY.astype(np.uint16) * 16
WINDOW = {"WindowCenter": 2040, "WindowWidth": 4080}
SHALLOW_WINDOW = {"WindowCenter": 128, "WindowWidth": 256}


def lut(values, bits):
    item = Dataset()
    item.add_new("LUTDescriptor", "US", [len(values), 0, bits])
    item.add_new("LUTData", "OW", np.asarray(values, "<u2").tobytes())
    return [item]


def compressed(syntax, stored=DEEP, centre=2040, **options):
    found = dataset(stored, 12, WindowCenter=centre, WindowWidth=4080)
    found.compress(syntax, **options)
    return encoded(found)


def wrapped(syntax, codestream, deep=True):
    """For what pydicom cannot write. imagecodecs shares no JPEG lossless or HTJ2K code with it."""
    found = dataset(DEEP, 12, **WINDOW) if deep else dataset(**SHALLOW_WINDOW)
    found.file_meta.TransferSyntaxUID = syntax
    found.PixelData = encapsulate([bytes(codestream)])
    found["PixelData"].VR, found["PixelData"].is_undefined_length = "OB", True
    return encoded(found)


def rewritten(syntax, stored=DEEP, **options):
    found = dataset(stored, 12, **WINDOW)
    found.file_meta.TransferSyntaxUID = syntax
    if not syntax.is_little_endian:
        found.PixelData = stored.byteswap().tobytes()
    file = BytesIO()
    pydicom.dcmwrite(file, found, **options)
    return file.getvalue()


def bare(implicit):
    found = dataset(**SHALLOW_WINDOW)
    found.preamble = None
    del found.file_meta
    file = BytesIO()
    pydicom.dcmwrite(file, found, implicit_vr=implicit, little_endian=True)
    return file.getvalue()


def of_class(sop_class, modality):
    found = dataset(DEEP, 12, SOPClassUID=sop_class, Modality=modality, **WINDOW)
    found.file_meta.MediaStorageSOPClassUID = sop_class
    return encoded(found)


def with_overlay_bits():
    found = dataset(DEEP, 12, **WINDOW)
    found.PixelData = (DEEP | np.where(GREY % 2, 0x8000, 0).astype(np.uint16)).tobytes()
    return encoded(found)


def palette():
    found = dataset(255 - GREY, 8, "PALETTE COLOR")
    for colour in ("Red", "Green", "Blue"):
        found.add_new(f"{colour}PaletteColorLookupTableDescriptor", "US", [256, 0, 8])
        found.add_new(f"{colour}PaletteColorLookupTableData", "OW", bytes(range(255, -1, -1)))
    return encoded(found)


def with_exif(orientation, stored, kind="PNG", **options):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return raster(stored, kind, exif=exif, **options)


def tiff(*pages):
    file = BytesIO()
    with tifffile.TiffWriter(file) as writer:
        for pixels, options in pages:
            writer.write(pixels, **options)
    return file.getvalue()


EXACT = {
    "12 bits in 16": lambda: dicom(DEEP, 12, **WINDOW),
    "overlay in the unused bits": with_overlay_bits,
    "monochrome1": lambda: dicom(4080 - DEEP, 12, "MONOCHROME1", **WINDOW),
    "monochrome1 and inverse": lambda: dicom(
        4080 - DEEP, 12, "MONOCHROME1", PresentationLUTShape="INVERSE", **WINDOW
    ),
    "signed": lambda: dicom(DEEP.astype(np.int16) - 2040, WindowCenter=0, WindowWidth=4080),
    "negative slope": lambda: dicom(4080 - DEEP, RescaleSlope=-1, RescaleIntercept=4080, **WINDOW),
    "modality lut": lambda: dicom(
        255 - GREY, ModalityLUTSequence=lut(np.arange(255, -1, -1) * 16, 16), **WINDOW
    ),
    "voi lut": lambda: dicom(255 - GREY, VOILUTSequence=lut(np.arange(255, -1, -1) * 257, 16)),
    "several windows": lambda: dicom(DEEP, WindowCenter=[2040, 10], WindowWidth=[4080, 20]),
    "no preamble or meta, implicit": lambda: bare(True),
    "no preamble or meta, explicit": lambda: bare(False),
    "dx": lambda: of_class(uid.DigitalXRayImageStorageForPresentation, "DX"),
    "secondary capture": lambda: of_class(uid.SecondaryCaptureImageStorage, "OT"),
    "implicit vr": lambda: rewritten(uid.ImplicitVRLittleEndian),
    "big endian": lambda: rewritten(
        uid.ExplicitVRBigEndian, implicit_vr=False, little_endian=False, force_encoding=True
    ),
    "deflated": lambda: rewritten(uid.DeflatedExplicitVRLittleEndian),
    "rle": lambda: compressed(uid.RLELossless),
    "jpeg-ls": lambda: compressed(uid.JPEGLSLossless),
    "jpeg-ls near-lossless": lambda: compressed(uid.JPEGLSNearLossless, jls_error=2),
    "jpeg 2000": lambda: compressed(uid.JPEG2000Lossless),
    "signed jpeg 2000": lambda: compressed(uid.JPEG2000Lossless, DEEP.astype("i2") - 2040, 0),
    "jpeg lossless": lambda: wrapped(
        uid.JPEGLosslessSV1, imagecodecs.jpeg8_encode(DEEP, lossless=True, bitspersample=12)
    ),
    "htj2k": lambda: wrapped(uid.HTJ2KLossless, imagecodecs.htj2k_encode(DEEP, reversible=True)),
    "rgb dicom": lambda: dicom(np.dstack([GREY] * 3), 8, "RGB"),
    "palette dicom": palette,
    "exif turned": lambda: with_exif(6, np.rot90(GREY)),
    "exif mirrored": lambda: with_exif(2, np.fliplr(GREY)),
    "tiff turned": lambda: with_exif(8, np.rot90(GREY, -1), "TIFF"),
    "tiff with a thumbnail": lambda: tiff((GREY, {}), (GREY[::8, ::8], {"subfiletype": 1})),
    "tiff with white at zero": lambda: tiff((255 - GREY, {"photometric": "miniswhite"})),
    **{
        f"png {mode}": lambda mode=mode: raster(Image.fromarray(GREY).convert(mode))
        for mode in ("L", "LA", "RGB", "RGBA", "P")
    },
    "webp lossless": lambda: raster(kind="WEBP", lossless=True),
    **{kind: lambda kind=kind: raster(kind=kind) for kind in ("TIFF", "BMP")},
}

# With no window, these are stretched from their darkest value to their lightest.
STRETCHED = {
    "12-bit png": lambda: raster(DEEP),
    "16-bit png": lambda: raster(GREY.astype(np.uint16) * 257),
    "12-bit tiff": lambda: raster(DEEP, "TIFF"),
    "big-endian tiff": lambda: tiff((DEEP.astype(">u2"), {})),
    "16-bit tiff with white at zero": lambda: tiff((4095 - DEEP, {"photometric": "miniswhite"})),
    "floating-point tiff": lambda: raster(GREY / np.float32(255), "TIFF"),
    "dicom with no window": lambda: dicom(DEEP),
    "monochrome1 with no window": lambda: dicom(4095 - DEEP, 12, "MONOCHROME1"),
}

LOSSY = {
    "jpeg": lambda: raster(kind="JPEG", quality=95),
    "cmyk jpeg": lambda: raster(Image.fromarray(GREY).convert("CMYK"), "JPEG", quality=95),
    "turned jpeg": lambda: with_exif(6, np.rot90(GREY), "JPEG", quality=95),
    "webp": lambda: raster(kind="WEBP", quality=95),
    "jpeg baseline dicom": lambda: wrapped(
        uid.JPEGBaseline8Bit, raster(kind="JPEG", quality=95), deep=False
    ),
    "lossy jpeg 2000": lambda: compressed(uid.JPEG2000, j2k_cr=[8]),
}

ENCODINGS = EXACT | STRETCHED | LOSSY
