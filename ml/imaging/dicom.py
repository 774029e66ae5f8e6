"""A DICOM file's header and pixels, each checked before it is decoded."""

import logging
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
import pydicom
from PIL import Image
from pydicom import Dataset, uid
from pydicom.filereader import read_dataset, read_preamble
from pydicom.pixels.processing import apply_color_lut
from pydicom.pixels.utils import pixel_array

from ml.imaging import limits, monochrome
from ml.imaging.borders import Pixels
from ml.imaging.greys import to_grey
from ml.imaging.header import read_header
from ml.imaging.radiograph import Grey, Header, Refusal
from ml.imaging.stored import Stored

# pydicom's warnings and log quote header values, and those may name the patient.
warnings.filterwarnings("ignore", module="pydicom")
logging.getLogger("pydicom").disabled = True
logging.getLogger("pydicom").propagate = False

# One decoder for each compression, so that a result does not depend on what else is installed.
PLUGINS = {
    **dict.fromkeys((uid.JPEGBaseline8Bit, uid.JPEGExtended12Bit), "pillow"),
    **dict.fromkeys((uid.JPEGLossless, uid.JPEGLosslessSV1), "gdcm"),
    **dict.fromkeys(uid.JPEGLSTransferSyntaxes, "pyjpegls"),
    **dict.fromkeys((uid.JPEG2000Lossless, uid.JPEG2000), "pillow"),  # it can use threads
    **dict.fromkeys((uid.HTJ2KLossless, uid.HTJ2KLosslessRPCL, uid.HTJ2K), "pylibjpeg"),
    uid.RLELossless: "pydicom",
    **dict.fromkeys(uid.UncompressedTransferSyntaxes, ""),
}
DAMAGED = "The DICOM file's pixels could not be decoded: they are damaged or cut short."


def read_dicom(data: bytes) -> tuple[Stored, Header]:
    _check_inflated_size(data)
    dataset = pydicom.dcmread(BytesIO(data), force=True)
    header = read_header(dataset)
    try:
        with _or_damaged():
            stored = _stored(dataset)
            if stored.ndim == 2 and dataset.PhotometricInterpretation.startswith("MONOCHROME"):
                return monochrome.grey_scale(stored, dataset), header
            return Stored.as_shown(_colour(stored, dataset)), header
    except Refusal as refusal:
        refusal.header = header
        raise


@contextmanager
def _or_damaged() -> Iterator[None]:
    try:
        yield
    except Refusal, MemoryError:
        raise
    except Exception:
        raise Refusal(DAMAGED) from None


def _check_inflated_size(data: bytes) -> None:
    """pydicom inflates a deflated data set whole, and a megabyte can hold a gigabyte."""
    file = BytesIO(data)
    read_preamble(file, force=True)
    meta = read_dataset(file, False, True, stop_when=lambda tag, *_: tag.group != 2)
    if meta.get("TransferSyntaxUID") != uid.DeflatedExplicitVRLittleEndian:
        return
    inflater, size = zlib.decompressobj(-zlib.MAX_WBITS), 0
    while chunk := file.read(2**14):
        size += len(inflater.decompress(chunk))
        if size > limits.MAX_BYTES:
            raise Refusal(f"{limits.TOO_LARGE[:-1]} once inflated.")


def _stored(dataset: Dataset) -> Pixels:
    if not dataset.get("PixelData"):
        raise Refusal(_why_no_pixels(dataset))
    if int(dataset.get("NumberOfFrames") or 1) > 1:
        raise Refusal(limits.SEVERAL_FRAMES)
    if dataset.BitsAllocated > 16:
        raise Refusal("This DICOM image has more than 16 bits a pixel; a radiograph does not.")
    limits.check_size(dataset.Columns, dataset.Rows)
    if not dataset.file_meta.get("TransferSyntaxUID"):
        implicit, _ = dataset.original_encoding
        plain = uid.ImplicitVRLittleEndian if implicit else uid.ExplicitVRLittleEndian
        dataset.file_meta.TransferSyntaxUID = plain
    syntax = dataset.file_meta.TransferSyntaxUID
    if syntax not in PLUGINS or (syntax == uid.JPEGExtended12Bit and dataset.BitsStored > 8):
        name = syntax.name if syntax.is_transfer_syntax else "a private transfer syntax"
        raise Refusal(f"This DICOM image is encoded as {name}, which is not supported.")
    stored = pixel_array(dataset, decoding_plugin=PLUGINS[syntax])
    if stored.ndim > 2 + (dataset.SamplesPerPixel > 1):
        raise Refusal(limits.SEVERAL_FRAMES)
    del dataset.PixelData
    return stored


def _why_no_pixels(dataset: Dataset) -> str:
    kind = dataset.get("SOPClassUID") or dataset.file_meta.get("MediaStorageSOPClassUID")
    if "FloatPixelData" in dataset or "DoubleFloatPixelData" in dataset:
        return "This DICOM image has floating-point pixels; a radiograph does not."
    if isinstance(kind, uid.UID) and kind.keyword and "Image" not in kind.name:
        return f"This DICOM file holds no image: it is {kind.name.removesuffix(' Storage')}."
    return "This DICOM file holds no image: its pixels are missing, or it was cut short."


def _colour(stored: Pixels, dataset: Dataset) -> Grey:
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        stored = apply_color_lut(stored, dataset)
    if stored.dtype != np.uint8:
        stored = to_grey(stored, 0, float(stored.max()))
    return np.asarray(Image.fromarray(stored).convert("L"))
