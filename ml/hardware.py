"""What makes PyTorch train fast on the machine at hand."""

import ctypes
import platform
from contextlib import AbstractContextManager

import torch

CPU = torch.device("cpu")
_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # glibc's numbers for these options


def mixed_precision(device: torch.device = CPU) -> AbstractContextManager[None]:
    """Without hardware for it, bfloat16 is many times slower than float32."""
    if device.type == "cuda":
        fast = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        fast = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(device.type, torch.bfloat16, enabled=fast)


def keep_freed_memory() -> None:
    """Let each step reuse the last one's memory, for the rest of this process.

    glibc gives every large tensor back to the system, and faulting those pages in again takes a
    third of a step's time on a CPU.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_MAX, 0)
        mallopt(_TRIM_THRESHOLD, -1)


def release_freed_memory() -> None:
    """Between two kinds of work, as the next one's arrays fit badly into the last one's gaps."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
