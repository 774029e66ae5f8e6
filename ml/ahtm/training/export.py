"""After a change to the blocks, run `python -m ml.ahtm.training.export`."""

import torch
from torch import Tensor, nn

from ml.ahtm.blocks.network import AHTM, STUDENT, Size
from ml.ahtm.evidence import BRANCHES, LEAVES
from ml.ahtm.first_stage import FEATURES, Inputs
from ml.ahtm.runtime import STUDENT_GRAPH
from ml.exporting import to_onnx
from ml.linkpred.walks import KEPT, LENGTH

# Sizes that no fixed dimension has, and that may therefore be anything.
BATCH, CANDIDATES, DIRECTIONS = 101, 103, 106
FREE = {BATCH, CANDIDATES, DIRECTIONS, DIRECTIONS + 1}


class _Weightless(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.networks = [network.eval()]  # a list hides its weights from the exporter

    def forward(self, weights: dict[str, Tensor], inputs: tuple[Tensor, ...]) -> Tensor:
        return torch.func.functional_call(self.networks[0], weights, inputs)


def graph_of(size: Size) -> bytes:
    network = AHTM(DIRECTIONS, size)
    listed, paths = (BATCH, CANDIDATES), (BATCH, CANDIDATES, sum(KEPT))
    inputs = (
        torch.zeros(BATCH, size.width),
        torch.zeros(BATCH).long(),
        torch.zeros(BATCH, BRANCHES).long(),
        torch.zeros(BATCH, BRANCHES, LEAVES, size.width),
        torch.zeros(BATCH, BRANCHES, LEAVES),
        torch.zeros(*listed, size.width),
        torch.zeros(listed),
        torch.zeros(listed),
        torch.zeros(*listed, FEATURES),
        torch.zeros(*paths, LENGTH).long(),
        torch.zeros(paths),
    )
    weights = {name: tensor.clone() for name, tensor in network.state_dict().items()}
    shapes = torch.export.ShapesCollection()
    for tensor in (*inputs, *weights.values()):
        shapes[tensor] = {
            axis: torch.export.Dim.DYNAMIC for axis, n in enumerate(tensor.shape) if n in FREE
        }
    names, example = [*weights, *Inputs._fields], (weights, inputs)
    model = to_onnx(_Weightless(network), example, input_names=names, dynamic_shapes=shapes)
    del model.graph.value_info[:]
    return model.SerializeToString()


if __name__ == "__main__":
    STUDENT_GRAPH.write_bytes(graph_of(STUDENT))
