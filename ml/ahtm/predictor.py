"""An AHTM network together with the graph that it reads."""

from collections.abc import Callable

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy

from ml.ahtm.evidence import gather
from ml.ahtm.neighbourhood import Neighbourhoods, Queries
from ml.ahtm.network import AHTM, Encoding
from ml.linkpred.index import GraphIndex
from ml.linkpred.peers import Floats
from ml.linkpred.ranking import Metrics
from ml.linkpred.training import fit
from ml.linkpred.triples import Ints, TripleSet

SHORTLIST = 24
RIVALS = 7  # in training, drawn afresh for each query from the first stage's beliefs


class Predictor:
    def __init__(
        self, index: GraphIndex, ranges: NDArray[np.bool_], network: AHTM | None = None
    ) -> None:
        self.index = index
        self.ranges = ranges
        self.neighbourhoods = Neighbourhoods(index)
        self.network = network or AHTM(index.size, index.vocabulary.directions)

    def loss(self, edges: Ints) -> Tensor:
        heads, relations, tails = edges.T.copy()
        queries = self.neighbourhoods.queries(heads, relations, hidden=tails)
        encoding = self.encode(queries)
        rivals = self._open(heads, relations)
        truth = torch.from_numpy(tails).unsqueeze(1)
        logits = encoding.logits.masked_fill(~rivals.scatter(1, truth, True), -torch.inf)

        noisy = logits.detach() - torch.rand_like(logits).log().neg().log()
        best = noisy.masked_fill(~rivals, -torch.inf).topk(min(RIVALS, self.index.size))
        reranked = self.rerank(queries, encoding, torch.cat([truth, best.indices], 1))
        missing = torch.nn.functional.pad(best.values.isinf(), (1, 0))
        reranked = reranked.masked_fill(missing, -torch.inf)
        first = torch.zeros_like(truth[:, 0])
        return cross_entropy(logits, truth[:, 0]) + cross_entropy(reranked, first)

    @torch.no_grad()
    def scores(self, heads: Ints, relations: Ints) -> Floats:
        """(batch, entities); minus infinity for a tail that is out of range or already known."""
        self.network.eval()
        queries = self.neighbourhoods.queries(heads, relations)
        encoding = self.encode(queries)
        logits = encoding.logits.masked_fill(~self._open(heads, relations), -torch.inf)
        first, shortlist = logits.topk(min(SHORTLIST, self.index.size))
        second = self.rerank(queries, encoding, shortlist)
        # The second stage reorders the shortlist, which stays above everything else.
        lift = (first - second).nan_to_num(neginf=-1e9).amax(1, keepdim=True)
        return logits.scatter(1, shortlist, (second + lift).where(first.isfinite(), first)).numpy()

    def encode(self, queries: Queries) -> Encoding:
        votes = self.neighbourhoods.peers.vote(queries.peers, queries.likeness, queries.relations)
        return self.network.encode(queries, votes)

    def rerank(self, queries: Queries, encoding: Encoding, candidates: Tensor) -> Tensor:
        evidence = gather(self.index, queries, candidates.numpy())
        return self.network.rerank(queries, encoding, candidates, evidence)

    def _open(self, heads: Ints, relations: Ints) -> Tensor:
        return torch.from_numpy(self.ranges[relations] & ~self.index.known(heads, relations))


def train(
    data: TripleSet, seconds: float, on_progress: Callable[[float], None] = lambda share: None
) -> tuple[Predictor, Metrics]:
    torch.manual_seed(0)
    predictor = Predictor(GraphIndex(data.vocabulary, data.train), data.ranges)
    return predictor, fit(predictor, data, seconds, on_progress)
