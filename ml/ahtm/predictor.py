"""Both stages, and the graph that they read."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ml.ahtm.confidence import Calibration
from ml.ahtm.evidence import Case, Evidence
from ml.ahtm.first_stage import FirstStage, Inputs
from ml.linkpred.index import GraphIndex
from ml.linkpred.triples import Floats, Ints

SecondStage = Callable[[Inputs], Floats]
"""-> (batch, candidates)"""


@dataclass(frozen=True)
class Predictor:
    evidence: Evidence
    first: FirstStage
    second: SecondStage
    calibration: Calibration = field(default_factory=Calibration)
    barred: GraphIndex | None = None

    def scores(self, heads: Ints, relations: Ints) -> Floats:
        """(batch, entities); minus infinity for a tail that is out of range, known or barred."""
        return self.consider(heads, relations)[0]

    def consider(self, heads: Ints, relations: Ints) -> tuple[Floats, Case]:
        logits, case = self.first.shortlist(self.evidence, heads, relations, self.barred)
        reranked = np.where(case.present, self.rerank(case), -np.inf)
        np.put_along_axis(logits, case.candidates, reranked, 1)
        return logits, case

    def rerank(self, case: Case) -> Floats:
        return self.second(self.first.inputs(case))
