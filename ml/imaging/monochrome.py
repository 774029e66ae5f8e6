"""DICOM's grey-scale pipeline (PS3.3 C.11): modality LUT, then VOI, then polarity."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray
from pydicom import Dataset
from pydicom.pixels.processing import apply_modality_lut, apply_voi, apply_windowing

from ml.imaging.borders import Pixels
from ml.imaging.greys import anatomy, full_range, levels_of, look_up, to_grey
from ml.imaging.radiograph import Grey

Values = NDArray[np.number]

MIN_SPREAD = 32  # greys between the anatomy's 5th and 95th percentile, under a usable window
MAX_CLIPPED = 0.5  # of the anatomy, to pure black or pure white


def shown(stored: Pixels, dataset: Dataset) -> tuple[Grey, str]:
    """The picture with bone white, and in words how it was windowed."""
    levels = levels_of(stored)
    greys, window = _windowed(stored, levels, dataset)
    if (
        dataset.PhotometricInterpretation == "MONOCHROME1"
        or dataset.get("PresentationLUTShape") == "INVERSE"
    ):
        greys = 255 - greys
    return look_up(stored, levels, greys), window


def _windowed(stored: Pixels, levels: NDArray[np.int64], dataset: Dataset) -> tuple[Grey, str]:
    """Each level's grey, by the first of the file's own choices that leaves the anatomy visible."""
    values, sample = _modality_values(levels, dataset), anatomy(stored) - levels[0]
    choices: list[tuple[bool, Callable[[Values, Dataset], Grey], str]] = [
        ("VOILUTSequence" in dataset, _voi_lut, "first VOI LUT"),
        ("WindowWidth" in dataset, _window, "first window"),
    ]
    for present, transform, name in choices:
        with suppress(Exception):  # a malformed one fails in many ways
            if present and _visible((greys := transform(values, dataset))[sample]):
                return greys, name
    low, high = (round(end - levels[0]) for end in full_range(stored))
    used = values[low : high + 1]
    unusable = any(present for present, _, _ in choices)
    name = "full range, as the file's own window is unusable" if unusable else "full range"
    return to_grey(values, float(used.min()), float(used.max())), name


def _modality_values(levels: NDArray[np.int64], dataset: Dataset) -> Values:
    """A film's values have no unit, so one whose rescale is empty or malformed does without."""
    with suppress(Exception):
        if np.ptp(values := apply_modality_lut(levels, dataset)) > 0:
            return values
    return levels


def _voi_lut(values: Values, dataset: Dataset) -> Grey:
    mapped = apply_voi(np.rint(values).astype(np.int64), dataset)
    # Some vendors declare 16 bits and fill 12, or the reverse.
    declared = 2 ** dataset.VOILUTSequence[0].LUTDescriptor[2] - 1
    brightest = float(mapped.max())
    return to_grey(mapped, 0, declared if declared / 2 < brightest <= declared else brightest)


def _window(values: Values, dataset: Dataset) -> Grey:
    # pydicom takes its output range from the data set, upside down under a negative rescale
    # slope. This stand-in asks for 0..255.
    window = Dataset()
    window.PhotometricInterpretation = "MONOCHROME2"
    window.BitsStored, window.PixelRepresentation = 8, 0
    window.WindowCenter, window.WindowWidth = dataset.WindowCenter, dataset.WindowWidth
    window.VOILUTFunction = dataset.get("VOILUTFunction") or "LINEAR"
    return to_grey(apply_windowing(values, window), 0, 255)


def _visible(greys: Grey) -> bool:
    darkest, lightest = np.percentile(greys, [5, 95])
    clipped = ((greys == greys.min()) | (greys == greys.max())).mean()
    return bool(lightest - darkest >= MIN_SPREAD and clipped <= MAX_CLIPPED)
