import torch
from torch import Tensor, nn
from torch.nn import functional as F

SLOTS = 16
WIDTH = 16
SHIFTS = (-1, 0, 1)


class Head(nn.Module):
    """Finds memory slots by content, then by location (eq. 17-19)."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.controller = nn.Linear(dim, WIDTH + 3 + len(SHIFTS))
        self.resting = nn.Parameter(torch.randn(SLOTS))

    def forward(self, state: Tensor, memory: Tensor) -> Tensor:
        """(batch, dim), (batch, slots, width) -> (batch, slots)"""
        key, beta, gate, gamma, shift = self.controller(state).split(
            [WIDTH, 1, 1, 1, len(SHIFTS)], -1
        )
        by_content = (F.softplus(beta) * F.cosine_similarity(memory, key.unsqueeze(1), -1)).softmax(
            -1
        )
        gated = torch.lerp(self.resting.softmax(-1), by_content, gate.sigmoid())
        rolled = torch.stack([gated.roll(by, -1) for by in SHIFTS], -1)
        shifted = (rolled * shift.softmax(-1).unsqueeze(1)).sum(-1)
        return ((1 + F.softplus(gamma)) * (shifted + 1e-12).log()).softmax(-1)


class NeuralTuringMachine(nn.Module):
    """One write and one read of a learned memory (eq. 16-21).

    Each query writes to its own copy, so no answer depends on batch mates or earlier queries.
    """

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.memory = nn.Parameter(torch.randn(SLOTS, WIDTH) * 0.3)
        self.write_head = Head(dim)
        self.read_head = Head(dim)
        self.edit = nn.Linear(dim, 2 * WIDTH)
        self.output = nn.Linear(WIDTH, dim)

    def forward(self, state: Tensor) -> Tensor:
        """(batch, dim) -> (batch, dim)"""
        memory = self.memory.expand(state.shape[0], -1, -1)
        erase, add = self.edit(state).unsqueeze(1).chunk(2, -1)
        where = self.write_head(state, memory).unsqueeze(-1)
        memory = memory * (1 - where * erase.sigmoid()) + where * add.tanh()
        return self.output((self.read_head(state, memory).unsqueeze(-1) * memory).sum(1))
