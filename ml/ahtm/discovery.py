"""Search the whole graph for triples that it may lack."""

import random

from ml.ahtm.clinical import Forecast
from ml.ahtm.model import Model
from ml.graph.prediction import Prediction
from ml.graph.snapshot import Snapshot
from ml.linkpred.pacing import Clock
from ml.reasoning.applications import about

MOST = 1000
AT_ONCE = 10  # diseases


def discover(model: Model, graph: Snapshot, clock: Clock) -> list[Prediction]:
    """The surest. If time is short, each version of the graph has other diseases searched."""
    forecast, diseases = Forecast(model, graph), graph.diagnoses()
    random.Random(graph.version).shuffle(diseases)
    starts = range(0, len(diseases), AT_ONCE)
    found: list[Prediction] = []
    for start, _ in zip(starts, clock.phase(1, len(starts)), strict=False):
        found += forecast(
            [q for disease in diseases[start : start + AT_ONCE] for q in about(disease)]
        )
    new = (link for link in found if link.key not in graph.retired)
    return sorted(new, key=lambda link: -link.confidence)[:MOST]
