"""The one training loop: boxed in time and steps, resumable, and keeping its best weights."""

import copy
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.optim.swa_utils import get_ema_multi_avg_fn

from ml.hardware import keep_freed_memory
from ml.imaging.radiograph import Grey
from ml.schedule import one_cycle
from ml.vision.training import checkpoint

log = logging.getLogger(__name__)

CHECKPOINT_FILE = "checkpoint.safetensors"
WEIGHTS_FILE = "weights.safetensors"
CACHE = "decoded"  # the folder of a run's `Squares`
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
CHECKS = 5  # on the validation films, in a run
SAVE_EVERY = 120  # seconds
AVERAGE_OVER = 0.1  # of the steps so far


@dataclass(frozen=True)
class Schedule:
    """The run anneals towards whichever of `minutes` and `steps` it will reach first."""

    minutes: float
    steps: int
    learning_rate: float


class _Run(nn.Module):
    """All that a checkpoint holds, beside the optimizer."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network
        self.average = copy.deepcopy(network).eval()
        self.best = copy.deepcopy(network)
        self.best_score, self.seconds, self.steps = -torch.inf, 0.0, 0

    def get_extra_state(self) -> Tensor:
        return torch.tensor([self.best_score, self.seconds, self.steps], dtype=torch.float64)

    def set_extra_state(self, state: Tensor) -> None:
        self.best_score, self.seconds, self.steps = state[0].item(), state[1].item(), int(state[2])


def started(folder: Path) -> bool:
    return (folder / CHECKPOINT_FILE).exists() or (folder / WEIGHTS_FILE).exists()


def train(
    network: nn.Module,
    loss: Callable[[], Tensor],
    score: Callable[[nn.Module], float],
    schedule: Schedule,
    folder: Path,
) -> None:
    """Leave in `network`, and in `folder`, the running average of weights that scored highest.

    `loss` draws a batch of its own. A finished run is only loaded.
    """
    network.to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if not (folder / WEIGHTS_FILE).exists():
        best = _optimise(_Run(network), loss, score, schedule, folder / CHECKPOINT_FILE)
        checkpoint.write_tensors(folder / WEIGHTS_FILE, best.state_dict())
        (folder / CHECKPOINT_FILE).unlink(missing_ok=True)
    network.eval().load_state_dict(load_file(folder / WEIGHTS_FILE))


def _optimise(
    run: _Run,
    loss: Callable[[], Tensor],
    score: Callable[[nn.Module], float],
    schedule: Schedule,
    state: Path,
) -> nn.Module:
    keep_freed_memory()
    optimizer = _optimizer(run.network)
    if state.exists():
        checkpoint.restore(state, run, optimizer)
    torch.manual_seed(torch.initial_seed() + run.steps)  # a resumed run must not replay its batches
    averaged, current = (floats(module) for module in (run.average, run.network))
    start, saved_at = time.monotonic() - run.seconds, run.seconds

    def progress() -> float:
        return max(run.seconds / (60 * schedule.minutes), run.steps / schedule.steps)

    run.network.train()
    while (before := progress()) < 1 or run.best_score == -torch.inf:
        rate = schedule.learning_rate * one_cycle(min(before, 1))
        for group in optimizer.param_groups:
            group["lr"] = rate
        loss().backward()
        nn.utils.clip_grad_norm_(run.network.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
        run.steps, run.seconds = run.steps + 1, time.monotonic() - start
        get_ema_multi_avg_fn(1 - 1 / (1 + AVERAGE_OVER * run.steps))(averaged, current, None)

        if int(CHECKS * progress()) > int(CHECKS * before) or progress() >= 1:
            if not all(tensor.isfinite().all() for tensor in averaged):
                raise FloatingPointError("the training diverged; lower its learning rate")
            with torch.no_grad():
                scored = score(run.average)
            log.info("%.0f%%, step %d: %.4f on validation", 100 * progress(), run.steps, scored)
            if scored > run.best_score:
                run.best_score = scored
                run.best.load_state_dict(run.average.state_dict())
        if run.seconds - saved_at > SAVE_EVERY:
            checkpoint.save(state, run, optimizer)
            saved_at = run.seconds
    return run.best


def _optimizer(network: nn.Module) -> torch.optim.Optimizer:
    weights = [parameter for parameter in network.parameters() if parameter.ndim > 1]
    scales = [parameter for parameter in network.parameters() if parameter.ndim <= 1]
    groups = [{"params": weights, "weight_decay": 0.05}, {"params": scales, "weight_decay": 0}]
    return torch.optim.AdamW(groups, fused=True)


def floats(module: nn.Module) -> list[Tensor]:
    return [tensor for tensor in module.state_dict().values() if tensor.is_floating_point()]


def as_greys(squares: Grey) -> Tensor:
    """(batch, side, side) bytes -> (batch, 1, side, side), from 0 to 1, on the device"""
    return on_device(torch.from_numpy(squares.copy())).unsqueeze(1) / 255


def on_device(tensor: Tensor) -> Tensor:
    """From pinned memory, the copy does not wait for the GPU to finish the last step."""
    return tensor.pin_memory().to(DEVICE, non_blocking=True) if DEVICE.type == "cuda" else tensor
