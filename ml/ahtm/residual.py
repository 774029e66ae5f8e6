from torch import Tensor, nn


class ResidualOutput(nn.Module):
    """The AHTM module's output plus a shortcut from its input (eq. 29-31).

    The softmax of eq. 29 is left to the loss: ranks come from logits, which do not tie at zero.
    """

    def __init__(self, dim: int, input_dim: int, output_dim: int) -> None:
        super().__init__()
        self.output = nn.Linear(dim, output_dim)
        self.shortcut = nn.Linear(input_dim, output_dim)

    def forward(self, encoded: Tensor, original: Tensor) -> Tensor:
        return self.output(encoded) + self.shortcut(original)
