from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from ml.files import write_whole
from ml.vision.network import SIDE, Network

HALVE_FROM = 4096  # values; small tensors hold batch-norm statistics, which need their range


def export_backbone(network: Network, path: Path) -> None:
    """Write the feature extractor as ONNX, with its large weights stored at half precision."""
    backbone = network.backbone.to(memory_format=torch.contiguous_format).eval()
    example = (torch.zeros(1, 1, SIDE, SIDE),)
    program = torch.onnx.export(backbone, example, input_names=["image"], verbose=False)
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
    write_whole(path, model.SerializeToString())
