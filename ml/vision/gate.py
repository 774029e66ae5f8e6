"""Keep from the classifier whatever is not an upright frontal chest radiograph."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ml.imaging import poses
from ml.imaging.borders import Frame
from ml.imaging.model_input import Square, model_input, shrink
from ml.imaging.radiograph import Grey, Radiograph, Refusal
from ml.vision.reading import Region
from ml.vision.runtime import Floats, Runtime
from ml.vision.tags import objection_to

# The network's classes: a frontal chest in each of the eight poses, and anything else.
UPRIGHT, INVERTED, OTHER = poses.UPRIGHT, poses.INVERTED, 8
TURNS = ("", "on its side", "upside down", "on its side")
MIRRORED_FROM = 3.0  # log odds
MIN_SPREAD = 8  # greys between the 5th and 95th percentile
MIN_GREYS = 24

NOT_FRONTAL = (
    "This does not look like a frontal chest radiograph. It may be a lateral view, another body "
    "part, a CT slice, or no radiograph at all."
)
MIRRORED = (
    "The heart seems to lie on the patient's right. If the film is mirrored, so are the sides "
    "named here: check its marker."
)


class Objection(Refusal):
    """The gate's judgement, which a clinician may overrule."""


@dataclass(frozen=True)
class Verdict:
    pixels: Grey
    """The whole film, put right."""
    square: Square
    """The classifier's input."""
    region: Region
    objection: str = ""
    cautions: tuple[str, ...] = ()
    pose: int = UPRIGHT
    """The one that it was put right from."""


class _Look(NamedTuple):
    square: Square
    frame: Frame
    odds: Floats
    mirrored: bool


class Gate:
    def __init__(self, network: bytes) -> None:
        self._network = Runtime(network, threads=1)
        self._threshold = float(self._network.metadata["threshold"])

    def judge(self, film: Radiograph, side: int) -> Verdict:
        """`side` is the classifier's. A blank raises `Refusal`, since nobody may have it scored."""
        pixels, came, cautions = film.pixels, UPRIGHT, []
        look = self._look(pixels, side)
        _refuse_blank(look.frame.of(pixels))
        pose = int(look.odds.argmax())
        if pose not in (UPRIGHT, OTHER):
            # It is put right only if the outcome then passes like any other film.
            righted = poses.put_right(pixels, pose)
            if self._passes(second := self._look(righted, side)):
                pixels, look, came = righted, second, pose
                cautions.append(_was_put_right(pose))
        if look.mirrored and self._passes(look):
            cautions.append(MIRRORED)
        objection = objection_to(film.header) or ("" if self._passes(look) else NOT_FRONTAL)
        region = Region(*(np.divide(look.frame, pixels.shape[::-1] * 2)).round(4).tolist())
        return Verdict(pixels, look.square, region, objection, tuple(cautions), came)

    def _look(self, pixels: Grey, side: int) -> _Look:
        square, frame = model_input(pixels, side)
        logits, mirror = self._network(shrink(square, self._network.side))
        return _Look(square, frame, log_odds(logits), bool(mirror > MIRRORED_FROM))

    def _passes(self, look: _Look) -> bool:
        return bool(look.odds[UPRIGHT] >= self._threshold)


def log_odds(logits: Floats) -> Floats:
    """(..., classes): of each class against all the others."""
    others = np.where(np.eye(logits.shape[-1], dtype=bool), -np.inf, logits[..., np.newaxis, :])
    return logits - np.logaddexp.reduce(others, axis=-1)


def _was_put_right(pose: int) -> str:
    faults = filter(None, ("inverted" * (pose >= INVERTED), TURNS[pose % INVERTED]))
    return f"The film came {' and '.join(faults)}. It was put right, and is shown as assessed."


def _refuse_blank(pixels: Grey) -> None:
    step = max(1, min(pixels.shape) // 96)
    counts = np.bincount(pixels[::step, ::step].ravel())
    darkest, lightest = np.searchsorted(counts.cumsum() / counts.sum(), [0.05, 0.95])
    if lightest - darkest < MIN_SPREAD:
        raise Refusal("The image is blank.")
    if np.count_nonzero(counts) < MIN_GREYS:
        raise Refusal("The image has too few shades of grey to be read as a radiograph.")
