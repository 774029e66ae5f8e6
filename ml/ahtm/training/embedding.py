"""Learn the input module's vectors. A step's cost does not depend on the size of the graph."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, embedding, linear

from ml.ahtm.blocks.input_module import BuildingBlock, convolved
from ml.ahtm.training.losses import distilled
from ml.ahtm.vectors import Vectors
from ml.hardware import mixed_precision
from ml.linkpred.adamw import AdamW
from ml.linkpred.index import GraphIndex
from ml.linkpred.pacing import batches
from ml.linkpred.triples import Floats, Ints

BATCH = 512
STRANGERS = 512  # rivals drawn from all entities, beside those of the batch
BLOCK_RATE = 1e-4
INITIAL_SCALE = 1e-3
RELATION_LOSS = 0.25


def first_vectors(index: GraphIndex, width: int, random: np.random.Generator) -> Vectors:
    """Entities start near zero, and relations as rotations, each undone by its inverse."""
    entities = random.standard_normal((index.size, width), np.float32) * INITIAL_SCALE
    turns = random.random((len(index.vocabulary.relations), width // 2))
    rotations = np.exp(2j * np.pi * np.concatenate([turns, -turns])).astype(np.complex64)
    return Vectors(entities, rotations.view(np.float32))


def narrowed(vectors: Vectors, width: int) -> Vectors:
    """A student's start: the complex numbers that add most to its teacher's logits."""
    entities, relations = (x.view(np.complex64) for x in (vectors.entities, vectors.relations))
    worth = np.square(np.abs(entities)).mean(0) * np.abs(relations).mean(0)
    kept = np.argsort(-worth)[: width // 2]
    return Vectors(*(x.take(kept, 1).view(np.float32) for x in (entities, relations)))


def steps_for(index: GraphIndex, epochs: float) -> int:
    """A small graph needs more epochs, as each is few steps."""
    return round(epochs * max(len(index.edges) / BATCH, 10))


def learn_vectors(
    start: Vectors,
    index: GraphIndex,
    rate: float,
    phase: Iterator[float],
    random: np.random.Generator,
    teacher: Vectors | None = None,
) -> Vectors:
    """By a sampled softmax over tails, with the N3 penalty of Lacroix et al. (ICML 2018)."""
    entities, relations = _Table(start.entities), _Table(start.relations)
    block = BuildingBlock(start.entities.shape[1])
    optimizer = AdamW(block)
    offsets = torch.from_numpy(_sampling_offsets(index))
    penalty = 0.2 / (len(index.edges) / index.size) ** 0.5  # a sparser graph overfits sooner
    every = np.arange(len(start.relations))
    for progress, batch in zip(phase, batches(len(index.edges), BATCH, random), strict=False):
        edges = index.edges[batch]
        ends, places = np.unique(edges[:, ::2].T.ravel(), return_inverse=True)
        rows = _with_strangers(ends, index.size, random)
        heads, tails = torch.from_numpy(places).chunk(2)
        asked = torch.from_numpy(edges[:, 1])

        vectors, kernels = block(entities.take(rows)), relations.take(every)
        head, tail = embedding(heads, vectors), embedding(tails, vectors)
        logits = _products(convolved(head, embedding(asked, kernels)), vectors, offsets[rows])
        loss = cross_entropy(logits, tails)
        if teacher:
            phasors = torch.from_numpy(teacher.phasors(edges[:, 0], edges[:, 1]))
            taught = _products(phasors, torch.from_numpy(teacher.entities[rows]), offsets[rows])
            loss = distilled(loss, logits, taught)
        # Telling the relation from its two ends helps too (Chen et al., AKBC 2021).
        between = convolved(head * _conjugator(head), tail)
        loss = loss + RELATION_LOSS * cross_entropy(_products(between, kernels), asked)
        cubes = _cubes(vectors)
        n3 = (cubes[heads] + cubes[tails] + _cubes(kernels)[asked]).mean()
        block.zero_grad()
        (loss + (penalty / 3 if teacher else penalty) * n3).backward()

        pace = min(0.05 + 20 * progress, 1, 2 * (1 - progress))
        entities.step(rate * pace)
        relations.step(rate * pace)
        optimizer.step(BLOCK_RATE * pace)
    with torch.no_grad():
        for some in entities.weights.split(4096):  # at once, it would hold the table thrice more
            some.copy_(block(some))
    return Vectors(entities.weights.numpy(), relations.weights.numpy())


class _Table:
    """Vectors under row-wise Adagrad, which touches only the rows that were taken."""

    def __init__(self, start: Floats) -> None:
        self.weights = torch.tensor(start)
        self._squares = torch.zeros(len(start))

    def take(self, rows: Ints) -> Tensor:
        self._rows = torch.from_numpy(rows)
        self._taken = self.weights.index_select(0, self._rows).requires_grad_()
        return self._taken

    def step(self, rate: float) -> None:
        gradient: Tensor = self._taken.grad  # type: ignore[assignment]
        self._squares[self._rows] += gradient.square().mean(1)
        gradient *= -rate / (self._squares[self._rows, None].sqrt() + 1e-10)
        self.weights.index_add_(0, self._rows, gradient)


def _with_strangers(ends: Ints, entities: int, random: np.random.Generator) -> Ints:
    """In a round number, as oneDNN compiles and keeps a kernel for each shape that it meets."""
    drawn = random.choice(entities, min(STRANGERS, entities), replace=False)
    rows = np.concatenate([ends, drawn[~np.isin(drawn, ends)]])
    return rows[: max(len(rows) // 64 * 64, len(ends))]


def _sampling_offsets(index: GraphIndex) -> Floats:
    """Minus the log of each entity's chance to be a rival, which undoes the sampling's bias."""
    misses = 2 * min(BATCH, len(index.edges)) * index.degrees / len(index.edges)
    return -np.log(-np.expm1(-misses - STRANGERS / index.size)).astype(np.float32)


def _products(rows: Tensor, columns: Tensor, offsets: Tensor | None = None) -> Tensor:
    with mixed_precision():
        return linear(rows, columns, offsets)


def _conjugator(vectors: Tensor) -> Tensor:
    return torch.tensor([1.0, -1.0]).repeat(vectors.shape[1] // 2)


def _cubes(vectors: Tensor) -> Tensor:
    """Each row's sum of cubed moduli."""
    return _Cubes.apply(vectors)


class _Cubes(torch.autograd.Function):
    """Autograd's own derivative of this would take a third of a step."""

    @staticmethod
    def forward(context: Any, vectors: Tensor) -> Tensor:
        squares = vectors.square()
        squares = squares[:, ::2] + squares[:, 1::2]
        moduli = squares.sqrt()
        context.save_for_backward(vectors, moduli)
        return (squares * moduli).sum(1)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:
        vectors, moduli = context.saved_tensors
        scales = 3 * gradient[:, None] * moduli
        return vectors * torch.stack([scales, scales], -1).flatten(1)
