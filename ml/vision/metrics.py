from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import roc_auc_score

RESAMPLES = 300


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f}-{self.high:.3f})"


def auroc(truth: NDArray[np.bool_], scores: NDArray[np.floating], patients: ArrayLike) -> Estimate:
    """AUROC with a 95% interval; the mean over labels if the arrays are (films, labels).

    Patients are resampled, not films, because one patient's films are alike.
    """
    _, patient = np.unique(patients, return_inverse=True)
    random = np.random.default_rng(0)
    # Exponential weights (the Bayesian bootstrap) never leave a rare label without a positive.
    weights = random.exponential(size=(RESAMPLES, patient.max() + 1))[:, patient]
    resampled = [roc_auc_score(truth, scores, sample_weight=weight) for weight in weights]
    low, high = np.quantile(resampled, [0.025, 0.975])
    return Estimate(float(roc_auc_score(truth, scores)), float(low), float(high))
