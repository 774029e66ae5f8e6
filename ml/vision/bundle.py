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
class Bundle:
    card: Card
    network: bytes
    reference: Floats
    """(films, labels): the network's logits on the validation films."""

    @classmethod
    def load(cls, folder: Path) -> "Bundle":
        card, reference = (folder / CARD_FILE).read_bytes(), (folder / REFERENCE_FILE).read_bytes()
        return cls(
            CARD.validate_json(card), (folder / NETWORK_FILE).read_bytes(), unpack(reference)
        )

    def save(self, folder: Path) -> None:
        write_whole(folder / NETWORK_FILE, self.network)
        write_whole(folder / REFERENCE_FILE, pack(self.reference))
        write_whole(folder / CARD_FILE, CARD.dump_json(self.card) + b"\n")

    def digest(self) -> str:
        return hashlib.sha256(self.network + CARD.dump_json(self.card)).hexdigest()


def pack(reference: Floats) -> bytes:
    return save({"logits": reference.copy(order="C")})


def unpack(data: bytes) -> Floats:
    return load(data)["logits"]
