"""AHTM beside two untrained baselines, on starter triples that it neither saw nor was chosen on."""

from dataclasses import replace

import numpy as np
import torch

from apps.graph.starter import read_starter
from ml.ahtm.clinical import triple_set
from ml.ahtm.predictor import train
from ml.linkpred.baselines import peer_vote, popularity
from ml.linkpred.index import GraphIndex
from ml.linkpred.ranking import Scorer, evaluate

SECONDS = 150  # on one core: what a server gives it


def main() -> None:
    torch.set_num_threads(1)
    whole = triple_set(read_starter())
    truth = GraphIndex(whole.vocabulary, np.concatenate([whole.train, whole.valid]))
    test, rest = np.split(whole.train, [len(whole.valid)])
    predictor, _ = train(replace(whole, train=rest), SECONDS)

    def in_range(scorer: Scorer) -> Scorer:
        """The baselines get the same knowledge of types as the model."""
        return lambda heads, asked: np.where(whole.ranges[asked], scorer(heads, asked), -np.inf)

    scorers = {
        "Popularity": in_range(popularity(predictor.index)),
        "Vote of similar entities": in_range(peer_vote(predictor.index)),
        "AHTM": predictor.scores,
    }
    for name, scorer in scorers.items():
        print(f"{name}, {len(test)} triples: {evaluate(scorer, test, truth)}")


if __name__ == "__main__":
    main()
