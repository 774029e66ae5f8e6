import torch
from torch import Tensor, nn


class RelationalAttention(nn.Module):
    """Graph attention with a matrix for each type of edge, and one softmax over all types."""

    def __init__(self, dim: int, edge_types: int) -> None:
        super().__init__()
        self.matrices = _glorot(edge_types, dim, dim)
        self.query, self.key = _glorot(dim, 1), _glorot(dim, 1)
        self.bias = nn.Parameter(torch.zeros(dim))

    def forward(self, nodes: Tensor, edges: Tensor, types: Tensor) -> Tensor:
        """(nodes, dim), the edges' (sources, targets), and their types -> (nodes, dim)"""
        sources, targets = edges
        typed = nodes @ self.matrices
        sent, met = typed[types, sources], typed[types, targets]
        logits = nn.functional.leaky_relu(met @ self.query + sent @ self.key, 0.2)[:, 0]
        zeros = nodes.new_zeros(len(nodes))
        peaks = zeros.scatter_reduce(0, targets, logits.detach(), "amax", include_self=False)
        weights = (logits - peaks[targets]).exp()
        shares = weights / zeros.index_add(0, targets, weights)[targets]
        return torch.zeros_like(nodes).index_add(0, targets, shares[:, None] * sent) + self.bias


def _glorot(*shape: int) -> nn.Parameter:
    bound = (6 / sum(shape[-2:])) ** 0.5
    return nn.Parameter(torch.empty(shape).uniform_(-bound, bound))
