"""A model as one safetensors file."""

import json
import zlib
from dataclasses import asdict, astuple
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors import numpy as tensor_file

from ml.ahtm.confidence import Calibration
from ml.ahtm.first_stage import FirstStage
from ml.ahtm.model import Model
from ml.ahtm.quantization import quantized
from ml.ahtm.vectors import Vectors
from ml.linkpred.triples import BadTriples, Ints, Vocabulary

FORMAT = "clinkg-ahtm-1"
"""The name of the tensor that holds the vocabulary, as compressed JSON."""
SCALES = "scales:"
SECOND = "second:"


def dump(model: Model, *, quantize: bool = True) -> bytes:
    weights = vars(model.first.vectors) | {SECOND + name: x for name, x in model.second.items()}
    tensors: dict[str, Any] = dict(weights)
    for name, matrix in weights.items():
        if quantize and matrix.ndim == 2:
            tensors[name], tensors[SCALES + name] = quantized(matrix)
    vocabulary = json.dumps(asdict(model.vocabulary), ensure_ascii=False).encode()
    tensors |= {
        FORMAT: _packed(vocabulary),
        "triples": _packed(model.triples.astype("<u4").tobytes("F")),
        "barred": _packed(model.barred.astype("<u4").tobytes("F")),
        "mix": model.first.weights,
        "calibration": np.array(astuple(model.calibration), float),
    }
    return tensor_file.save(tensors)


def _packed(data: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(zlib.compress(data), np.uint8)


def _unpacked(triples: NDArray[np.uint8]) -> Ints:
    columns = np.frombuffer(zlib.decompress(triples.tobytes()), "<u4").reshape(3, -1)
    return columns.T.astype(np.int64)


def load(stored: bytes) -> Model:
    try:
        tensors = tensor_file.load(stored)
        fields = json.loads(zlib.decompress(tensors[FORMAT].tobytes()))
        triples, barred = _unpacked(tensors["triples"]), _unpacked(tensors["barred"])
    except SafetensorError, KeyError, zlib.error:
        raise BadTriples("the file is not a model that kg_train wrote") from None
    for name in tensors:
        if SCALES + name in tensors:
            tensors[name] = tensors[name] * tensors[SCALES + name]  # eq. 35
    fields["ranges"] = map(tuple, fields["ranges"])
    return Model(
        Vocabulary(**{name: tuple(values) for name, values in fields.items()}),
        triples,
        barred,
        FirstStage(Vectors(tensors["entities"], tensors["relations"]), tensors["mix"]),
        {name.removeprefix(SECOND): x for name, x in tensors.items() if name.startswith(SECOND)},
        Calibration(*tensors["calibration"].tolist()),
    )
