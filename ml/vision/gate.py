"""Keep from the classifier whatever is not an upright frontal chest radiograph."""

import numpy as np
from numpy.typing import NDArray

from ml.imaging.radiograph import Radiograph, Refusal
from ml.vision.backbone import FeatureMap
from ml.vision.heads import Heads

# Secondary capture (OT, SC) and an empty tag say nothing, so the pixels decide.
MODALITIES = {"CR", "DX", "RG", "OT", "SC", ""}
OTHER_BODY_PARTS = {
    *("ABDOMEN", "ANKLE", "ARM", "BREAST", "CSPINE", "ELBOW", "EXTREMITY", "FOOT", "HAND", "HEAD"),
    *("HIP", "JAW", "KNEE", "LEG", "LSPINE", "NECK", "PELVIS", "SHOULDER", "SKULL", "WRIST"),
}
SIDE_VIEWS = {"LL", "RL", "LAT", "LATERAL", "LLD", "RLD", "LLO", "RLO"}
MIN_GREYS = 8


def check_film(film: Radiograph) -> None:
    """The checks that need no network: tags, and blanks."""
    if film.modality not in MODALITIES:
        raise Refusal("Its DICOM modality says that this is not a radiograph.")
    if film.body_part in OTHER_BODY_PARTS:
        raise Refusal(
            f"Its DICOM header gives the body part as {film.body_part.lower()}, not chest."
        )
    if film.view in SIDE_VIEWS:
        raise Refusal("This is a lateral, decubitus or oblique view; only PA and AP are assessed.")
    darkest, lightest = np.percentile(film.pixels[::8, ::8], [1, 99])
    if lightest - darkest < MIN_GREYS:
        raise Refusal("The image is blank.")


def check_features(features: FeatureMap, heads: Heads) -> None:
    """Each row of the gate tells frontal chests from one family of other images."""
    if (heads.gate_weight @ layout(features) + heads.gate_bias).max() > 0:
        raise Refusal(
            "This does not look like an upright frontal chest radiograph. It may be another view "
            "or body part, inverted, turned, or not a radiograph."
        )


def layout(features: FeatureMap) -> NDArray[np.float32]:
    """What lies at the top, bottom, sides and centre of the film, as one vector."""
    third = features.shape[1] // 3
    regions = (
        features[:, :third],
        features[:, -third:],
        features[:, :, :third],
        features[:, :, -third:],
        features[:, third:-third, third:-third],
    )
    return np.concatenate([region.mean(axis=(1, 2)) for region in regions])
