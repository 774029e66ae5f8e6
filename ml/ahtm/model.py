"""All that a training leaves."""

from dataclasses import dataclass, replace

from ml.ahtm.confidence import Calibration
from ml.ahtm.evidence import Evidence
from ml.ahtm.first_stage import FirstStage
from ml.ahtm.predictor import Predictor
from ml.ahtm.runtime import second_stage
from ml.linkpred.index import GraphIndex
from ml.linkpred.triples import Floats, Ints, TripleSet, Vocabulary

NEAR = 0.1


@dataclass(frozen=True)
class Model:
    vocabulary: Vocabulary
    triples: Ints
    """Those that it was trained on."""
    barred: Ints
    first: FirstStage
    second: dict[str, Floats]
    """The second stage's weights."""
    calibration: Calibration

    def is_near(self, data: TripleSet) -> bool:
        """Whether so few triples differ from its own that a warm start will do."""
        own = {self.vocabulary.decode(*triple) for triple in self.triples.tolist()}
        others = {data.vocabulary.decode(*triple) for triple in data.train.tolist()}
        return len(own ^ others) <= NEAR * len(own)

    def predictor(
        self, evidence: Evidence | None = None, barred: GraphIndex | None = None
    ) -> Predictor:
        """On its own triples, or on a later graph, which may have entities that it never saw."""
        if evidence is None:
            evidence = Evidence(GraphIndex(self.vocabulary, self.triples))
            barred = GraphIndex(self.vocabulary, self.barred)
        vectors = self.first.vectors.carried(self.vocabulary, evidence.index)
        first = replace(self.first, vectors=vectors)
        return Predictor(evidence, first, second_stage(self.second), self.calibration, barred)
