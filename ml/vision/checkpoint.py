"""Training state in one safetensors file, so that a stopped run can go on."""

from collections import defaultdict
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import load_file
from safetensors.torch import save as serialise
from torch import Tensor, nn
from torch.optim import Optimizer

from ml.files import write_whole


def save(path: Path, modules: nn.Module, optimizer: Optimizer, seconds: float) -> None:
    tensors = dict(modules.state_dict())
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    tensors = {name: tensor.contiguous() for name, tensor in tensors.items()}
    write_whole(path, serialise(tensors, {"seconds": str(seconds)}))


def restore(path: Path, modules: nn.Module, optimizer: Optimizer) -> float:
    """Load the state in place, and return the seconds trained so far."""
    tensors = load_file(path)
    state: dict[int, dict[str, Tensor]] = defaultdict(dict)
    for key in [key for key in tensors if key.startswith("optimizer/")]:
        _, index, name = key.split("/")
        state[int(index)][name] = tensors.pop(key)
    modules.load_state_dict(tensors)
    optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
    with safe_open(path, "pt") as file:
        return float(file.metadata()["seconds"])
