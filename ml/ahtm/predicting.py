"""A query's likeliest new links, each with its confidence and its evidence."""

import numpy as np

from ml.ahtm.confidence import log_odds
from ml.ahtm.explanation import Explanation
from ml.ahtm.first_stage import best_of
from ml.ahtm.predictor import Predictor
from ml.graph.prediction import Prediction
from ml.linkpred.triples import Ints


def predict(
    predictor: Predictor, heads: Ints, relations: Ints, top: int, min_confidence: float = 0
) -> list[list[Prediction]]:
    """For each query of a batch, best first. A link's support may be empty."""
    logits, case = predictor.consider(heads, relations)
    places = best_of(np.take_along_axis(logits, case.candidates, 1), top)
    tails = np.take_along_axis(case.candidates, places, 1)
    confidences = predictor.calibration(log_odds(logits, tails))
    shown = np.take_along_axis(case.present, places, 1) & (confidences >= min_confidence)
    found: list[list[Prediction]] = [[] for _ in heads]
    if shown.any():
        explanation = Explanation(predictor, case, places[:, : shown.sum(1).max()])
        for row, place in np.argwhere(shown).tolist():
            triple = predictor.evidence.index.vocabulary.decode(
                heads[row], relations[row], tails[row, place]
            )
            confidence = round(float(confidences[row, place]), 3)
            found[row].append(Prediction(*triple, confidence, explanation.support(row, place)))
    return found
