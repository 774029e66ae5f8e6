from dataclasses import replace
from pathlib import Path

import numpy as np

from ml.ahtm.evidence import Evidence
from ml.linkpred.index import GraphIndex
from ml.linkpred.ranking import Report, Scorer, evaluate
from ml.linkpred.reading import read_triple_set, read_triples
from ml.linkpred.triples import Vocabulary

HEADER = "| | Hits@10 | Tails | Hits@3 | Hits@1 | MRR | MR |\n|---|---|---|---|---|---|---|"


class Splits:
    """A training sees `data`. Only the evaluation knows of the test triples, and their entities."""

    def __init__(self, folder: Path, sample: int | None = None, *, names: bool = True) -> None:
        self.data = read_triple_set(folder)
        named = [read_triples(folder / f"{split}.txt") for split in ("train", "valid", "test")]
        vocabulary = Vocabulary.of(sum(named, []))  # noqa: RUF017
        if not names:
            self.data = replace(self.data, vocabulary=_nameless(self.data.vocabulary))
            vocabulary = _nameless(vocabulary)
        train, valid, test = map(vocabulary.encode, named)
        self.evidence = Evidence(GraphIndex(vocabulary, train))
        self.truth = GraphIndex(vocabulary, np.concatenate([train, valid, test]))
        self.test = np.random.default_rng(0).permutation(test)[:sample]
        self.valid = np.random.default_rng(0).permutation(valid)

    def report(self, name: str, scorer: Scorer) -> Report:
        """Prints a row under `HEADER`."""
        report = evaluate(scorer, self.test, self.truth)
        both = report.both
        shares = both.hits_at_10, report.tails.hits_at_10, both.hits_at_3, both.hits_at_1, both.mrr
        cells = " | ".join(f"{share:.3f}" for share in shares)
        print(f"| {name} | {cells} | {both.mean_rank:,.0f} |", flush=True)
        return report


def _nameless(vocabulary: Vocabulary) -> Vocabulary:
    return replace(vocabulary, names=("",) * len(vocabulary.names))
