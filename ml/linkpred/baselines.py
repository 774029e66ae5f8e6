"""Scorers that need no training. A model has to beat them to be worth its cost."""

from ml.linkpred import likeness
from ml.linkpred.index import GraphIndex
from ml.linkpred.peers import Peers
from ml.linkpred.ranking import Scorer


def popularity(index: GraphIndex) -> Scorer:
    return lambda heads, relations: index.popularity[relations].toarray()


def peer_vote(index: GraphIndex) -> Scorer:
    peers = Peers(index, likeness.by_links(index))
    return lambda heads, relations: (
        peers.of_heads(heads, relations).cubed().tally(len(heads), index.size)
    )
