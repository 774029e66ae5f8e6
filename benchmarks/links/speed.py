"""One query on the two models that `accuracy` wrote; and an epoch, up to ten times the triples."""

import resource
import statistics
import time
from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.timing import seconds
from ml.ahtm import runtime, storage
from ml.ahtm.blocks.network import TEACHER
from ml.ahtm.predicting import predict
from ml.ahtm.predictor import Predictor
from ml.ahtm.training import embedding
from ml.ahtm.training.course import train
from ml.ahtm.training.export import graph_of
from ml.hardware import keep_freed_memory
from ml.linkpred.index import GraphIndex
from ml.linkpred.pacing import Clock
from ml.linkpred.reading import read_triple_set
from ml.linkpred.triples import Ints, TripleSet, Vocabulary

QUERIES = 300
TIMED_STEPS = 150


def queries(data: TripleSet, models: Path) -> None:
    """Both run in ONNX Runtime, and read one index of the graph."""
    student, teacher = (
        storage.load((models / name).read_bytes()) for name in ("student", "teacher")
    )
    (models / "teacher.onnx").write_bytes(graph_of(TEACHER))
    small = student.predictor()
    second = runtime.second_stage(teacher.second, models / "teacher.onnx")
    large = replace(teacher.predictor(small.evidence), second=second)
    asked = np.random.default_rng(0).permutation(data.vocabulary.both_ways(data.valid))[:QUERIES]

    def top_ten(predictor: Predictor, query: Ints) -> None:
        predict(predictor, query[:1], query[1:2], 10)

    for name, predictor in (("Student", small), ("Teacher", large)):
        taken = seconds(partial(top_ten, predictor), asked)
        median, p95 = 1000 * np.percentile(taken, [50, 95])
        print(f"{name}: ten tails with evidence, median {median:.1f} ms, p95 {p95:.1f} ms")
        cases = [predictor.consider(query[:1], query[1:2])[1] for query in asked]
        own = seconds(
            lambda c, p=predictor: (p.first.vectors.logits(c.heads, c.relations), p.rerank(c)),
            cases,
        )
        print(f"  its vectors and network alone: {1000 * statistics.median(own):.1f} ms")


def copies(data: TripleSet, count: int) -> TripleSet:
    """Each has entities of its own."""
    size, names = len(data.vocabulary.entities), data.vocabulary.entities
    entities = tuple(f"{name} {copy}" for copy in range(count) for name in names)
    types = (0,) * len(entities)
    vocabulary: Vocabulary = replace(
        data.vocabulary, entities=entities, names=entities, types=types
    )
    train, valid = (
        np.concatenate([split + np.array([copy * size, 0, copy * size]) for copy in range(count)])
        for split in (data.train, data.valid)
    )
    return TripleSet(vocabulary, train, valid)


def epoch(data: TripleSet) -> float:
    """Seconds, from those of its first steps."""
    index, random = GraphIndex(data.vocabulary, data.train), np.random.default_rng(0)
    start, times = embedding.first_vectors(index, TEACHER.width, random), []
    clock = Clock(1e9, lambda _: times.append(time.monotonic()))
    embedding.learn_vectors(start, index, 0.4, clock.phase(1, TIMED_STEPS), random)
    return float(np.diff(times[10:]).mean()) * embedding.steps_for(index, 1)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("models", type=Path)
    options = parser.parse_args()
    data = read_triple_set(options.folder)
    queries(data, options.models)
    keep_freed_memory()
    large = copies(data, 10)
    for each in (data, large):
        print(f"An epoch of {len(each.train):,} triples: {epoch(each):.0f} s")
    clock = Clock(120)
    train(large, clock)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    print(f"Given 120 s, the larger takes {time.monotonic() - clock.started:.0f} s, {peak:.1f} GB")


if __name__ == "__main__":
    main()
