"""PyKEEN's models, two untrained baselines and AHTM, each with the same time and evaluator."""

import contextlib
import copy
import logging
import time
from argparse import ArgumentParser
from pathlib import Path

import torch
from pykeen import losses, models, training
from pykeen.evaluation import RankBasedEvaluator
from pykeen.triples import CoreTriplesFactory

from benchmarks.links.splits import HEADER, Splits
from ml.ahtm import storage
from ml.ahtm.training import course
from ml.hardware import keep_freed_memory
from ml.linkpred import baselines
from ml.linkpred.pacing import Clock
from ml.linkpred.ranking import Scorer, evaluate
from ml.linkpred.triples import Floats, Ints

NEGATIVES = 16
CHECKS, CHECKED = (0.2, 0.5, 1), 200  # shares of the time; validation triples
FREE, NO_PENALTY = {"entity_constrainer": None}, {"regularizer": None}
LITTLE_DROPOUT = {"input_dropout": 0, "feature_map_dropout": 0, "output_dropout": 0.1}
# Each model's options and learning rate: the best of three or four short trials on validation.
SET_UPS = {
    "TransE": ({"embedding_dim": 128, "loss": losses.NSSALoss(9), **FREE}, 0.01),
    "DistMult": ({"embedding_dim": 128, "loss": losses.NSSALoss(3), **FREE, **NO_PENALTY}, 0.01),
    "RotatE": ({"embedding_dim": 32, "loss": "crossentropy"}, 0.03),
    "ConvE": (
        {"embedding_dim": 36, "output_channels": 4, "loss": "crossentropy", **LITTLE_DROPOUT},
        0.05,
    ),
    "ConvKB": ({"embedding_dim": 32, "num_filters": 8, "loss": "crossentropy", **NO_PENALTY}, 0.03),
}


class Pace(training.TrainingCallback):
    """Anneals the rate, and keeps the weights that validate best. Validating is off the clock."""

    def __init__(self, seconds: float, rate: float, splits: Splits) -> None:
        super().__init__()
        self.seconds, self.rate, self.splits = seconds, rate, splits
        self.start, self.checked = time.monotonic(), []

    def post_batch(self, *args: object, **kwargs: object) -> None:
        spent = time.monotonic() - self.start
        self.optimizer.param_groups[0]["lr"] = self.rate * max(1 - spent / self.seconds, 0)
        if spent > self.seconds * CHECKS[len(self.checked)]:
            self.model.post_parameter_update()
            scorer = scorer_of(copy.deepcopy(self.model).eval(), self.splits)
            mrr = evaluate(scorer, self.splits.valid[:CHECKED], self.splits.truth).both.mrr
            self.checked.append((mrr, copy.deepcopy(self.model.state_dict())))
            self.start = time.monotonic() - spent
        if len(self.checked) == len(CHECKS):
            self.model.load_state_dict(max(self.checked, key=lambda check: check[0])[1])
            raise TimeoutError


def trained(name: str, splits: Splits, seconds: float) -> models.Model:
    index, (options, rate) = splits.evidence.index, SET_UPS[name]
    one_to_all = name == "ConvE"  # it costs a convolution for each query, and little for each tail
    triples = CoreTriplesFactory(
        torch.from_numpy(index.triples), index.size, len(index.vocabulary.relations), one_to_all
    )
    model = getattr(models, name)(triples_factory=triples, random_seed=0, **options)
    optimizer = torch.optim.Adam(model.parameters(), rate, fused=True)
    common = {"model": model, "triples_factory": triples, "optimizer": optimizer}
    common["automatic_memory_optimization"] = False
    if one_to_all:
        loop = training.LCWATrainingLoop(**common)
    else:
        sampling = {"num_negs_per_pos": NEGATIVES}
        loop = training.SLCWATrainingLoop(**common, negative_sampler_kwargs=sampling)
    batch = 256 if one_to_all else 2048
    with contextlib.suppress(TimeoutError):
        loop.train(triples, 10**6, batch, use_tqdm=False, callbacks=Pace(seconds, rate, splits))
    return model.eval()


def scorer_of(model: models.Model, splits: Splits) -> Scorer:
    relations = len(splits.data.vocabulary.relations)

    @torch.no_grad()
    def scores(heads: Ints, asked: Ints) -> Floats:
        queries = torch.column_stack([torch.from_numpy(heads), torch.from_numpy(asked % relations)])
        backward = torch.from_numpy(asked >= relations)
        found = torch.empty(len(heads), model.num_entities)
        if not backward.all():
            found[~backward] = model.predict_t(queries[~backward])
        if backward.any():
            found[backward] = model.predict_h(queries[backward].flip(1))
        return found.numpy()

    return scores


def pykeens_evaluation(model: models.Model, splits: Splits) -> str:
    """At the best of three batch sizes."""
    test, known = torch.from_numpy(splits.test), [torch.from_numpy(splits.truth.triples)]
    seconds = []
    for batch in (16, 64, 256):
        start = time.monotonic()
        result = RankBasedEvaluator().evaluate(
            model, test, batch, additional_filter_triples=known, use_tqdm=False
        )
        seconds.append(time.monotonic() - start)
    return f"{min(seconds):.1f} s, for Hits@10 {result.get_metric('hits@10'):.4f}"


def evaluations(peers: dict[str, models.Model], ahtm: Scorer, splits: Splits) -> None:
    for name in ("DistMult", "TransE"):
        print(f"PyKEEN evaluates {name} in {pykeens_evaluation(peers[name], splits)}")
    model = peers["DistMult"]
    entities, relations = (
        each[0]().detach().numpy()
        for each in (model.entity_representations, model.relation_representations)
    )

    def product(heads: Ints, asked: Ints) -> Floats:
        return entities[heads] * relations[asked % len(relations)] @ entities.T

    for name, scorer in (
        ("DistMult, as one matrix product", product),
        ("DistMult, by PyKEEN's scoring", scorer_of(model, splits)),
        ("both stages of AHTM", ahtm),
    ):
        start = time.monotonic()
        hits = evaluate(scorer, splits.test, splits.truth).both.hits_at_10
        print(f"We evaluate {name} in {time.monotonic() - start:.2f} s, for Hits@10 {hits:.4f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, default=2.5)
    parser.add_argument("--sample", type=int, default=1000, help="of the test triples")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    keep_freed_memory()
    splits, seconds = Splits(options.folder, options.sample), 60 * options.minutes
    index, peers = splits.evidence.index, {}

    print(HEADER)
    splits.report("Popularity", baselines.popularity(index))
    splits.report("Vote of similar entities", baselines.peer_vote(index))
    for name in SET_UPS:
        peers[name] = trained(name, splits, seconds)
        splits.report(name, scorer_of(peers[name], splits))
    nameless = Splits(options.folder, options.sample, names=False)
    for name, given, share in (
        ("AHTM, without names, in a fifth of the time", nameless, 0.2),
        ("AHTM, without names", nameless, 1),
        ("AHTM", splits, 1),
    ):
        model = storage.load(course.train(given.data, Clock(share * seconds)).stored)
        predictor = model.predictor(given.evidence)
        given.report(name, predictor.scores)

    evaluations(peers, predictor.scores, splits)


if __name__ == "__main__":
    main()
