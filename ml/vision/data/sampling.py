"""Undo what the choice of films says about their labels."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit


def resolutions(widths: NDArray[np.uint32]) -> NDArray[np.int64]:
    """Group films by octave of width. From 256 px on, the network sees no difference."""
    return np.log2(widths.clip(max=256)).round().astype(np.int64)


def sampling_offsets(
    truth: NDArray[np.bool_],
    resolution: NDArray[np.int64],
    weights: NDArray[np.float64],
    prevalence: dict[str, float],
    known: NDArray[np.bool_],
) -> NDArray[np.float64]:
    """(films, labels): how much likelier each label is at a film's resolution than in nature.

    A sample is richer in disease than a hospital's films, and its resolution may give a label away.
    With these log odds added to the logits while fitting, the network gains nothing by learning
    either, and its own logits refer to natural prevalence. `weights` is each film's chance of use.
    A film counts only towards the labels that are `known` for it.
    """
    natural = np.array(list(prevalence.values()))
    offsets = np.zeros(truth.shape)
    for octave in np.unique(resolution):
        group = resolution == octave
        share = (weights[group] @ truth[group] + natural) / (weights[group] @ known[group] + 1)
        offsets[group] = logit(share) - logit(natural)
    return offsets
