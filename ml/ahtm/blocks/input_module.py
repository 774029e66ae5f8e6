import torch
from torch import Tensor, nn

BOTTLENECK = 32


class BuildingBlock(nn.Module):
    """Eq. 2. It starts as the identity."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.down = nn.Linear(dim, BOTTLENECK)
        self.up = nn.Linear(BOTTLENECK, dim, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, embedded: Tensor) -> Tensor:
        return embedded + self.up(nn.functional.softplus(self.down(embedded)))


def convolved(heads: Tensor, relations: Tensor) -> Tensor:
    """Eq. 1, with the relation as the kernel. Both are spectra, so it is a complex product."""
    head, relation = (torch.view_as_complex(x.unflatten(-1, (-1, 2))) for x in (heads, relations))
    return torch.view_as_real(head * relation).flatten(-2)


def concatenated(phasors: Tensor, tails: Tensor) -> Tensor:
    """Eq. 3: (batch, dim), (batch, candidates, dim) -> (batch, candidates, 2 dim)"""
    return torch.cat([phasors.unsqueeze(1).expand_as(tails), tails], dim=-1)
