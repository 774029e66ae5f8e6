import statistics
import time
from collections.abc import Callable, Iterable


def seconds[Item](work: Callable[[Item], object], items: Iterable[Item]) -> list[float]:
    """How long `work` takes on each item."""
    taken = []
    for item in items:
        started = time.perf_counter()
        work(item)
        taken.append(time.perf_counter() - started)
    return taken


def p95(taken: list[float]) -> str:
    return f"{1000 * statistics.quantiles(taken, n=20, method='inclusive')[-1]:.0f} ms"


def summary(taken: list[float]) -> str:
    return f"median {1000 * statistics.median(taken):.0f} ms, slowest {1000 * max(taken):.0f} ms"


def side_by_side[Item](
    ours: Callable[[Item], object], theirs: Callable[[Item], object], items: list[Item]
) -> str:
    """Against TorchXRayVision. Each is warmed up on the first item."""
    own, peer = (statistics.median(seconds(work, items[:1] + items)[1:]) for work in (ours, theirs))
    return f"ClinKG {1000 * own:.1f} ms, TorchXRayVision {1000 * peer:.1f} ms, {peer / own:.1f}x"
