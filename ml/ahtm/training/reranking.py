"""Teach the second stage to put a shortlist's answers first."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor, nn

from ml.ahtm.evidence import Case, Evidence
from ml.ahtm.first_stage import FirstStage, Inputs
from ml.ahtm.predictor import SecondStage
from ml.ahtm.training.losses import NEVER, distilled, listwise
from ml.ahtm.training.questions import Questions
from ml.linkpred.adamw import AdamW
from ml.linkpred.pacing import batches
from ml.linkpred.triples import Floats
from ml.schedule import one_cycle

RATE = 3e-3
EPOCHS = 4
CHECKS = 5  # on the validation triples


@dataclass(frozen=True)
class Lesson:
    """Gathering evidence costs more than learning from it, so it is kept for every epoch."""

    case: Case
    answers: Tensor
    """(batch, candidates + 1). The last column counts those that are not on the shortlist."""
    taught: Tensor | None = None
    """A teacher's logits."""


def lesson(first: FirstStage, evidence: Evidence, asked: Questions) -> Lesson:
    _, case = first.shortlist(evidence, asked.heads, asked.relations)
    listed = np.take_along_axis(asked.answers, case.candidates, 1) & case.present
    answers = np.column_stack([listed, asked.answers.sum(1) - listed.sum(1)])
    steps = case.paths.relations.astype(np.min_scalar_type(-len(first.weights)))
    slim = replace(case.paths, relations=steps, entities=np.empty(0, np.int64))
    return Lesson(replace(case, paths=slim), torch.from_numpy(answers).float())


@torch.no_grad()
def taught_by(network: nn.Module, first: FirstStage, each: Lesson) -> Lesson:
    return replace(each, taught=_logits(network.eval(), first, each.case)[0])


def learn_to_rerank(
    network: nn.Module,
    first: FirstStage,
    lessons: Sequence[Lesson],
    checks: Sequence[Lesson],
    phase: Iterator[float],
    random: np.random.Generator,
) -> None:
    """Leave in `network` the weights that did best on `checks`, which may be its first ones."""
    optimizer = AdamW(network)

    @torch.no_grad()
    def checked() -> tuple[float, dict[str, Tensor]]:
        network.eval()
        loss = sum(_loss(network, first, each) * each.answers.sum() for each in checks)
        return float(loss), copy.deepcopy(network.state_dict())

    kept = [checked()]
    for progress, (at,) in zip(phase, batches(len(lessons), 1, random), strict=False):
        if progress * CHECKS >= len(kept):
            kept.append(checked())
        network.train().zero_grad()
        _loss(network, first, lessons[at]).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step(RATE * one_cycle(progress))
    network.load_state_dict(min([*kept, checked()], key=lambda each: each[0])[1])


def second_stage(network: nn.Module) -> SecondStage:
    @torch.no_grad()
    def logits(inputs: Inputs) -> Floats:
        return network(*map(torch.from_numpy, inputs)).numpy()

    network.eval()
    return logits


def _loss(network: nn.Module, first: FirstStage, each: Lesson) -> Tensor:
    logits, present = _logits(network, first, each.case)
    rivals = present & (each.answers == 0)
    rivals[:, -1] = True
    loss = listwise(logits, each.answers, rivals)
    return loss if each.taught is None else distilled(loss, logits, each.taught)


def _logits(network: nn.Module, first: FirstStage, case: Case) -> tuple[Tensor, Tensor]:
    """With a last column for all that are not on the shortlist; and which columns count."""
    logits = network(*map(torch.from_numpy, first.inputs(case)))
    logits = torch.column_stack([logits, torch.from_numpy(case.beyond)])
    present = nn.functional.pad(torch.from_numpy(case.present), (0, 1), value=True)
    return logits.masked_fill(~present, NEVER), present
