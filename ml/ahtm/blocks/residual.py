from torch import Tensor, nn


class ResidualOutput(nn.Module):
    """The AHTM module's output, plus a shortcut from its input (eq. 29-31).

    The softmax of eq. 29 is left to the loss: ranks come from logits, which do not tie at zero.
    """

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.output = nn.Linear(dim, 1)
        self.shortcut = nn.Linear(2 * dim, 1, bias=False)
        for parameter in self.parameters():  # so that it starts as good as the first stage
            nn.init.zeros_(parameter)

    def forward(self, encoded: Tensor, triples: Tensor, first: Tensor) -> Tensor:
        """(..., dim), (..., 2 dim), (...) -> (...)"""
        return (self.output(encoded) + self.shortcut(triples)).squeeze(-1) + first
