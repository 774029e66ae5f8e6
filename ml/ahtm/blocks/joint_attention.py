import torch
from torch import Tensor, nn


class JointAttention(nn.Module):
    """Self-attention blended with attention that the context C steers (eq. 11-15)."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.own = nn.Linear(dim, dim, bias=False)
        self.joint = nn.Linear(dim, dim, bias=False)
        self.balance = nn.Parameter(torch.zeros(()))
        self.value = nn.Linear(dim, dim, bias=False)

    def forward(self, tokens: Tensor, context: Tensor, mask: Tensor) -> Tensor:
        """Each token has its own context: both (batch, tokens, dim). `mask` is added to scores."""
        informed = tokens + context
        alpha = attention(self.own(tokens), tokens, mask)
        beta = attention(self.joint(informed), informed, mask)
        balance = self.balance.sigmoid()
        return informed + (balance * alpha + (1 - balance) * beta) @ self.value(informed)


def attention(queries: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
    return (queries @ keys.mT / keys.shape[-1] ** 0.5 + mask).softmax(-1)
