"""Explain a predicted link by taking each piece of its evidence away, and scoring it again."""

from dataclasses import replace

import numpy as np

from ml.ahtm.evidence import BY_HEADS, BY_TAILS, Case, Count
from ml.ahtm.predictor import Predictor
from ml.graph.prediction import Support
from ml.linkpred.index import NONE
from ml.linkpred.peers import Votes
from ml.linkpred.triples import Floats, Ints
from ml.linkpred.walks import LENGTH, Paths

# A link's first trial is whole. Each other one lacks a strong voter of one vote, or a strong path.
VOTERS = {
    Count.HEAD_VOTE: range(1, 3),
    Count.HEAD_NAME_VOTE: range(3, 4),
    Count.TAIL_VOTE: range(4, 5),
    Count.TAIL_NAME_VOTE: range(5, 6),
}
VOTE_OF = {trial: count for count, trials in VOTERS.items() for trial in trials}
PATHS = range(6, 8)
TRIALS = PATHS.stop
MIN_EFFECT = 0.05


class Explanation:
    """Of some places on each shortlist of a case. Arrays are (batch, places, trials, ...)."""

    def __init__(self, predictor: Predictor, case: Case, places: Ints) -> None:
        self._evidence, self._case = predictor.evidence, case
        at = np.arange(len(places))[:, None, None], places[..., None].repeat(TRIALS, 2)
        self._tails, counts = case.candidates[at], case.counts.mT[at]
        paths = Paths(*(part[at] for part in vars(case.paths).values()))
        self._remove_voters(counts)
        self._remove_paths(counts, paths)
        logits = predictor.rerank(_with_trials(case, self._tails, counts.clip(0), paths))
        logits = logits[:, case.candidates.shape[1] :].reshape(self._tails.shape)
        self._effects = logits[..., :1] - logits

    def support(self, row: int, place: int) -> tuple[Support, ...]:
        """The evidence whose loss lowers the link's logit, strongest first."""
        distinct: dict[object, Support] = {}
        for trial, effect in enumerate(self._effects[row, place].tolist()):
            if effect >= MIN_EFFECT:
                support = self._support((row, place), trial, effect)
                distinct.setdefault(support.triples, support)
        return tuple(sorted(distinct.values(), key=lambda support: -support.effect))

    def _remove_voters(self, counts: Floats) -> None:
        """A triple that is taken away is lost to every vote that it had a say in."""
        ballots = self._evidence.ballots(self._case.heads, self._case.relations)
        ballots = {count: _for(votes, self._tails[..., 0]) for count, votes in ballots.items()}
        self._voters = np.full_like(self._tails, NONE)
        voters, tallies = self._voters.reshape(-1, TRIALS), counts.reshape(-1, TRIALS, len(Count))
        for count, trials in VOTERS.items():
            voters[:, trials] = _strongest(ballots[count], len(voters), len(trials))
        for side in (BY_HEADS, BY_TAILS):
            on_side = np.array([VOTE_OF.get(trial) in side for trial in range(TRIALS)])
            for count in side:
                votes = ballots[count]
                lost, trial = ((voters[votes.queries] == votes.voters[:, None]) & on_side).nonzero()
                tallies[votes.queries[lost], trial, count] -= votes.weights[lost]

    def _remove_paths(self, counts: Floats, paths: Paths) -> None:
        strongest = np.argsort(-paths.strengths[:, :, 0])[..., : len(PATHS)]
        trial = np.ix_(range(len(strongest)), range(strongest.shape[1]), PATHS)
        at = *trial, strongest
        self._steps, self._left = paths.relations[at], paths.entities[at]
        strengths = paths.strengths[at]
        counts[..., Count.CLOSENESS][trial] -= self._evidence.walks.chance(self._left, strengths)
        paths.totals[*trial, (self._steps != NONE).sum(-1) - 1] -= strengths
        paths.relations[at], paths.strengths[at] = NONE, 0

    def _support(self, link: tuple[int, int], trial: int, effect: float) -> Support:
        vocabulary = self._evidence.index.vocabulary
        head, relation = self._case.heads[link[0]], self._case.relations[link[0]]
        tail, voter = self._tails[link][trial], self._voters[link][trial]
        if trial in PATHS:
            left, steps = (x[link][PATHS.index(trial)].tolist() for x in (self._left, self._steps))
            left = left[: LENGTH - left.count(NONE)]
            return Support(
                tuple(map(vocabulary.decode, left, steps, [*left[1:], tail], strict=False)), effect
            )
        by_head = VOTE_OF[trial] in BY_HEADS
        edge = (voter, relation, tail) if by_head else (head, relation, voter)
        alike = vocabulary.entities[voter], vocabulary.entities[head if by_head else tail]
        by_name = VOTE_OF[trial] in (Count.HEAD_NAME_VOTE, Count.TAIL_NAME_VOTE)
        return Support((vocabulary.decode(*edge),), effect, alike, "name" if by_name else "links")


def _for(votes: Votes, tails: Ints) -> Votes:
    """The votes for `tails` (batch, places), with each of those as a query of its own."""
    near = np.flatnonzero(np.isin(votes.tails, tails, kind="table"))
    kept, place = (tails[votes.queries[near]] == votes.tails[near, None]).nonzero()
    kept = near[kept]
    links = votes.queries[kept] * tails.shape[1] + place
    return Votes(links, votes.tails[kept], votes.voters[kept], votes.weights[kept])


def _strongest(votes: Votes, queries: int, count: int) -> Ints:
    """(queries, count): voters, padded with `NONE`."""
    order = np.lexsort((-votes.weights, votes.queries))
    rows = votes.queries[order]
    ranks = np.arange(len(rows)) - np.searchsorted(rows, rows)
    voters = np.full((queries, count + 1), NONE)
    voters[rows, ranks.clip(max=count)] = votes.voters[order]
    return voters[:, :count]


def _with_trials(case: Case, tails: Ints, counts: Floats, paths: Paths) -> Case:
    """They join the shortlist as padding, so that they are scored against it and sway nothing."""

    def joined(listed: np.ndarray, trials: np.ndarray) -> np.ndarray:
        return np.concatenate([listed, trials.reshape(len(listed), -1, *listed.shape[2:])], 1)

    return replace(
        case,
        candidates=joined(case.candidates, tails),
        present=joined(case.present, np.zeros(tails.shape, bool)),
        counts=joined(case.counts.mT, counts).mT,
        paths=Paths(*map(joined, vars(case.paths).values(), vars(paths).values(), strict=True)),
    )
