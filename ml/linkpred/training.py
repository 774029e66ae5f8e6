"""A training loop that keeps to its time, and keeps the weights that validate best."""

import copy
import time
from collections.abc import Callable, Iterator
from typing import Protocol

import numpy as np
from torch import Tensor, nn

from ml.linkpred.adamw import AdamW
from ml.linkpred.index import GraphIndex
from ml.linkpred.peers import Floats
from ml.linkpred.ranking import Metrics, evaluate
from ml.linkpred.triples import Ints, TripleSet
from ml.schedule import one_cycle

BATCH = 48  # a larger one learns no faster on a CPU, and holds more memory
LEARNING_RATE = 5e-3
EPOCHS = 20
MIN_STEPS = 300
CHECKS = 4
VALID_TRIPLES = 500


class Learner(Protocol):
    @property
    def network(self) -> nn.Module: ...

    def loss(self, edges: Ints) -> Tensor: ...

    def scores(self, heads: Ints, relations: Ints) -> Floats: ...


def fit(
    learner: Learner, data: TripleSet, seconds: float, on_progress: Callable[[float], None]
) -> Metrics:
    """Train for `EPOCHS`, or for `seconds` if that is sooner; return the validation metrics."""
    started = time.monotonic()
    random = np.random.default_rng(0)
    truth = GraphIndex(data.vocabulary, np.concatenate([data.train, data.valid]))
    valid = random.permutation(data.valid)[:VALID_TRIPLES]
    edges = data.vocabulary.both_ways(data.train)
    steps = max(MIN_STEPS, EPOCHS * len(edges) // BATCH)
    network = learner.network
    optimizer = AdamW(network)

    results: list[Metrics] = []
    best = network.state_dict()
    last_check = 0.0  # seconds, held back for the final one
    for step, batch in enumerate(_batches(edges, random), 1):
        progress = min(1.0, max(step / steps, (time.monotonic() + last_check - started) / seconds))
        network.train()
        learner.loss(batch).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step(LEARNING_RATE * one_cycle(progress))
        network.zero_grad()
        on_progress(progress)
        if progress * CHECKS >= len(results) + 1:
            before = time.monotonic()
            results.append(evaluate(learner.scores, valid, truth))
            last_check = time.monotonic() - before
            if results[-1].mrr == max(result.mrr for result in results):
                best = copy.deepcopy(network.state_dict())
        if progress == 1:
            break
    network.load_state_dict(best)
    return max(results, key=lambda result: result.mrr)


def _batches(edges: Ints, random: np.random.Generator) -> Iterator[Ints]:
    while True:
        yield from np.array_split(random.permutation(edges), max(1, len(edges) // BATCH))
