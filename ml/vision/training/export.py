import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn

from ml.exporting import to_onnx

HALVE_FROM = 4096  # values; small tensors hold batch-norm statistics, which need their range


def exported(network: nn.Module, side: int, **metadata: str) -> bytes:
    """As ONNX, from greys (1, 1, side, side), with its large weights stored at half precision."""
    network = network.cpu().to(memory_format=torch.contiguous_format)
    model = to_onnx(network, (torch.zeros(1, 1, side, side),), input_names=["greys"])
    graph = model.graph
    for weight in graph.initializer:
        values = numpy_helper.to_array(weight)
        if values.dtype == np.float32 and values.size >= HALVE_FROM:
            # The runtime folds this cast when it loads the model, and computes in float32.
            half = f"{weight.name}.half"
            cast = helper.make_node("Cast", [half], [weight.name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, cast)
            weight.CopyFrom(numpy_helper.from_array(values.astype(np.float16), half))
    helper.set_model_props(model, metadata)
    return model.SerializeToString()
