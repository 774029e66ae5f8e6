"""From labelled films to a model folder that can serve."""

import logging
from pathlib import Path

import numpy as np

from ml.vision.backbone import Backbone
from ml.vision.calibration import calibrate
from ml.vision.export import export_backbone
from ml.vision.gate_training import fit_gate
from ml.vision.heads import BACKBONE_FILE, Card, Heads
from ml.vision.nih import load_split
from ml.vision.training import fine_tune

log = logging.getLogger(__name__)

CHECKPOINT_FILE = "checkpoint.safetensors"


def build(data: Path, out: Path, backbone_name: str, minutes: float) -> Heads:
    """Write the backbone to `out`, and return its heads. The test split is never opened."""
    train, valid = load_split(data, "train"), load_split(data, "valid")
    network = fine_tune(
        train, valid, backbone=backbone_name, minutes=minutes, state=out / CHECKPOINT_FILE
    )
    export_backbone(network, out / BACKBONE_FILE)

    # From here on it is the exported backbone, so thresholds fit the very numbers that serve.
    log.info("Calibrating, and fitting the gate")
    backbone = Backbone(out / BACKBONE_FILE)
    weight, bias = (tensor.detach().numpy() for tensor in network.classifier.parameters())
    logits = np.array([backbone(film.pixels()).mean((1, 2)) for film in valid]) @ weight.T + bias
    card = Card(backbone_name, calibrate(logits, valid))
    return Heads(card, weight, bias, logits, *fit_gate(backbone, train, valid))
