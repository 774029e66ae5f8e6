"""Fit the first stage's weights: a set for all relations, and each one's departure from it."""

from collections.abc import Iterable, Iterator

import numpy as np
import torch
from scipy.optimize import minimize

from ml.ahtm.evidence import Evidence
from ml.ahtm.first_stage import FirstStage, best_of
from ml.ahtm.signals import FIRST_WEIGHTS, SIGNALS, mixed, signals
from ml.ahtm.training.losses import listwise
from ml.ahtm.training.questions import Questions
from ml.ahtm.vectors import Vectors

QUERIES = 5000
ITERATIONS = 60
LEADERS = STRANGERS = 128  # the best rivals, and a sample that stands for all others
SHRINKAGE = 10.0  # in answers


def untrained(vectors: Vectors) -> FirstStage:
    return FirstStage(vectors, np.tile(FIRST_WEIGHTS, (len(vectors.relations), 1)))


def fit_mix(
    vectors: Vectors,
    evidence: Evidence,
    asked: Iterable[Questions],
    phase: Iterator[float],
    random: np.random.Generator,
) -> FirstStage:
    start = untrained(vectors)
    samples = (map(torch.from_numpy, _sample(start, evidence, each, random)) for each in asked)
    found, *rest = zip(*samples, strict=True)  # the signals are too large to copy into one tensor
    relations, offsets, answers, rivals = map(torch.cat, rest)
    # L-BFGS gets on fastest where every step is of like effect.
    shares = np.bincount(relations, answers.sum(1), len(start.weights))
    scales = torch.tensor((shares + 10 * SHRINKAGE) / shares.sum().clip(1)).float()[:, None] ** -0.5

    def weights(flat: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        own = scales * flat[SIGNALS:].view(-1, SIGNALS)
        return torch.from_numpy(FIRST_WEIGHTS) + flat[:SIGNALS] + own, own

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        flat = torch.tensor(values, dtype=torch.float32, requires_grad=True)
        whole, own = weights(flat)
        by_batch = whole[relations].split([len(batch) for batch in found])
        logits = torch.cat(list(map(mixed, found, by_batch, strict=True))) + offsets
        spread = own.square().sum() + flat[:SIGNALS].square().sum()
        total = listwise(logits, answers, rivals) + SHRINKAGE * spread / answers.sum().clamp(1)
        return total.item(), torch.autograd.grad(total, flat)[0].double().numpy()

    zero = np.zeros(SIGNALS + start.weights.size)
    # The phase's end is the StopIteration that SciPy takes as a request to stop.
    fitted = minimize(loss, zero, jac=True, method="L-BFGS-B", callback=lambda _: next(phase)).x
    return FirstStage(vectors, weights(torch.tensor(fitted).float())[0].numpy())


def _sample(
    first: FirstStage, evidence: Evidence, asked: Questions, random: np.random.Generator
) -> tuple[np.ndarray, ...]:
    heads, relations, size = asked.heads, asked.relations, evidence.index.size
    counts = evidence.counts(heads, relations)
    logits = first.logits(evidence, heads, relations, counts)
    leaders = best_of(np.where(asked.answers, np.inf, logits), LEADERS)
    strangers = random.integers(size, size=(len(heads), STRANGERS))
    tails = np.hstack([leaders, strangers])
    rows = np.arange(len(heads))[:, None]

    is_leader = np.arange(tails.shape[1]) < leaders.shape[1]
    rivals = np.isfinite(logits[rows, tails]) & ~asked.answers[rows, tails]
    rivals[:, ~is_leader] &= (strangers[..., None] != leaders[:, None]).all(-1)
    products = first.vectors.logits(heads, relations)[rows, tails]
    found = signals(products, np.take_along_axis(counts, tails[:, None], 2))
    offsets = np.where(is_leader, 0, np.log(size / STRANGERS)) * np.ones((len(heads), 1))
    answers = asked.answers[rows, tails] & is_leader
    return found, relations, offsets.astype(np.float32), answers.astype(np.float32), rivals
