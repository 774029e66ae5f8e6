import torch
from torch import Tensor, nn

ATTENTION_HEADS = 2


class GatedLayer(nn.Module):
    """A transformer layer with a gate between its output and its input (eq. 23-26)."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.block = nn.TransformerEncoderLayer(
            dim, ATTENTION_HEADS, 2 * dim, 0.0, batch_first=True
        )
        self.gate = nn.Linear(dim, dim)

    def forward(self, tokens: Tensor, present: Tensor) -> Tensor:
        """(batch, tokens, dim), (batch, tokens) -> (batch, tokens, dim)"""
        updated = self.block(tokens, src_key_padding_mask=~present)
        return torch.lerp(tokens, updated, self.gate(updated).sigmoid())


class AdaptiveLayers(nn.Module):
    """Gated layers, each of which earns its share of the result (eq. 22, 27-28)."""

    def __init__(self, dim: int, depth: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(GatedLayer(dim) for _ in range(depth))
        self.share = nn.Linear(dim, 1)

    def forward(self, tokens: Tensor, present: Tensor) -> Tensor:
        """(batch, tokens, dim), (batch, tokens) -> (batch, dim), read at the first token"""
        total = torch.zeros_like(tokens[:, 0])
        for layer in self.layers:
            tokens = layer(tokens, present)
            total = total + self.share(tokens[:, 0]).sigmoid() * tokens[:, 0]
        return total
