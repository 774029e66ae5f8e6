"""Everything in a vision model but its backbone: small arrays, and the card that describes them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter
from safetensors.numpy import load_file, save

from ml.files import write_whole

Floats = NDArray[np.float32]

BACKBONE_FILE = "backbone.onnx"
ARRAYS_FILE = "heads.safetensors"
CARD_FILE = "card.json"


@dataclass(frozen=True)
class Trained:
    """A labelled finding's calibration and operating point, all from the validation films."""

    label: str
    slope: float
    intercept: float
    threshold: float
    sensitivity: float
    specificity: float
    auroc: float
    beats_chance: bool


@dataclass(frozen=True)
class ZeroShot:
    entity_id: str
    name: str
    mix: dict[str, float]
    """The share of each trained label in this finding's predicted weights."""


@dataclass(frozen=True)
class Card:
    backbone: str
    trained: tuple[Trained, ...]
    zero_shot: tuple[ZeroShot, ...] = ()
    format: Literal[1] = 1

    @classmethod
    def load(cls, folder: Path) -> "Card":
        return TypeAdapter(cls).validate_json((folder / CARD_FILE).read_bytes())


@dataclass(frozen=True)
class Heads:
    card: Card
    weight: Floats
    """(findings, channels): W_F, the trained findings first."""
    bias: Floats
    reference: Floats
    """(films, findings): the logits of the reference films, for percentiles."""
    gate_weight: Floats
    gate_bias: Floats

    def save(self, folder: Path) -> None:
        arrays = {name: value for name, value in vars(self).items() if name != "card"}
        contiguous = {name: np.ascontiguousarray(a, np.float32) for name, a in arrays.items()}
        write_whole(folder / ARRAYS_FILE, save(contiguous))
        write_whole(folder / CARD_FILE, TypeAdapter(Card).dump_json(self.card, indent=1) + b"\n")

    @classmethod
    def load(cls, folder: Path) -> "Heads":
        return cls(Card.load(folder), **load_file(folder / ARRAYS_FILE))
