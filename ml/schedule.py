import math

from torch.optim import Optimizer

WARM_UP = 0.06


def set_learning_rate(optimizer: Optimizer, peak: float, progress: float) -> None:
    """One cycle over `progress` from 0 to 1, so a run that is boxed in by time still anneals."""
    rate = peak * min(0.02 + progress / WARM_UP, (1 + math.cos(math.pi * progress)) / 2)
    for group in optimizer.param_groups:
        group["lr"] = rate
