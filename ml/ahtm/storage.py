"""A trained predictor as one safetensors file: weights, vocabulary and the triples it reads."""

import json
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file
from safetensors.torch import save as serialise

from ml.ahtm.predictor import Predictor
from ml.linkpred.index import GraphIndex
from ml.linkpred.triples import BadTriples, Vocabulary

FORMAT = "clinkg-ahtm-1"


def dump(predictor: Predictor) -> bytes:
    tensors = predictor.network.state_dict() | {
        "triples": torch.from_numpy(predictor.index.triples).int().contiguous(),
        "ranges": torch.from_numpy(predictor.ranges),
    }
    vocabulary = json.dumps(asdict(predictor.index.vocabulary), ensure_ascii=False)
    return serialise(tensors, {FORMAT: vocabulary})


def load(path: Path) -> Predictor:
    try:
        with safe_open(path, "pt") as file:
            stored = json.loads((file.metadata() or {})[FORMAT])
    except (SafetensorError, KeyError):
        raise BadTriples(f"{path} is not a model that kg_train wrote") from None
    tensors = load_file(path)
    vocabulary = Vocabulary(**{name: tuple(values) for name, values in stored.items()})
    index = GraphIndex(vocabulary, tensors.pop("triples").long().numpy())
    predictor = Predictor(index, tensors.pop("ranges").numpy())
    predictor.network.load_state_dict(tensors)
    return predictor
