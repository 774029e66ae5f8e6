"""DICOM's grey-scale pipeline (PS3.3 C.11): modality LUT, then VOI, then polarity."""

import warnings
from io import BytesIO

import numpy as np
import pydicom
from numpy.typing import NDArray
from PIL import Image
from pydicom import Dataset
from pydicom.pixels.processing import (
    apply_color_lut,
    apply_modality_lut,
    apply_voi,
    apply_windowing,
)
from pydicom.uid import ExplicitVRLittleEndian, ImplicitVRLittleEndian

from ml.imaging.radiograph import Grey, Radiograph, Refusal, check_size, to_grey

# pydicom's warnings quote header values, and those may name the patient.
warnings.filterwarnings("ignore", module="pydicom")


def has_dicom_prefix(data: bytes) -> bool:
    return data[128:132] == b"DICM"


def starts_with_dicom_element(data: bytes) -> bool:
    """Without a preamble, a file opens with an element of group 0002 or 0008."""
    return data[:2] in (b"\x02\x00", b"\x08\x00")


def read_dicom(data: bytes) -> Radiograph:
    dataset = pydicom.dcmread(BytesIO(data), force=True)
    if "PixelData" not in dataset:
        raise Refusal("This DICOM file holds no image. It may be a report, a PDF or cut short.")
    if int(dataset.get("NumberOfFrames") or 1) > 1:
        raise Refusal("This DICOM file holds several frames; a radiograph has one.")
    if dataset.BitsAllocated > 16:
        raise Refusal("This DICOM image has more than 16 bits a pixel; a radiograph does not.")
    check_size(dataset.Columns, dataset.Rows)
    if "TransferSyntaxUID" not in dataset.file_meta:
        implicit, _ = dataset.original_encoding
        syntax = ImplicitVRLittleEndian if implicit else ExplicitVRLittleEndian
        dataset.file_meta.TransferSyntaxUID = syntax

    monochrome = dataset.PhotometricInterpretation.startswith("MONOCHROME")
    pixels, window = _monochrome(dataset) if monochrome else (_colour(dataset), "as stored")
    modality, body_part, view = (
        str(dataset.get(keyword) or "").upper()
        for keyword in ("Modality", "BodyPartExamined", "ViewPosition")
    )
    return Radiograph(pixels, window, modality, body_part, view)


def _monochrome(dataset: Dataset) -> tuple[Grey, str]:
    stored = dataset.pixel_array
    # Transform each stored level once, rather than each of millions of pixels.
    levels = np.arange(int(stored.min()), int(stored.max()) + 1)
    greys, window = _windowed(apply_modality_lut(levels, dataset), dataset)
    if (
        dataset.PhotometricInterpretation == "MONOCHROME1"
        or dataset.get("PresentationLUTShape") == "INVERSE"
    ):
        greys = 255 - greys
    table = np.zeros(2**16, np.uint8)
    table[levels] = greys  # negative levels count from the end, here and on the next line
    return table[stored], window


def _windowed(values: NDArray[np.number], dataset: Dataset) -> tuple[Grey, str]:
    if dataset.get("VOILUTSequence"):
        shown = apply_voi(np.rint(values).astype(np.int64), dataset)
        white = 2 ** dataset.VOILUTSequence[0].LUTDescriptor[2] - 1
        return to_grey(shown, 0, white), "first VOI LUT"
    if dataset.get("WindowCenter") is not None and dataset.get("WindowWidth"):
        # pydicom takes its output range from the data set, upside down under a negative rescale
        # slope. This stand-in asks for 0..255.
        window = Dataset()
        window.PhotometricInterpretation = "MONOCHROME2"
        window.BitsStored, window.PixelRepresentation = 8, 0
        window.WindowCenter, window.WindowWidth = dataset.WindowCenter, dataset.WindowWidth
        window.VOILUTFunction = dataset.get("VOILUTFunction") or "LINEAR"
        return to_grey(apply_windowing(values, window), 0, 255), "first window"
    return to_grey(values, float(values.min()), float(values.max())), "full range"


def _colour(dataset: Dataset) -> Grey:
    rgb = dataset.pixel_array
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        rgb = apply_color_lut(rgb, dataset)
    if rgb.dtype != np.uint8:
        rgb = to_grey(rgb, 0, float(rgb.max()))
    return np.asarray(Image.fromarray(rgb).convert("L"))
