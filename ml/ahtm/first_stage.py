"""Score every entity, and make the best of them into the second stage's input."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ml.ahtm.evidence import Case, Evidence
from ml.ahtm.signals import SIGNALS, mixed, signals
from ml.ahtm.vectors import Vectors
from ml.linkpred.index import NONE, GraphIndex
from ml.linkpred.triples import Floats, Ints, Mask
from ml.linkpred.walks import LENGTH

SHORTLIST = 64
FEATURES = SIGNALS + LENGTH + 4


class Inputs(NamedTuple):
    """The second stage's: arrays when it serves, tensors when it trains."""

    phasors: Floats
    """(batch, width)"""
    relations: Ints
    branches: Ints
    """(batch, branches)"""
    leaves: Floats
    """(batch, branches, leaves, width)"""
    has_leaf: Floats
    tails: Floats
    """(batch, candidates, width)"""
    present: Floats
    first: Floats
    """(batch, candidates): each one's log share of the shortlist, by the first stage."""
    features: Floats
    """(batch, candidates, features)"""
    steps: Ints
    """(batch, candidates, paths, length): relations, from 1; zero pads."""
    strengths: Floats
    """(batch, candidates, paths)"""


@dataclass(frozen=True)
class FirstStage:
    vectors: Vectors
    weights: Floats
    """(directions, signals)"""

    def logits(self, evidence: Evidence, heads: Ints, relations: Ints, counts: Floats) -> Floats:
        """(batch, entities); minus infinity for a tail that is out of range or already known."""
        logits = mixed(
            signals(self.vectors.logits(heads, relations), counts), self.weights[relations]
        )
        logits[~evidence.index.vocabulary.allowed[relations]] = -np.inf
        logits[evidence.index.tails(heads, relations)] = -np.inf
        return logits

    def shortlist(
        self, evidence: Evidence, heads: Ints, relations: Ints, barred: GraphIndex | None = None
    ) -> tuple[Floats, Case]:
        """The logits are shifted so that those of the shortlist are `Inputs.first`."""
        counts = evidence.counts(heads, relations)
        logits = self.logits(evidence, heads, relations, counts)
        if barred:
            logits[barred.tails(heads, relations)] = -np.inf
        candidates = best_of(logits, SHORTLIST)
        listed = np.take_along_axis(logits, candidates, 1)
        logits -= log_sum(listed)
        case = Case(
            heads,
            relations,
            evidence.head_degrees(heads, relations),
            *evidence.trees(heads, relations),
            candidates,
            np.isfinite(listed),
            np.take_along_axis(counts, candidates[:, None], 2),
            evidence.walks.paths(heads, candidates),
            np.log((np.exp(logits).sum(1) - 1).clip(1e-4)),
        )
        return logits, case

    def inputs(self, case: Case) -> Inputs:
        phasors = self.vectors.phasors(case.heads, case.relations)
        tails = self.vectors.entities[case.candidates]
        logits = (tails @ phasors[..., None])[..., 0]
        found = signals(_log_shares(logits, case.present), case.counts)
        first = _log_shares(mixed(found, self.weights[case.relations]), case.present)
        of_query = np.column_stack([np.log(case.head_degrees + 0.5), case.beyond])
        logs = [
            found.mT,
            np.log(case.paths.totals.clip(0) + 1e-4),
            first[..., None],
            of_query[:, None].repeat(first.shape[1], 1),
        ]
        features: Any = np.concatenate(logs, -1) / 4 + 0.5  # about unit range
        return Inputs(
            phasors,
            case.relations,
            case.branches,
            self.vectors.entities[case.leaves],
            (case.leaves != NONE).astype(np.float32),
            tails,
            case.present.astype(np.float32),
            first,
            features,
            case.paths.relations.astype(np.int64) + 1,
            case.paths.strengths,
        )


def best_of(scores: Floats, count: int) -> Ints:
    """(batch, entities) -> (batch, count at most), best first"""
    best = np.argpartition(-scores, min(count, scores.shape[1]) - 1)[:, :count]
    return np.take_along_axis(best, np.argsort(-np.take_along_axis(scores, best, 1)), 1)


def log_sum(logits: Floats) -> Floats:
    """(batch, n) -> (batch, 1); zero for a row that is all minus infinity."""
    return np.nan_to_num(np.logaddexp.reduce(logits, 1, keepdims=True), neginf=0)


def _log_shares(logits: Floats, present: Mask) -> Floats:
    return logits - log_sum(np.where(present, logits, -np.inf))
