"""HeteroKG as published: three heterogeneous attention layers and a projection predict W_F."""

import torch
from torch import Tensor, nn

from ml.heterokg.attention import RelationalAttention
from ml.heterokg.subgraph import EDGE_TYPES, Subgraph

DIM = 64
LAYERS = 3
STEPS = 300
RUNS = 5  # one run is noisy, with so few classifiers to learn from


class GraphProcessingModule(nn.Module):
    def __init__(self, subgraph: Subgraph, features: int, weights: int) -> None:
        super().__init__()
        self.edges, self.types = torch.from_numpy(subgraph.edges), torch.from_numpy(subgraph.types)
        self.embed = nn.Linear(features, DIM)
        self.layers = nn.ModuleList(RelationalAttention(DIM, EDGE_TYPES) for _ in range(LAYERS))
        self.project = nn.Linear(DIM, weights)
        nn.init.zeros_(self.project.weight)  # or an unseen row keeps its random start

    def forward(self, features: Tensor) -> Tensor:
        """(nodes, features) -> (nodes, weights)"""
        state = self.embed(features)
        for layer in self.layers:
            state = state + nn.functional.leaky_relu(layer(state, self.edges, self.types), 0.2)
        return self.project(state)


def predict_weights(subgraph: Subgraph, features: Tensor, seen: Tensor) -> Tensor:
    """(nodes, weights), after aligning the first nodes' rows with `seen` (eq. 1)."""
    torch.manual_seed(0)
    mean, spread = seen.mean(0), (seen - seen.mean(0)).std(0) + 1e-9
    runs = [_run(subgraph, features, (seen - mean) / spread) for _ in range(RUNS)]
    return mean + spread * torch.stack(runs).mean(0)


def _run(subgraph: Subgraph, features: Tensor, targets: Tensor) -> Tensor:
    module = GraphProcessingModule(subgraph, features.shape[1], targets.shape[1])
    optimizer = torch.optim.Adam(module.parameters(), lr=3e-3)
    for _ in range(STEPS):
        optimizer.zero_grad()
        (module(features)[: len(targets)] - targets).square().sum().backward()
        optimizer.step()
    return module(features).detach()
