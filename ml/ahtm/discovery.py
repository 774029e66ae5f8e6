"""Search the whole graph for triples that it may lack."""

import random

from ml.ahtm.clinical import Forecast
from ml.ahtm.model import Model
from ml.graph.prediction import Prediction
from ml.graph.snapshot import Snapshot
from ml.linkpred.pacing import Clock
from ml.reasoning.applications import about
from ml.reasoning.hypotheses import stands

MOST = 1000
AT_ONCE = 10  # diseases


def discover(
    model: Model, graph: Snapshot, clock: Clock, earlier: list[Prediction]
) -> list[Prediction]:
    """The surest. Diseases that there is no time for, at random, keep their `earlier` links."""
    forecast, diseases = Forecast(model, graph), graph.diagnoses()
    random.Random(graph.version).shuffle(diseases)
    starts = range(0, len(diseases), AT_ONCE)
    found: list[Prediction] = []
    left = {disease.id for disease in diseases}
    for start, _ in zip(starts, clock.phase(1, len(starts)), strict=False):
        some = diseases[start : start + AT_ONCE]
        found += forecast([query for disease in some for query in about(disease)])
        left -= {disease.id for disease in some}
    found += (link for link in earlier if link.head in left and stands(link, graph))
    return sorted(found, key=lambda link: -link.confidence)[:MOST]
