from typing import NamedTuple

from torch import Tensor, nn


class State(NamedTuple):
    hidden: Tensor
    cell: Tensor


class TreeLSTM(nn.Module):
    """The child-sum Tree-LSTM, applied to one level of a tree at a time (eq. 5-10)."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.gates = nn.Linear(dim, 3 * dim)
        self.gates_from_children = nn.Linear(dim, 3 * dim, bias=False)
        self.forget = nn.Linear(dim, dim)
        self.forget_from_child = nn.Linear(dim, dim, bias=False)

    def leaf(self, nodes: Tensor) -> State:
        """(..., dim)"""
        return _state(self.gates(nodes), 0)

    def forward(self, nodes: Tensor, children: State, present: Tensor) -> State:
        """nodes: (..., dim); children: (..., children, dim); present: (..., children)"""
        present = present.unsqueeze(-1)
        gates = self.gates(nodes) + self.gates_from_children((children.hidden * present).sum(-2))
        forget = self.forget(nodes).unsqueeze(-2) + self.forget_from_child(children.hidden)
        return _state(gates, (forget.sigmoid() * (children.cell * present)).sum(-2))


def _state(gates: Tensor, inherited: Tensor | int) -> State:
    enter, leave, update = gates.chunk(3, dim=-1)
    cell = enter.sigmoid() * update.tanh() + inherited
    return State(leave.sigmoid() * cell.tanh(), cell)
