"""Undo what the choice of films says about their labels."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.special import logit

from ml.vision.nih import PREVALENCE, Film, label_matrix


def sampling_offsets(films: list[Film], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """(films, labels): how much likelier each label is at a film's resolution than in nature.

    A sample is richer in disease than a hospital's films, and its resolution may give a label away.
    With these log odds added to the logits while fitting, the network gains nothing by learning
    either, and its own logits refer to natural prevalence. `weights` is each film's chance of use.
    """
    natural = np.array(list(PREVALENCE.values()))
    truth = label_matrix(films)
    octaves = np.array([round(np.log2(_width(film))) for film in films])
    offsets = np.zeros(truth.shape)
    for octave in np.unique(octaves):
        group = octaves == octave
        share = (weights[group] @ truth[group] + natural) / (weights[group].sum() + 1)
        offsets[group] = logit(share) - logit(natural)
    return offsets


def _width(film: Film) -> int:
    with Image.open(film.path) as image:
        return image.width
