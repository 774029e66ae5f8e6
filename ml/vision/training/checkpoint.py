"""Training state in one safetensors file, so that a stopped run can go on."""

from collections import defaultdict
from pathlib import Path

import torch
from safetensors.torch import load_file
from safetensors.torch import save as serialise
from torch import Tensor, nn
from torch.optim import Optimizer

from ml.files import write_whole


def save(path: Path, run: nn.Module, optimizer: Optimizer) -> None:
    tensors = dict(run.state_dict())
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    write_tensors(path, tensors)


def restore(path: Path, run: nn.Module, optimizer: Optimizer) -> None:
    tensors = load_file(path)
    state: dict[int, dict[str, Tensor]] = defaultdict(dict)
    for key in [key for key in tensors if key.startswith("optimizer/")]:
        _, index, name = key.split("/")
        state[int(index)][name] = tensors.pop(key)
    run.load_state_dict(tensors)
    optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
    # A fused optimizer walks a weight and its moments in memory order, which must be the same.
    for weight, kept in optimizer.state.items():
        for name, value in kept.items():
            if value.shape == weight.shape:
                kept[name] = torch.empty_like(weight).copy_(value)


def write_tensors(path: Path, tensors: dict[str, Tensor]) -> None:
    write_whole(path, serialise({name: tensor.contiguous() for name, tensor in tensors.items()}))
