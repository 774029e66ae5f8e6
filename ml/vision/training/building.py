"""From labelled films to a classifier that can serve."""

import json
import logging
import shutil
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import torch
from safetensors.torch import load_file

from ml.files import write_whole
from ml.vision.bundle import Bundle
from ml.vision.calibration import calibrate
from ml.vision.card import Card
from ml.vision.data.films import DataError, DataSet
from ml.vision.runtime import Runtime
from ml.vision.scoring import score
from ml.vision.training import loop, xrv
from ml.vision.training.export import exported
from ml.vision.training.fine_tuning import fine_tune
from ml.vision.training.network import Network
from ml.vision.training.recipe import Recipe

log = logging.getLogger(__name__)

RECIPE_FILE = "recipe.json"


def build(data: DataSet, recipe: Recipe, out: Path, teachers: Sequence[Path] = ()) -> Bundle:
    """Write the classifier to `out`. The test films are never opened."""
    network: Network | xrv.XrvNetwork
    if recipe.backbone.startswith(xrv.PREFIX):
        network = xrv.XrvNetwork(recipe.backbone.removeprefix(xrv.PREFIX), data.labels)
        data, trained_on = data.keeping(network.labels), "TorchXRayVision's data sets"
        data.require_examples("valid")
    else:
        network, trained_on = trained(data, recipe, out, teachers), data.name

    # From here on it is the exported network, so thresholds fit the very numbers that serve.
    log.info("Exporting and calibrating")
    onnx = exported(network, network.side)
    runtime = Runtime(onnx)
    scored = score(runtime, network.side, data.valid)
    calibrations = calibrate(scored.logits, data.valid, scored.resolution, data)
    card = Card(recipe.backbone, trained_on, data.name, tuple(data.labels), calibrations)
    bundle = Bundle(card, onnx, scored.logits)
    bundle.save(out)
    return bundle


def trained(data: DataSet, recipe: Recipe, out: Path, teachers: Sequence[Path] = ()) -> Network:
    """Train in `out`, or go on from where a run of the same recipe stopped."""
    data.require_examples("train", "valid")
    # The time may differ from run to run. Anything else would make another model.
    plan = {"recipe": asdict(replace(recipe, minutes=0)), "data": _summary(data)}
    if loop.started(out) and _plan(out) != plan:
        raise DataError(f"{out} holds a training with other options or films; choose a new --out")
    loaded = [_teacher(folder, data) for folder in teachers]
    write_whole(out / RECIPE_FILE, json.dumps(plan, indent=1).encode())
    network = fine_tune(data, recipe, out, out / loop.CACHE, loaded)
    shutil.rmtree(out / loop.CACHE)  # it holds patients' films, and the folder may be handed on
    return network


def _teacher(folder: Path, data: DataSet) -> Network:
    plan = _plan(folder)
    if plan["data"]["labels"] != data.labels:
        raise DataError(f"the teacher {folder} was trained on other labels")
    recipe, prevalence = Recipe(**plan["recipe"]), list(data.prevalence.values())
    network = Network(recipe.backbone, recipe.side, prevalence, pretrained=False)
    network.load_state_dict(load_file(folder / loop.WEIGHTS_FILE))
    return network.eval().to(loop.DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]


def _plan(folder: Path) -> dict[str, dict]:  # type: ignore[type-arg]
    return json.loads((folder / RECIPE_FILE).read_text())


def _summary(data: DataSet) -> dict[str, object]:
    return {"labels": data.labels, "train": len(data.train), "valid": len(data.valid)}
