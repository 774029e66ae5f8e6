"""The graph processing module: three heterogeneous attention layers that predict W_F."""

import torch
from torch import Tensor, nn
from torch_geometric.nn import RGATConv

from ml.graph.schema import Relation
from ml.heterokg.subgraph import EDGE_TYPES, RELATIONS, Subgraph

DIM = 16
LAYERS = 3
STEPS = 25
RUNS = 8  # one run's attention is noisy, with so few classifiers to learn from


class GraphProcessingModule(nn.Module):
    """Predicts a node's weights as a mix of the seen classifiers.

    The paper projects node features straight to weights, which a dozen examples cannot teach. Here
    the attention that updates the features also carries the seen classifiers along the edges.
    """

    def __init__(self, subgraph: Subgraph, features: Tensor) -> None:
        super().__init__()
        self.features = features
        self.edges = torch.from_numpy(subgraph.edges)
        self.types = torch.from_numpy(subgraph.types)
        self.strengths = torch.from_numpy(subgraph.strengths)
        self.embed = nn.Sequential(nn.Dropout(0.3), nn.Linear(features.shape[1], DIM))
        self.layers = nn.ModuleList(RGATConv(DIM, DIM, EDGE_TYPES) for _ in range(LAYERS))
        # At first, what a finding looks like outweighs where it lies, and near outweighs far.
        self.relevance = nn.Parameter(torch.eye(EDGE_TYPES)[RELATIONS.index(Relation.RESEMBLES)])
        self.reach = nn.Parameter(-torch.arange(LAYERS, dtype=torch.float32))

    def forward(self, seen: int) -> Tensor:
        """(nodes, seen): shares of the first `seen` nodes' classifiers. None draws on its own."""
        source, target = self.edges
        state = self.embed(self.features)
        own = torch.eye(len(state), seen)
        carried, mix = own, torch.zeros_like(own)
        for layer, reach in zip(self.layers, self.reach.softmax(0), strict=True):
            update, (_, attention) = layer(
                state, self.edges, self.types, return_attention_weights=True
            )
            state = state + update.tanh()
            flow = attention[:, 0] * self.strengths * self.relevance[self.types].exp()
            flow = flow / flow.new_zeros(len(state)).index_add(0, target, flow)[target].clamp(1e-9)
            carried = torch.zeros_like(own).index_add(
                0, target, flow.unsqueeze(1) * carried[source]
            )
            mix = mix + reach * carried
        return nn.functional.normalize(mix * (1 - own), p=1)


def fit(subgraph: Subgraph, features: Tensor, targets: Tensor) -> Tensor:
    """Align each seen node's prediction with its row of `targets` (eq. 1); return every mix."""
    runs = [_run(GraphProcessingModule(subgraph, features), targets) for _ in range(RUNS)]
    return torch.stack(runs).mean(0)


def _run(module: GraphProcessingModule, targets: Tensor) -> Tensor:
    optimizer = torch.optim.AdamW(module.parameters(), lr=0.01, weight_decay=0.1)
    seen, targets = len(targets), nn.functional.normalize(targets)
    for _ in range(STEPS):
        predicted = nn.functional.normalize(module(seen)[:seen] @ targets)
        optimizer.zero_grad()
        (predicted - targets).square().sum().backward()
        optimizer.step()
    return module.eval()(seen).detach()
