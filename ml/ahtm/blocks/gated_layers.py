import torch
from torch import Tensor, nn

from ml.ahtm.blocks.joint_attention import attention

HEAD_WIDTH = 32


class TransformerLayer(nn.Module):
    """Eq. 23-24."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.projections = nn.Linear(dim, 3 * dim)
        self.output = nn.Linear(dim, dim)
        self.feed_forward = nn.Sequential(
            nn.Linear(dim, 2 * dim), nn.ReLU(), nn.Linear(2 * dim, dim)
        )
        self.norms = nn.ModuleList([nn.LayerNorm(dim), nn.LayerNorm(dim)])

    def forward(self, tokens: Tensor, mask: Tensor) -> Tensor:
        """(batch, tokens, dim), (batch, 1, tokens) -> (batch, tokens, dim)"""
        heads = self.projections(tokens).unflatten(-1, (-1, HEAD_WIDTH)).transpose(1, 2)
        queries, keys, values = heads.chunk(3, 1)
        read = (attention(queries, keys, mask.unsqueeze(1)) @ values).transpose(1, 2).flatten(2)
        attended = self.norms[0](tokens + self.output(read))
        return self.norms[1](attended + self.feed_forward(attended))


class GatedLayer(nn.Module):
    """A transformer layer with a gate between its output and its input (eq. 25-26)."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.block = TransformerLayer(dim)
        self.gate = nn.Linear(dim, dim)

    def forward(self, tokens: Tensor, mask: Tensor) -> Tensor:
        updated = self.block(tokens, mask)
        return tokens + self.gate(updated).sigmoid() * (updated - tokens)


class AdaptiveLayers(nn.Module):
    """Gated layers that see what the memory read; each earns its share (eq. 22, 27-28)."""

    def __init__(self, dim: int, depth: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(GatedLayer(dim) for _ in range(depth))
        self.share = nn.Linear(dim, 1)

    def forward(self, tokens: Tensor, read: Tensor, mask: Tensor) -> Tensor:
        """(batch, tokens, dim), (batch, dim), (batch, 1, tokens) -> (batch, tokens, dim)"""
        total = torch.zeros_like(tokens)
        for layer in self.layers:
            tokens = layer(tokens + read.unsqueeze(1), mask)
            total = total + self.share(tokens).sigmoid() * tokens
        return total
