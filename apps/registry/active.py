"""The models that a new assessment uses."""

import logging
from functools import cache, lru_cache

from apps.jobs import Status
from apps.registry.models import Activation, Classifier, Derivation, LinkModel
from ml.graph.prediction import Predict
from ml.graph.snapshot import Snapshot
from ml.linkpred.triples import BadTriples
from ml.vision import GATE
from ml.vision.gate import Gate
from ml.vision.model import VisionModel

log = logging.getLogger(__name__)


@cache
def gate() -> Gate:
    return Gate(GATE.read_bytes())


def vision_model(graph: Snapshot) -> tuple[str, VisionModel]:
    """With its name. Two small queries, unless the activation or the graph has changed."""
    activation = Activation.objects.latest()
    return _loaded(activation, _derivation(activation.classifier_id, graph.version))


def with_zero_shot(classifier: Classifier, graph: Snapshot) -> VisionModel:
    """Any version, at its default thresholds."""
    return VisionModel(classifier.bundle(), _derivation(classifier.pk, graph.version).findings())


def _derivation(classifier: int, graph_version: int) -> Derivation:
    """A worker has usually made it already. If not, it takes less time than waiting would."""
    done = Derivation.objects.filter(classifier=classifier, status=Status.DONE).only("pk")
    if found := done.filter(graph_version__gte=graph_version).order_by("graph_version").first():
        return found
    derivation = Derivation.objects.create(classifier_id=classifier)
    derivation.run_here()
    if derivation.status != Status.DONE:
        raise RuntimeError("the zero-shot findings could not be derived")
    return derivation


@lru_cache(1)
def _loaded(activation: Activation, derivation: Derivation) -> tuple[str, VisionModel]:
    bundle = activation.classifier.bundle()
    return str(activation), VisionModel(bundle, derivation.findings(), activation.points)


def link_model() -> LinkModel | None:
    """Predictions are an extra, so a file that is lost or damaged must stop no assessment."""
    while model := LinkModel.objects.active():
        try:
            weights(model)
        except FileNotFoundError, BadTriples:
            log.exception("%s is withdrawn", model)
            model.withdraw("Its file was lost or damaged.")
        else:
            return model
    return None


weights = lru_cache(1)(LinkModel.load)


@lru_cache(1)
def forecast(model: LinkModel | None, graph: Snapshot) -> Predict:
    """Without a model, nothing is predicted."""
    if model is None:
        return lambda queries: ()
    from ml.ahtm.clinical import Forecast  # SciPy's sparse matrices would slow every start

    return Forecast(weights(model), graph)
