import torch
from torch import Tensor, nn

CHANNELS = 8


class InputModule(nn.Module):
    """Embeds the parts of a triple (eq. 1-3)."""

    def __init__(self, entities: int, relations: int, dim: int) -> None:
        super().__init__()
        self.entities = nn.Embedding(entities, dim)
        self.relations = nn.Embedding(relations, dim)
        nn.init.normal_(self.entities.weight, std=0.05)
        nn.init.normal_(self.relations.weight, std=0.3)
        # A head that is often blanked must be known by its tree, not remembered by its embedding.
        self.head_dropout = nn.Dropout1d(0.5)
        self.convolution = nn.Sequential(
            nn.Conv1d(2, CHANNELS, kernel_size=3, padding=1),
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(CHANNELS * dim, dim),
        )
        self.building_block = nn.Sequential(nn.Linear(dim, dim), nn.Softplus(), nn.Linear(dim, dim))

    def phasor(self, heads: Tensor, relations: Tensor) -> Tensor:
        """(batch,) -> (batch, dim): eq. 1."""
        embedded = self.head_dropout(self.entities(heads))
        return self.convolution(torch.stack([embedded, self.relations(relations)], dim=1))

    def tails(self) -> Tensor:
        """(entities, dim): eq. 2."""
        return self.entities.weight + self.building_block(self.entities.weight)

    @staticmethod
    def concatenate(phasor: Tensor, tails: Tensor) -> Tensor:
        """(batch, dim), (batch, candidates, dim) -> (batch, candidates, 2 dim): eq. 3."""
        return torch.cat([phasor.unsqueeze(1).expand_as(tails), tails], dim=-1)
