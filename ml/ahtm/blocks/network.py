"""The second stage: the paper's blocks, with a token for each candidate triple."""

from dataclasses import dataclass

from torch import Tensor, nn

from ml.ahtm.blocks.context import Context
from ml.ahtm.blocks.gated_layers import AdaptiveLayers
from ml.ahtm.blocks.input_module import concatenated
from ml.ahtm.blocks.joint_attention import JointAttention
from ml.ahtm.blocks.memory import NeuralTuringMachine
from ml.ahtm.blocks.residual import ResidualOutput
from ml.ahtm.blocks.tree_lstm import State, TreeLSTM


@dataclass(frozen=True)
class Size:
    width: int
    """Of an entity's vector."""
    dim: int
    depth: int


TEACHER = Size(width=512, dim=64, depth=2)
STUDENT = Size(width=128, dim=32, depth=1)


class Module(nn.Module):
    """The AHTM module: tree, joint attention, memory and gated layers (eq. 4-28)."""

    def __init__(self, directions: int, size: Size) -> None:
        super().__init__()
        self.kinds = nn.Embedding(directions, size.dim)
        nn.init.normal_(self.kinds.weight, std=0.2)
        self.tree = TreeLSTM(size.dim)
        self.attention = JointAttention(size.dim)
        self.memory = NeuralTuringMachine(size.dim)
        self.layers = AdaptiveLayers(size.dim, size.depth)

    def forward(
        self, roots: Tensor, tree: tuple[Tensor, Tensor, Tensor], context: Tensor, present: Tensor
    ) -> Tensor:
        kinds, leaves, has_leaf = tree
        branches = self.tree(self.kinds(kinds), self.tree.leaf(leaves), has_leaf)
        shared = State(*(part.unsqueeze(1) for part in branches))
        tokens = self.tree(roots, shared, has_leaf[:, None, :, 0]).hidden
        tokens = self.attention(tokens, context, mask_of(present))
        pooled = (present.unsqueeze(1) @ tokens)[:, 0] / present.sum(1, keepdim=True).clamp(1)
        return self.layers(tokens, self.memory(pooled), mask_of(present))


class AHTM(nn.Module):
    def __init__(self, directions: int, size: Size) -> None:
        super().__init__()
        self.phasor = nn.Linear(size.width, size.dim)
        self.entity = nn.Linear(size.width, size.dim)
        self.dropout = nn.Dropout(0.3)
        self.root = nn.Linear(2 * size.dim, size.dim)
        self.context = Context(directions, size.dim)
        self.module: nn.Module = Module(directions, size)
        self.output: nn.Module = ResidualOutput(size.dim)

    def forward(
        self,
        phasors: Tensor,
        relations: Tensor,
        branches: Tensor,
        leaves: Tensor,
        has_leaf: Tensor,
        tails: Tensor,
        present: Tensor,
        first: Tensor,
        features: Tensor,
        steps: Tensor,
        strengths: Tensor,
    ) -> Tensor:
        """`Inputs` -> (batch, candidates): logits, on the first stage's scale."""
        triples = concatenated(self.dropout(self.phasor(phasors)), self.entity(tails))
        tree = branches, self.dropout(self.entity(leaves)), has_leaf
        context = self.context(relations, features, steps, strengths)
        return self.output(self.module(self.root(triples), tree, context, present), triples, first)


def mask_of(present: Tensor) -> Tensor:
    """(batch, tokens) -> (batch, 1, tokens), to add to attention's scores"""
    return (present.unsqueeze(1) - 1) * 1e4
