import torch
from torch import Tensor, nn


class JointAttention(nn.Module):
    """Self-attention blended with attention that the context C steers (eq. 11-15)."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.own = nn.Linear(dim, dim, bias=False)
        self.joint = nn.Linear(dim, dim, bias=False)
        self.to_context = nn.Linear(dim, dim, bias=False)
        self.balance = nn.Parameter(torch.zeros(()))
        self.norm = nn.LayerNorm(dim)

    def forward(self, tokens: Tensor, present: Tensor, context: Tensor, given: Tensor) -> Tensor:
        """tokens: (batch, n, dim); context: (batch, m, dim); the masks lack the last axis."""
        read = _attention(self.to_context(tokens), context, given) @ context
        informed = tokens + read
        alpha = _attention(self.own(tokens), tokens, present)
        beta = _attention(self.joint(informed), informed, present)
        return self.norm(informed + torch.lerp(beta, alpha, self.balance.sigmoid()) @ tokens)


def _attention(queries: Tensor, keys: Tensor, present: Tensor) -> Tensor:
    scores = queries @ keys.mT / keys.shape[-1] ** 0.5
    return scores.masked_fill(~present.unsqueeze(1), -torch.inf).softmax(-1)
