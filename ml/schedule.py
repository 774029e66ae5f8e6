import math

WARM_UP = 0.06


def one_cycle(progress: float) -> float:
    """The share of the peak learning rate. `progress` may count time, so a boxed run anneals."""
    return min(0.02 + progress / WARM_UP, (1 + math.cos(math.pi * progress)) / 2)
