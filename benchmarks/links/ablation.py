"""The paper's four rows: second stages with one first stage, one set of lessons and one time."""

from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch
from torch import Tensor, nn

from benchmarks.links.splits import HEADER, Splits
from ml.ahtm.blocks.gated_layers import TransformerLayer
from ml.ahtm.blocks.network import AHTM, STUDENT, TEACHER, mask_of
from ml.ahtm.predictor import Predictor
from ml.ahtm.quantization import quantized
from ml.ahtm.training import embedding, reranking
from ml.ahtm.training.course import Course
from ml.ahtm.vectors import Vectors
from ml.linkpred.pacing import Clock


class Transformer(nn.Module):
    """In the module's place: the same tokens and context, with no tree, memory or gates."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleList(TransformerLayer(TEACHER.dim) for _ in range(TEACHER.depth))

    def forward(self, roots: Tensor, tree: object, context: Tensor, present: Tensor) -> Tensor:
        tokens = roots + context
        for layer in self.layers:
            tokens = layer(tokens, mask_of(present))
        return tokens


class NoShortcut(nn.Linear):
    def forward(self, encoded: Tensor, triples: Tensor, first: Tensor) -> Tensor:
        return super().forward(encoded).squeeze(-1)


def input_modules(splits: Splits, seconds: float) -> None:
    """The vectors alone: ours, without the building block, and with eq. 1 as the paper has it."""
    index = splits.evidence.index

    def learned() -> Vectors:
        random = np.random.default_rng(0)
        start = embedding.first_vectors(index, STUDENT.width, random)
        return embedding.learn_vectors(start, index, 0.4, Clock(seconds).phase(1, 10**9), random)

    vectors = learned()
    splits.report("Small vectors alone", vectors.logits)
    rounded = Vectors(*(np.multiply(*quantized(x)) for x in vars(vectors).values()))
    splits.report("The same at 8 bits", rounded.logits)
    with patch.object(embedding, "BLOCK_RATE", 0):
        splits.report("Without the building block", learned().logits)

    kernel = nn.Conv1d(2, 1, 3, padding="same")
    optimizer = torch.optim.Adam(kernel.parameters(), 0.01)

    def shared_kernel(heads: Tensor, relations: Tensor) -> Tensor:
        if torch.is_grad_enabled() and kernel.weight.grad is not None:  # left by the last step
            optimizer.step()
            optimizer.zero_grad()
        return kernel(torch.stack([heads, relations], 1))[:, 0]

    with patch.multiple(embedding, convolved=shared_kernel, RELATION_LOSS=0):
        entities, relations = map(torch.from_numpy, vars(learned()).values())
    with torch.no_grad():
        splits.report(
            "With one kernel for all relations",
            lambda h, r: (shared_kernel(entities[h], relations[r]) @ entities.T).numpy(),
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, default=5, help="of the course that they share")
    parser.add_argument("--seconds", type=float, default=45, help="for each second stage")
    parser.add_argument("--sample", type=int, help="of the test triples")
    options = parser.parse_args()
    splits = Splits(options.folder, options.sample)
    course = Course(splits.data, Clock(60 * options.minutes))
    first = course.first_stage()
    lessons = course.lessons(first)
    vectors = first.vectors.carried(splits.data.vocabulary, splits.evidence.index)
    predictor = partial(Predictor, splits.evidence, replace(first, vectors=vectors))

    print(HEADER)
    input_modules(splits, options.seconds / 2)
    splits.report("Vectors alone", vectors.logits)
    splits.report("First stage alone", predictor(lambda inputs: inputs.first).scores)
    for name in ("Transformer", "Transformer and residual", "AHTM", "AHTM and residual"):
        network = AHTM(len(first.weights), TEACHER)
        if name.startswith("Transformer"):
            network.module = Transformer()
        if not name.endswith("residual"):
            network.output = NoShortcut(TEACHER.dim, 1)
        phase = Clock(options.seconds).phase(1, 10**9)
        reranking.learn_to_rerank(network, first, *lessons, phase, np.random.default_rng(0))
        splits.report(name, predictor(reranking.second_stage(network)).scores)


if __name__ == "__main__":
    main()
