import logging
import warnings
from typing import Any

import onnx
import torch


def to_onnx(network: torch.nn.Module, example: tuple[Any, ...], **options: Any) -> onnx.ModelProto:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(network.eval(), example, verbose=False, **options)
    if program is None:
        raise RuntimeError("the ONNX exporter returned nothing")
    model = program.model_proto
    graph = model.graph
    # The exporter notes stack traces, with the paths of the machine that it ran on.
    for part in (graph, *graph.node, *graph.value_info, *graph.input, *graph.output):
        del part.metadata_props[:]
    return model
