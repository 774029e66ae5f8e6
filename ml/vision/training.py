"""HeteroKG's first stage: fine-tune an ImageNet backbone on the labelled findings."""

import logging
import time
from pathlib import Path
from typing import cast

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from ml.imaging.model_input import shrink, standardise
from ml.schedule import set_learning_rate
from ml.vision import checkpoint
from ml.vision.augmentation import augment
from ml.vision.network import SIDE, Network
from ml.vision.nih import PREVALENCE, Film, label_matrix
from ml.vision.sampling import sampling_offsets

log = logging.getLogger(__name__)

BATCH = 32
LEARNING_RATE = 3e-4
NORMAL_SHARE = 0.3  # of the films with no finding, in each epoch: they teach the least


def fine_tune(
    train: list[Film], valid: list[Film], *, backbone: str, minutes: float, state: Path
) -> Network:
    """Train until `minutes` are spent, counting those in `state`; return the averaged weights."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network = Network(backbone, pretrained=not state.exists())
    network.classifier.bias.data = torch.tensor(list(PREVALENCE.values())).logit()
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.995), use_buffers=True)
    modules = nn.ModuleDict({"network": network, "average": average}).to(device)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    spent = checkpoint.restore(state, modules, optimizer) if state.exists() else 0.0
    modules.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    torch.manual_seed(int(spent))
    started = time.monotonic() - spent

    def progress() -> float:
        return (time.monotonic() - started) / (60 * minutes)

    chance = np.array([1.0 if film.labels else NORMAL_SHARE for film in train])
    truth = torch.tensor(label_matrix(train), dtype=torch.float32, device=device)
    offsets = torch.tensor(sampling_offsets(train, chance), dtype=torch.float32, device=device)
    while progress() < 1:
        for batch in _epoch(chance):
            if progress() >= 1:
                break
            set_learning_rate(optimizer, LEARNING_RATE, progress())
            logits = _logits(network, [train[i] for i in batch], device) + offsets[batch]
            nn.functional.binary_cross_entropy_with_logits(logits, truth[batch]).backward()
            optimizer.step()
            optimizer.zero_grad()
            average.update_parameters(network)
        checkpoint.save(state, modules, optimizer, time.monotonic() - started)
        log.info("%.0f%%: validation AUROC %.4f", 100 * progress(), _auroc(average, valid, device))
    return cast(Network, average.module).cpu().eval()


def _epoch(chance: np.ndarray) -> tuple[Tensor, ...]:
    drawn = torch.from_numpy(chance).bernoulli().nonzero()[:, 0]
    return drawn[torch.randperm(len(drawn))].tensor_split(max(1, len(drawn) // BATCH))


def _logits(network: nn.Module, films: list[Film], device: torch.device) -> Tensor:
    squares = [shrink(film.pixels(), SIDE) for film in films]
    if network.training:
        squares = [augment(square) for square in squares]
    images = torch.from_numpy(np.stack([standardise(square) for square in squares])).to(device)
    # Without hardware for it, bfloat16 is many times slower than float32.
    fast = device.type == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    with torch.autocast(device.type, torch.bfloat16, enabled=fast):
        return network(images).float()


@torch.no_grad()
def _auroc(network: nn.Module, films: list[Film], device: torch.device) -> float:
    network.eval()
    batches = [films[start : start + BATCH] for start in range(0, len(films), BATCH)]
    logits = torch.cat([_logits(network, batch, device) for batch in batches])
    return float(roc_auc_score(label_matrix(films), logits.cpu().numpy()))
