"""HeteroKG's first stage: fine-tune an ImageNet backbone on the labelled findings."""

import copy
import logging
import time
from pathlib import Path

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from ml.imaging.model_input import shrink, standardise
from ml.schedule import one_cycle
from ml.vision import checkpoint
from ml.vision.augmentation import augment
from ml.vision.network import SIDE, Network
from ml.vision.nih import Film, label_matrix
from ml.vision.sampling import sampling_offsets

log = logging.getLogger(__name__)

BATCH = 32
LEARNING_RATE = 1e-3
NORMAL_SHARE = 0.3  # of the films with no finding, in each epoch: they teach the least
# The side of the images, from each share of the time on. Small ones teach three times as fast.
SIDES = {0.0: 128, 0.3: 176, 0.55: SIDE}


class Best(nn.Module):
    """The best weights so far. It is a module so that the checkpoint holds it."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = copy.deepcopy(network)
        self.auroc = nn.Buffer(torch.zeros(()))

    def offer(self, network: nn.Module, auroc: float) -> None:
        if auroc > self.auroc:
            self.auroc.fill_(auroc)
            self.network.load_state_dict(network.state_dict())


def fine_tune(
    train: list[Film], valid: list[Film], *, backbone: str, minutes: float, state: Path
) -> Network:
    """Train until `minutes` are spent, counting those in `state`; return the best on `valid`."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network = Network(backbone, pretrained=not state.exists())
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.993), use_buffers=True)
    best = Best(network)
    modules = nn.ModuleDict({"network": network, "average": average, "best": best}).to(device)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    spent = checkpoint.restore(state, modules, optimizer) if state.exists() else 0.0
    modules.to(memory_format=torch.channels_last)
    torch.manual_seed(int(spent))
    started = time.monotonic() - spent

    def progress() -> float:
        return (time.monotonic() - started) / (60 * minutes)

    def side() -> int:
        return max(side for start, side in SIDES.items() if progress() >= start)

    chance = np.array([1.0 if film.labels else NORMAL_SHARE for film in train])
    truth = torch.tensor(label_matrix(train), dtype=torch.float32, device=device)
    offsets = torch.tensor(sampling_offsets(train, chance), dtype=torch.float32, device=device)
    while progress() < 1 or not best.auroc:
        for batch in _epoch(chance):
            if progress() >= 1:
                break
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * one_cycle(progress())
            logits = _logits(network, [train[i] for i in batch], side(), device) + offsets[batch]
            nn.functional.binary_cross_entropy_with_logits(logits, truth[batch]).backward()
            optimizer.step()
            optimizer.zero_grad()
            average.update_parameters(network)
        checked_at = side()
        auroc = _auroc(average, valid, checked_at, device)
        if checked_at == SIDE:
            best.offer(average.module, auroc)
        checkpoint.save(state, modules, optimizer, time.monotonic() - started)
        log.info("%.0f%%: validation AUROC %.4f", 100 * min(1, progress()), auroc)
    return best.network.cpu().eval()


def _epoch(chance: np.ndarray) -> tuple[Tensor, ...]:
    drawn = torch.from_numpy(chance).bernoulli().nonzero()[:, 0]
    return drawn[torch.randperm(len(drawn))].tensor_split(max(1, len(drawn) // BATCH))


def _logits(network: nn.Module, films: list[Film], side: int, device: torch.device) -> Tensor:
    squares = [shrink(film.pixels(), side) for film in films]
    if network.training:
        squares = [augment(square) for square in squares]
    images = torch.from_numpy(np.stack([standardise(square) for square in squares])).to(device)
    # Without hardware for it, bfloat16 is many times slower than float32.
    fast = device.type == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    with torch.autocast(device.type, torch.bfloat16, enabled=fast):
        return network(images).float()


@torch.no_grad()
def _auroc(network: nn.Module, films: list[Film], side: int, device: torch.device) -> float:
    network.eval()
    batches = [films[start : start + BATCH] for start in range(0, len(films), BATCH)]
    logits = torch.cat([_logits(network, batch, side, device) for batch in batches])
    return float(roc_auc_score(label_matrix(films), logits.cpu().numpy()))
