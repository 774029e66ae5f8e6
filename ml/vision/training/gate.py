"""Train the gate: frontal chests, in every pose and any hospital's style, against impostors."""

import shutil
from pathlib import Path

import numpy as np
import timm
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from ml.hardware import mixed_precision
from ml.vision.data.films import DataSet
from ml.vision.data.squares import Squares
from ml.vision.gate import INVERTED, OTHER, UPRIGHT, log_odds
from ml.vision.training import loop
from ml.vision.training.augmentation import chance, uniform
from ml.vision.training.backbones import resized
from ml.vision.training.export import exported
from ml.vision.training.fine_tuning import in_batches
from ml.vision.training.impostors import IMPOSTORS
from ml.vision.training.network import standardised
from ml.vision.training.restyling import restyled

BACKBONE = "resnet18.a1_in1k"
SIDE = 64  # so coarse that the anatomy's layout is all there is to go by
STEPS = 700
LEARNING_RATE = 2e-3
CHESTS, EACH_IMPOSTOR = 70, 6  # in a batch
FALSE_REFUSALS = 0.005  # of the validation films


class GateNetwork(nn.Module):
    def __init__(self, *, pretrained: bool) -> None:
        super().__init__()
        self.backbone = timm.create_model(
            BACKBONE, pretrained=pretrained, in_chans=1, features_only=True, out_indices=(3,)
        )
        self.head = nn.Linear(256, OTHER + 2)

    def forward(self, greys: Tensor) -> tuple[Tensor, Tensor]:
        """-> the logits of `gate`'s classes (batch, 9), and of being mirrored (batch,)"""
        (features,) = self.backbone(standardised(greys))
        logits = self.head(features.mean((2, 3))).float()
        return logits[:, :-1], logits[:, -1]


def build_gate(data: DataSet, folder: Path, minutes: float) -> bytes:
    """As ONNX, with its threshold. It learns from frontal chests alone, and needs no labels."""
    torch.manual_seed(0)
    cache = folder / loop.CACHE
    train, valid = (Squares(films, 2 * SIDE, cache) for films in (data.train, data.valid))
    network = GateNetwork(pretrained=not loop.started(folder))

    def score(average: nn.Module) -> float:
        with torch.random.fork_rng():
            torch.manual_seed(0)
            return -float(np.mean([_loss(average, valid).item() for _ in range(10)]))

    schedule = loop.Schedule(minutes, STEPS, LEARNING_RATE)
    loop.train(network, lambda: _loss(network, train), score, schedule, folder)
    with torch.no_grad():
        logits = torch.cat([network(resized(greys, SIDE))[0] for greys in in_batches(valid)])
    threshold = np.quantile(log_odds(logits.cpu().numpy())[:, UPRIGHT], FALSE_REFUSALS)
    shutil.rmtree(cache)
    return exported(network, SIDE, threshold=f"{threshold:.3f}")


def _loss(network: nn.Module, squares: Squares) -> Tensor:
    batch = torch.randint(len(squares), (CHESTS + EACH_IMPOSTOR * len(IMPOSTORS),))
    greys, classes, mirrored = _examples(loop.as_greys(squares[batch.tolist()]))
    with mixed_precision(loop.DEVICE):
        logits, mirror_logits = network(greys)
    mirror = binary_cross_entropy_with_logits(mirror_logits[:CHESTS], mirrored[:CHESTS])
    return cross_entropy(logits, classes, label_smoothing=0.01) + 0.5 * mirror


def _examples(greys: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Impostors are restyled and posed like the chests, so that neither gives a class away."""
    chests, *rest = greys.split([CHESTS] + [EACH_IMPOSTOR] * len(IMPOSTORS))
    greys = torch.cat([chests, *(make(part) for make, part in zip(IMPOSTORS, rest, strict=True))])
    mirrored = chance(greys, 0.3)
    greys = resized(restyled(torch.where(mirrored, greys.flip(3), greys)), SIDE)
    classes = (uniform(greys, 0, OTHER) * chance(greys, 0.4)).long()
    for turns in (1, 2, 3):
        greys = torch.where(classes % INVERTED == turns, greys.rot90(turns, (2, 3)), greys)
    greys = torch.where(classes >= INVERTED, 1 - greys, greys)
    classes[CHESTS:] = OTHER
    return greys, classes.flatten(), mirrored.flatten().float()
