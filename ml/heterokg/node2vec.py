"""node2vec (Grover and Leskovec, 2016): skip-gram with negative sampling over biased walks."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import logsigmoid, normalize

from ml.heterokg.subgraph import Subgraph

DIM = 32
WALKS = 20  # from each node
LENGTH = 20
WINDOW = 3
NEGATIVES = 5
STEPS = 300
BATCH = 2048
RETURN = 1.0  # p
IN_OUT = 2.0  # q: above 1, a walk stays close to where it has been


def node2vec(subgraph: Subgraph) -> Tensor:
    """(nodes, dim), of unit length"""
    paths = torch.from_numpy(walks(subgraph, np.random.default_rng(0)))
    gaps = range(1, WINDOW + 1)
    pairs = torch.cat([torch.stack([paths[:, :-g], paths[:, g:]]).flatten(1) for g in gaps], 1)
    pairs = torch.cat([pairs, pairs.flip(0)], 1)

    count = len(subgraph.nodes)
    centres, contexts = (nn.Parameter(torch.randn(count, DIM) / DIM) for _ in range(2))
    optimizer = torch.optim.Adam([centres, contexts], lr=0.02)
    for _ in range(STEPS):
        centre, near = pairs[:, torch.randint(pairs.shape[1], (BATCH,))]
        others = torch.cat([near.unsqueeze(1), torch.randint(count, (BATCH, NEGATIVES))], 1)
        scores = (contexts[others] * centres[centre].unsqueeze(1)).sum(-1)
        optimizer.zero_grad()
        (-logsigmoid(scores[:, 0]) - logsigmoid(-scores[:, 1:]).sum(1)).mean().backward()
        optimizer.step()
    return normalize(centres.detach())


def walks(subgraph: Subgraph, random: np.random.Generator) -> NDArray[np.int64]:
    """(walks, length). A node with no edges walks on the spot."""
    count = len(subgraph.nodes)
    weights = np.zeros((count, count))
    np.maximum.at(weights, tuple(subgraph.edges), subgraph.strengths)
    weights += np.diag(~weights.any(1))

    steps = [np.tile(np.arange(count), WALKS)] * 2
    while len(steps) <= LENGTH:
        before, here = steps[-2:]
        bias = np.where(weights[before] > 0, 1, 1 / IN_OUT)
        bias[np.arange(len(before)), before] = 1 / RETURN
        cumulative = (weights[here] * bias).cumsum(1)
        steps.append((cumulative > random.random((len(here), 1)) * cumulative[:, -1:]).argmax(1))
    return np.stack(steps[1:], 1)
