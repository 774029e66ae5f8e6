import logging
import warnings

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn

HALVE_FROM = 4096  # values; small tensors hold batch-norm statistics, which need their range


def exported(network: nn.Module, side: int, **metadata: str) -> bytes:
    """As ONNX, from greys (1, 1, side, side), with its large weights stored at half precision."""
    network = network.cpu().to(memory_format=torch.contiguous_format).eval()
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        example = (torch.zeros(1, 1, side, side),)
        program = torch.onnx.export(network, example, input_names=["greys"], verbose=False)
    if program is None:
        raise RuntimeError("the ONNX exporter returned nothing")
    model = program.model_proto
    graph = model.graph
    for weight in graph.initializer:
        values = numpy_helper.to_array(weight)
        if values.dtype == np.float32 and values.size >= HALVE_FROM:
            # The runtime folds this cast when it loads the model, and computes in float32.
            half = f"{weight.name}.half"
            cast = helper.make_node("Cast", [half], [weight.name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, cast)
            weight.CopyFrom(numpy_helper.from_array(values.astype(np.float16), half))
    # The exporter notes stack traces, with the paths of the machine that it ran on.
    for part in (graph, *graph.node, *graph.value_info, *graph.input, *graph.output):
        del part.metadata_props[:]
    helper.set_model_props(model, metadata)
    return model.SerializeToString()
