import torch
from torch import Tensor, nn

from ml.ahtm.first_stage import FEATURES
from ml.linkpred.walks import LENGTH

PATH_DIM = 32


class Context(nn.Module):
    """Joint attention's C: a candidate's votes, counts and typed paths, as one vector."""

    def __init__(self, directions: int, dim: int) -> None:
        super().__init__()
        self.steps = nn.Embedding(directions + 1, LENGTH * PATH_DIM)
        self.asked = nn.Embedding(directions, PATH_DIM + dim)
        for table in (self.steps, self.asked):
            nn.init.normal_(table.weight, std=0.2)
        self.strength = nn.Parameter(torch.randn(PATH_DIM) * 0.1)
        self.path = nn.Sequential(nn.ReLU(), nn.Linear(PATH_DIM, PATH_DIM), nn.ReLU())
        self.hidden = nn.Linear(FEATURES + PATH_DIM, dim)
        self.output = nn.Sequential(nn.ReLU(), nn.Linear(dim, dim))

    def forward(
        self, relations: Tensor, features: Tensor, steps: Tensor, strengths: Tensor
    ) -> Tensor:
        """The shapes are those of `Inputs`. -> (batch, candidates, dim)"""
        asked = self.asked(relations).unsqueeze(1)
        table = self.steps.weight.view(-1, PATH_DIM)  # a row for each relation at each step
        typed = sum(
            nn.functional.embedding(steps[..., at] * LENGTH + at, table) for at in range(LENGTH)
        )
        # From 0 for no path, to 1 for one that shares no edge's end with another.
        weights = (1 + strengths.clamp(1e-6).log10() / 6).unsqueeze(-1)
        paths = self.path(typed + asked[..., :PATH_DIM].unsqueeze(1) + 4 * weights * self.strength)
        evidence = torch.cat([features, (weights * paths).sum(2)], -1)
        return self.output(self.hidden(evidence) + asked[..., PATH_DIM:])
