import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # glibc's numbers for these options


def keep_freed_memory() -> None:
    """Let each step reuse the last one's memory, for the rest of this process.

    glibc gives every large tensor back to the system, and faulting those pages in again takes a
    third of a step's time on a CPU.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_MAX, 0)
        mallopt(_TRIM_THRESHOLD, -1)
