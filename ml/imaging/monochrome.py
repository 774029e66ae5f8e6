"""DICOM's grey-scale pipeline (PS3.3 C.11): modality LUT, then VOI, then polarity."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray
from pydicom import Dataset
from pydicom.pixels.processing import apply_modality_lut, apply_voi, apply_windowing

from ml.imaging.borders import Pixels
from ml.imaging.greys import anatomy, full_range, levels_of, to_grey
from ml.imaging.radiograph import Grey
from ml.imaging.stored import Stored, Values, Window

MIN_SPREAD = 32  # greys between the anatomy's 5th and 95th percentile, under a usable window
MAX_CLIPPED = 0.5  # of the anatomy, to pure black or pure white


def grey_scale(stored: Pixels, dataset: Dataset) -> Stored:
    """With the greys that make bone white."""
    levels = levels_of(stored)
    values = _modality_values(levels, dataset)
    greys, window = _windowed(stored, int(levels[0]), values, dataset)
    if (
        dataset.PhotometricInterpretation == "MONOCHROME1"
        or dataset.get("PresentationLUTShape") == "INVERSE"
    ):
        greys = 255 - greys
    return Stored(stored, levels, values, greys, window)


def _windowed(stored: Pixels, least: int, values: Values, dataset: Dataset) -> tuple[Grey, Window]:
    """Each level's grey, by the first of the file's own choices that leaves the anatomy visible."""
    sample = anatomy(stored).astype(np.int64) - least
    transforms = {"VOILUTSequence": _voi_lut, "WindowWidth": _window}
    choices = [transform for keyword, transform in transforms.items() if keyword in dataset]
    for transform in choices:
        with suppress(Exception):  # a malformed one fails in many ways
            greys, window = transform(values, dataset)
            if _visible(greys[sample]):
                return greys, window
    low, high = (round(end - least) for end in full_range(stored))
    used = values[low : high + 1]
    black, white = float(used.min()), float(used.max())
    name = "full range, as the file's own window is unusable" if choices else "full range"
    return to_grey(values, black, white), Window.between(name, black, white)


def _modality_values(levels: NDArray[np.int64], dataset: Dataset) -> Values:
    """A film's values have no unit, so one whose rescale is empty or malformed does without."""
    with suppress(Exception):
        if np.ptp(values := apply_modality_lut(levels, dataset)) > 0:
            return values
    return levels


def _voi_lut(values: Values, dataset: Dataset) -> tuple[Grey, Window]:
    mapped = apply_voi(np.rint(values).astype(np.int64), dataset)
    # Some vendors declare 16 bits and fill 12, or the reverse.
    declared = 2 ** dataset.VOILUTSequence[0].LUTDescriptor[2] - 1
    brightest = float(mapped.max())
    greys = to_grey(mapped, 0, declared if declared / 2 < brightest <= declared else brightest)
    sloping = values[(greys > greys.min()) & (greys < greys.max())]
    return greys, Window.between("first VOI LUT", float(sloping.min()), float(sloping.max()))


def _window(values: Values, dataset: Dataset) -> tuple[Grey, Window]:
    # pydicom takes its output range from the data set, upside down under a negative rescale
    # slope. This stand-in asks for 0..255.
    window = Dataset()
    window.PhotometricInterpretation = "MONOCHROME2"
    window.BitsStored, window.PixelRepresentation = 8, 0
    window.WindowCenter, window.WindowWidth = dataset.WindowCenter, dataset.WindowWidth
    window.VOILUTFunction = dataset.get("VOILUTFunction") or "LINEAR"
    centre, width = (float(np.ravel(all_)[0]) for all_ in (window.WindowCenter, window.WindowWidth))
    return to_grey(apply_windowing(values, window), 0, 255), Window("first window", centre, width)


def _visible(greys: Grey) -> bool:
    darkest, lightest = np.percentile(greys, [5, 95])
    clipped = ((greys == greys.min()) | (greys == greys.max())).mean()
    return bool(lightest - darkest >= MIN_SPREAD and clipped <= MAX_CLIPPED)
