"""A training's folder: what was asked of it, what it learned from, and its weights."""

import copy
import hashlib
import json
import logging
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from ml.files import write_whole
from ml.vision.data.films import DataError, DataSet, Film
from ml.vision.training import loop
from ml.vision.training.network import Network
from ml.vision.training.recipe import Recipe

log = logging.getLogger(__name__)

RECIPE_FILE = "recipe.json"
DROP_PATH = 0.2


def claim(out: Path, recipe: Recipe, data: DataSet) -> None:
    """Note the plan in `out`, unless that holds a training of another."""
    earlier = {
        folder: _finished(folder) for folder in (recipe.start_from, *recipe.teachers) if folder
    }
    held_out = set(map(_mark, data.valid + data.test))
    for folder, theirs in earlier.items():
        if leaked := held_out.intersection(theirs["learned"]):
            raise DataError(
                f"{folder} learned from {len(leaked)} of these validation and test films, so "
                "their figures would flatter; move them to the training split"
            )
    names = {folder: _digest((folder / loop.WEIGHTS_FILE).read_bytes()) for folder in earlier}
    # Time and averaging may differ from run to run. Anything else would make another training.
    options = asdict(recipe) | {
        "minutes": 0,
        "keep_start": 0,
        "start_from": recipe.start_from and names[recipe.start_from],
        "teachers": sorted(names[folder] for folder in recipe.teachers),
    }
    films = [list(map(_lesson, split)) for split in (data.train, data.valid)]
    plan = {
        "recipe": options,
        "data": {"labels": data.labels, "digest": _digest(repr((films, data.prevalence)).encode())},
        "sources": sorted({data.name}.union(*(each["sources"] for each in earlier.values()))),
        "learned": sorted(
            set(map(_mark, data.train)).union(*(each["learned"] for each in earlier.values()))
        ),
    }
    before = _plan(out) if loop.started(out) else plan
    if any(before[part] != plan[part] for part in ("recipe", "data")):
        raise DataError(
            f"{out} holds a training with other options, films or labels; choose a new --out"
        )
    if (out / loop.WEIGHTS_FILE).exists():
        log.info("%s is trained already. To go further, give it as --start-from", out)
    write_whole(out / RECIPE_FILE, json.dumps(plan, indent=1).encode())


def sources(folder: Path) -> str:
    """The data sets that it learned from, by way of earlier runs too."""
    return " and ".join(_plan(folder)["sources"])


def teacher(folder: Path, data: DataSet) -> Network:
    plan = _finished(folder)
    if plan["data"]["labels"] != data.labels:
        raise DataError(f"the teacher {folder} was trained on other labels")
    backbone, side = plan["recipe"]["backbone"], plan["recipe"]["side"]
    network = Network(backbone, side, list(data.prevalence.values()), pretrained=False)
    network.load_state_dict(load_file(folder / loop.WEIGHTS_FILE))
    return network.eval().to(loop.DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]


def first_network(recipe: Recipe, data: DataSet, out: Path) -> Network:
    """What the training starts with. A resumed one takes its weights from its checkpoint."""
    earlier, new = recipe.start_from, not loop.started(out)
    prevalence = list(data.prevalence.values())
    drop_path = 0 if recipe.teachers else DROP_PATH  # labels can be learned by heart; teachers not
    network = Network(
        recipe.backbone,
        recipe.side,
        prevalence,
        pretrained=new and not earlier,
        drop_path=drop_path,
    )
    if new and earlier:
        _inherit(network, recipe, data.labels, earlier)
    return network


def average_with_start(network: Network, recipe: Recipe, labels: list[str]) -> None:
    """Weights that began alike average into much of what an ensemble of the two would gain."""
    if recipe.start_from and recipe.keep_start:
        start = copy.deepcopy(network)
        _inherit(start, recipe, labels, recipe.start_from)
        for own, earlier in zip(loop.floats(network), loop.floats(start), strict=True):
            own.lerp_(earlier, recipe.keep_start)


def _inherit(network: Network, recipe: Recipe, labels: list[str], folder: Path) -> None:
    """Take a run's backbone, and its classifiers of the labels that both have."""
    plan = _finished(folder)
    backbone, side = plan["recipe"]["backbone"], plan["recipe"]["side"]
    weights, own, known = load_file(folder / loop.WEIGHTS_FILE), network.state_dict(), plan["data"]
    mismatch = DataError(f"to start from {folder}, give --backbone {backbone} --side {side}")
    if backbone != recipe.backbone:
        raise mismatch
    for name in ("classifier.weight", "classifier.bias"):
        rows = dict(zip(labels, own[name].cpu(), strict=True))
        rows |= dict(zip(known["labels"], weights[name], strict=True))
        weights[name] = torch.stack([rows[label] for label in labels])
    if any(weights[name].shape != tensor.shape for name, tensor in own.items()):
        raise mismatch  # a transformer's positions fit one side only
    network.load_state_dict(weights)


def _finished(folder: Path) -> dict[str, Any]:
    if not all((folder / file).is_file() for file in (RECIPE_FILE, loop.WEIGHTS_FILE)):
        raise DataError(f"{folder} is not the --out of a finished training")
    return _plan(folder)


def _plan(folder: Path) -> dict[str, Any]:
    return json.loads((folder / RECIPE_FILE).read_text())


def _mark(film: Film) -> str:
    """Knows a film again without naming it, as the folder may be handed on."""
    return _digest(f"{film.path.name} {film.path.stat().st_size}".encode(errors="replace"))


def _lesson(film: Film) -> tuple[object, ...]:
    """All that a training takes from it. What few films have is named only if they have it."""
    return _mark(film), sorted(film.labels), *filter(None, (sorted(film.unknown), film.pose))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
