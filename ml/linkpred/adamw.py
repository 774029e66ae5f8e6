import torch
from torch import nn
from torch.optim.adamw import adamw

WEIGHT_DECAY = 0.05


class AdamW:
    """The state for PyTorch's functional AdamW.

    `torch.optim.AdamW` imports the compiler, which adds 150 MB to a server while it trains.
    """

    def __init__(self, network: nn.Module) -> None:
        self.parameters: list[torch.Tensor] = list(network.parameters())
        self.means = [torch.zeros_like(parameter) for parameter in self.parameters]
        self.squares = [torch.zeros_like(parameter) for parameter in self.parameters]
        self.steps = [torch.zeros(()) for _ in self.parameters]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        gradients = [torch.zeros_like(p) if p.grad is None else p.grad for p in self.parameters]
        adamw(
            self.parameters,
            gradients,
            self.means,
            self.squares,
            [],
            self.steps,
            fused=True,
            amsgrad=False,
            beta1=0.9,
            beta2=0.999,
            lr=rate,
            weight_decay=WEIGHT_DECAY,
            eps=1e-8,
            maximize=False,
        )
