"""A classifier as it is kept and handed about: three files, none of them a pickle."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter
from safetensors.numpy import load, save

from ml.files import write_whole
from ml.vision.card import Card
from ml.vision.runtime import Floats

NETWORK_FILE = "network.onnx"
REFERENCE_FILE = "reference.safetensors"
CARD_FILE = "card.json"

CARD = TypeAdapter(Card)


@dataclass(frozen=True)
class Reference:
    """What a network said of some films. In a bundle, they are the validation films."""

    logits: Floats
    """(films, labels)"""
    zone_shares: Floats
    """(films, labels, zones)"""

    def pack(self) -> bytes:
        halved = self.zone_shares.astype("f2", order="C")
        return save({"logits": self.logits.copy(order="C"), "zone_shares": halved})

    @classmethod
    def unpack(cls, data: bytes) -> Reference:
        tensors = load(data)
        return cls(tensors["logits"], tensors["zone_shares"].astype("f4"))


@dataclass(frozen=True)
class Bundle:
    card: Card
    network: bytes
    reference: Reference

    @classmethod
    def load(cls, folder: Path) -> Bundle:
        return cls(
            CARD.validate_json((folder / CARD_FILE).read_bytes()),
            (folder / NETWORK_FILE).read_bytes(),
            Reference.unpack((folder / REFERENCE_FILE).read_bytes()),
        )

    def save(self, folder: Path) -> None:
        write_whole(folder / NETWORK_FILE, self.network)
        write_whole(folder / REFERENCE_FILE, self.reference.pack())
        write_whole(folder / CARD_FILE, CARD.dump_json(self.card) + b"\n")

    def digest(self) -> str:
        return hashlib.sha256(self.network + CARD.dump_json(self.card)).hexdigest()
