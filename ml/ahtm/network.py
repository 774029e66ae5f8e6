"""The paper's blocks, wired as two stages that share them."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch import from_numpy as tensor
from torch.nn.functional import embedding

from ml.ahtm.evidence import Evidence
from ml.ahtm.gated_layers import AdaptiveLayers
from ml.ahtm.input_module import InputModule
from ml.ahtm.joint_attention import JointAttention
from ml.ahtm.memory import NeuralTuringMachine
from ml.ahtm.neighbourhood import Queries
from ml.ahtm.residual import ResidualOutput
from ml.ahtm.tree_lstm import State, TreeLSTM
from ml.linkpred.index import NONE
from ml.linkpred.peers import Floats, vote_weight

DIM = 48
DEPTH = 2
VOTE_SCALES = (1e2, 1e4)  # votes span many orders of magnitude


@dataclass(frozen=True)
class Encoding:
    """The first stage's result, with the work that the second stage builds on."""

    logits: Tensor
    phasor: Tensor
    tails: Tensor
    branches: State
    present: Tensor


class AHTM(nn.Module):
    def __init__(self, entities: int, relations: int) -> None:
        super().__init__()
        self.input = InputModule(entities, relations, DIM)
        self.tree = TreeLSTM(DIM)
        self.attention = JointAttention(DIM)
        self.memory = NeuralTuringMachine(DIM)
        self.layers = AdaptiveLayers(DIM, DEPTH)
        self.dropout = nn.Dropout(0.2)

        self.query = ResidualOutput(DIM, DIM, DIM)
        self.trust_in_vote = nn.Parameter(torch.full((relations, len(VOTE_SCALES)), 0.4))

        self.triple = nn.Linear(2 * DIM, DIM)
        self.vote = nn.Linear(len(VOTE_SCALES) + 2, DIM)
        self.steps = nn.Embedding(relations + 1, 2 * DIM)
        self.narrowness = nn.Linear(1, DIM)
        self.correction = ResidualOutput(DIM, 2 * DIM, 1)

    def encode(self, queries: Queries, votes: Floats) -> Encoding:
        """Stage one: score every entity as the tail of (head, relation) in one matrix product."""
        relations, leaves = tensor(queries.relations), tensor(queries.leaves)
        phasor = self.input.phasor(tensor(queries.heads), relations)
        leaf_states = self.tree.leaf(self.dropout(self.input.entities(leaves.clamp(0))))
        kinds = self.input.relations(tensor(queries.branches))
        branches = self.tree(kinds, leaf_states, leaves != NONE)
        present = (leaves != NONE).any(-1)

        # With no candidate yet, the context is the relation and the peers.
        likeness = tensor(queries.likeness)
        peers = self.input.entities(tensor(queries.peers).clamp(0)) * likeness.unsqueeze(-1)
        context = _prepend(self.input.relations(relations), peers, likeness > 0)
        root = self.tree(phasor, branches, present).hidden
        query = self.query(self._transform(root, branches.hidden, present, *context), phasor)

        tails = self.input.tails()
        logits = self.dropout(query) @ tails.T
        rows, columns = map(tensor, np.nonzero(votes))
        # The gradient of plain indexing is summed in whatever order the threads come.
        trust = embedding(relations[rows], self.trust_in_vote)
        trusted = _log_scales(tensor(votes)[rows, columns]) * trust
        logits = logits.index_put((rows, columns), trusted.sum(-1), accumulate=True)
        return Encoding(logits, phasor, tails, branches, present)

    def rerank(
        self, queries: Queries, encoding: Encoding, candidates: Tensor, evidence: Evidence
    ) -> Tensor:
        """Stage two: (batch, candidates) logits, from whole triples and the evidence for each."""
        triples = self.input.concatenate(encoding.phasor, embedding(candidates, encoding.tails))
        branches = State(*(part.unsqueeze(1) for part in encoding.branches))
        root = self.tree(self.triple(triples), branches, encoding.present.unsqueeze(1)).hidden

        count = candidates.shape[1]
        encoded = self._transform(
            root.flatten(0, 1),
            encoding.branches.hidden.repeat_interleave(count, 0),
            encoding.present.repeat_interleave(count, 0),
            *self._context(queries, evidence),
        )
        correction = self.correction(encoded, triples.flatten(0, 1)).view_as(candidates)
        return encoding.logits.gather(1, candidates) + correction

    def _context(self, queries: Queries, evidence: Evidence) -> tuple[Tensor, Tensor]:
        """One token for the peers that have the link, and one for each typed path."""
        likeness = queries.likeness[:, None] * evidence.voters
        others = np.stack([likeness.max(-1), evidence.voters.mean(-1, dtype=np.float32)], -1)
        vote = torch.cat(
            [_log_scales(tensor(vote_weight(likeness).sum(-1))) / 4, tensor(others)], -1
        )
        first, second = tensor(evidence.first), tensor(evidence.second)
        paths = self.steps(first + 1)[..., :DIM] * self.steps(second + 1)[..., DIM:]
        paths = paths + self.narrowness(tensor(evidence.narrowness).unsqueeze(-1))
        return _prepend(
            self.vote(vote).flatten(0, 1), paths.flatten(0, 1), (first != NONE).flatten(0, 1)
        )

    def _transform(
        self, root: Tensor, branches: Tensor, present: Tensor, context: Tensor, given: Tensor
    ) -> Tensor:
        """The AHTM module after its tree: joint attention, memory, gated layers."""
        tokens, present = _prepend(root, branches, present)
        tokens = self.attention(tokens, present, context, given)
        return self.layers(tokens + self.memory(tokens[:, 0]).unsqueeze(1), present)


def _prepend(token: Tensor, tokens: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
    return torch.cat([token.unsqueeze(1), tokens], 1), nn.functional.pad(
        present, (1, 0), value=True
    )


def _log_scales(votes: Tensor) -> Tensor:
    return (votes.unsqueeze(-1) * torch.tensor(VOTE_SCALES)).log1p()
