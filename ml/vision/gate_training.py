import numpy as np
from sklearn.linear_model import LogisticRegression

from ml.vision.backbone import Backbone
from ml.vision.gate import layout
from ml.vision.heads import Floats
from ml.vision.impostors import IMPOSTORS, Change, example
from ml.vision.nih import Film

CHESTS = 1500
IMPOSTORS_OF_EACH_KIND = 300
FALSE_REFUSALS = 0.01  # of validation films, after they too have been varied


def fit_gate(backbone: Backbone, train: list[Film], valid: list[Film]) -> tuple[Floats, Floats]:
    """One linear row for each kind of impostor, as weights and biases. Above zero is a refusal."""
    random = np.random.default_rng(0)

    def features(films: list[Film], most: int, change: Change | None = None) -> Floats:
        chosen = (films[at].pixels() for at in random.permutation(len(films))[:most])
        return np.array([layout(backbone(example(pixels, change, random))) for pixels in chosen])

    groups = [features(train, CHESTS)]
    groups += [features(train, IMPOSTORS_OF_EACH_KIND, change) for change in IMPOSTORS]
    inputs = np.concatenate(groups)
    kinds = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    mean, spread = inputs.mean(0), inputs.std(0) + 1e-3
    model = LogisticRegression(C=0.01, max_iter=500).fit((inputs - mean) / spread, kinds)

    weight = (model.coef_[1:] - model.coef_[0]) / spread
    bias = model.intercept_[1:] - model.intercept_[0] - weight @ mean
    doubts = (features(valid, CHESTS) @ weight.T + bias).max(1)
    return weight, bias - np.quantile(doubts, 1 - FALSE_REFUSALS)
