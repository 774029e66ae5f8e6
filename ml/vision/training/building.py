"""From labelled films to a classifier that can serve."""

import logging
import shutil
from pathlib import Path

from ml.vision.bundle import Bundle, Reference
from ml.vision.calibration import calibrate
from ml.vision.card import Card
from ml.vision.data.films import DataError, DataSet
from ml.vision.runtime import Runtime
from ml.vision.scoring import score
from ml.vision.training import loop, runs, xrv
from ml.vision.training.export import exported
from ml.vision.training.fine_tuning import fine_tune
from ml.vision.training.network import Network
from ml.vision.training.recipe import Recipe

log = logging.getLogger(__name__)


def build(data: DataSet, recipe: Recipe, out: Path) -> Bundle:
    """Write the classifier to `out`. The test films are never read."""
    network: Network | xrv.XrvNetwork
    if recipe.backbone.startswith(xrv.PREFIX):
        if recipe.start_from or recipe.teachers or loop.started(out):
            raise DataError("TorchXRayVision's weights take no earlier run, and need a new --out")
        data = data.known_enough("valid")
        network = xrv.XrvNetwork(recipe.backbone.removeprefix(xrv.PREFIX), data.labels)
        data, trained_on = data.keeping(network.labels), "TorchXRayVision's data sets"
        data.require_examples("valid")
    else:
        data = data.known_enough("train", "valid")
        network, trained_on = trained(data, recipe, out), runs.sources(out)

    # From here on it is the exported network, so thresholds fit the very numbers that serve.
    log.info("Exporting and calibrating")
    onnx = exported(network, network.side)
    runtime = Runtime(onnx)
    scored = score(runtime, network.side, data.valid)
    calibrations = calibrate(scored.logits, data.valid, scored.resolution, data)
    card = Card(recipe.backbone, trained_on, data.name, tuple(data.labels), calibrations)
    bundle = Bundle(card, onnx, Reference(scored.logits, scored.zone_shares))
    bundle.save(out)
    return bundle


def trained(data: DataSet, recipe: Recipe, out: Path) -> Network:
    """Train in `out`, or go on from where a run of the same recipe stopped."""
    data.require_examples("train", "valid")
    runs.claim(out, recipe, data)
    network = fine_tune(data, recipe, out)
    shutil.rmtree(out / loop.CACHE)  # it holds patients' films, and the folder may be handed on
    return network
