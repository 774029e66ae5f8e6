"""The student's second stage in ONNX Runtime, so that answering a query needs no PyTorch."""

from functools import cache
from pathlib import Path
from typing import Any

from ml.ahtm.first_stage import Inputs
from ml.ahtm.predictor import SecondStage
from ml.linkpred.triples import Floats
from ml.session import session

STUDENT_GRAPH = Path(__file__).with_name("student.onnx")
"""It takes its weights as inputs, and so serves every model. `training.export` writes it."""


def second_stage(weights: dict[str, Floats], graph: Path = STUDENT_GRAPH) -> SecondStage:
    def logits(inputs: Inputs) -> Floats:
        return _session(graph).run(None, weights | inputs._asdict())[0]

    return logits


@cache
def _session(graph: Path) -> Any:
    return session(graph.read_bytes(), threads=1)
