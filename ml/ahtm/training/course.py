"""From triples to a quantized student. Each step has a share of the time, and its epochs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from torch import nn

from ml.ahtm import storage
from ml.ahtm.blocks.network import AHTM, STUDENT, TEACHER
from ml.ahtm.confidence import Calibration
from ml.ahtm.evidence import Evidence
from ml.ahtm.first_stage import FirstStage
from ml.ahtm.model import Model
from ml.ahtm.training import embedding, mixing, reranking, validation
from ml.ahtm.training.questions import Questions, batches_in, questions, set_aside
from ml.ahtm.training.reranking import Lesson
from ml.ahtm.vectors import Vectors
from ml.hardware import keep_freed_memory, release_freed_memory
from ml.linkpred.index import GraphIndex
from ml.linkpred.pacing import Clock
from ml.linkpred.ranking import Metrics
from ml.linkpred.triples import Floats, TripleSet

HELD_OUT_QUERIES = 1500


@dataclass(frozen=True)
class Outcome:
    stored: bytes
    held_out: Metrics
    before: Metrics | None
    """The earlier model's, on the same triples."""


def train(data: TripleSet, clock: Clock, earlier: Model | None = None) -> Outcome:
    course = Course(data, clock)
    first = course.first_stage()
    lessons = course.lessons(first)
    teacher = course.teach(AHTM(data.vocabulary.directions, TEACHER), first, lessons)
    student = course.student(teacher, first, lessons)
    del first, lessons, teacher
    release_freed_memory()
    return course.finish(student, earlier)


def update(data: TripleSet, clock: Clock, earlier: Model) -> Outcome:
    """A warm start. The second stage reads whatever graph it gets, so only the vectors learn."""
    course = Course(data, clock)
    start = earlier.predictor(course.evidence).first
    vectors = course.catch_up(start.vectors, share=0.6, teacher=start.vectors)
    return course.finish(course.model(replace(start, vectors=vectors), earlier.second), earlier)


def weights_of(network: nn.Module) -> dict[str, Floats]:
    return {name: tensor.numpy() for name, tensor in network.state_dict().items()}


class Course:
    def __init__(self, data: TripleSet, clock: Clock, seed: int = 0) -> None:
        keep_freed_memory()
        torch.manual_seed(seed)
        self.data, self.clock, self.random = data, clock, np.random.default_rng(seed)
        self.evidence = Evidence(GraphIndex(data.vocabulary, data.train))
        self._valid = GraphIndex(data.vocabulary, data.valid)

    @cached_property
    def _parts(self) -> tuple[Evidence, GraphIndex]:
        """Most of the graph, and the triples that the later steps ask of it."""
        rest, asked = (
            GraphIndex(self.data.vocabulary, x) for x in set_aside(self.data, self.random)
        )
        return Evidence(rest), asked

    def first_stage(self) -> FirstStage:
        rest, asked = self._parts
        start = embedding.first_vectors(rest.index, TEACHER.width, self.random)
        phase = self.clock.phase(0.36, embedding.steps_for(rest.index, 30))
        vectors = embedding.learn_vectors(start, rest.index, 0.4, phase, self.random)
        release_freed_memory()
        some = self._questions(asked, 0.03, mixing.QUERIES)
        phase = self.clock.phase(0.02, mixing.ITERATIONS)
        return mixing.fit_mix(vectors, rest, some, phase, self.random)

    def lessons(self, first: FirstStage) -> tuple[list[Lesson], list[Lesson]]:
        """To learn from, and to choose weights by."""
        rest, asked = self._parts
        held_out = self._questions(self._valid, 0.02, HELD_OUT_QUERIES)
        checks = [reranking.lesson(first, self.evidence, each) for each in held_out]
        return [
            reranking.lesson(first, rest, each) for each in self._questions(asked, 0.14)
        ], checks

    def teach(
        self,
        network: nn.Module,
        first: FirstStage,
        lessons: tuple[list[Lesson], list[Lesson]],
        share: float = 0.14,
    ) -> nn.Module:
        release_freed_memory()
        phase = self.clock.phase(share, reranking.EPOCHS * len(lessons[0]))
        reranking.learn_to_rerank(network, first, *lessons, phase, self.random)
        return network

    def student(
        self, teacher: nn.Module, first: FirstStage, lessons: tuple[list[Lesson], list[Lesson]]
    ) -> Model:
        rest, _ = self._parts
        release_freed_memory()
        start = embedding.narrowed(first.vectors, STUDENT.width)
        phase = self.clock.phase(0.09, embedding.steps_for(rest.index, 8))
        vectors = embedding.learn_vectors(start, rest.index, 0.1, phase, self.random, first.vectors)
        paced = zip(lessons[0], self.clock.phase(0.03, len(lessons[0])), strict=False)
        taught = [reranking.taught_by(teacher, first, each) for each, _ in paced]
        own, network = replace(first, vectors=vectors), AHTM(len(first.weights), STUDENT)
        self.teach(network, own, (taught, lessons[1]), share=0.07)
        own = replace(own, vectors=self.catch_up(vectors, share=0.05, teacher=first.vectors))
        return self.model(own, weights_of(network))

    def model(self, first: FirstStage, second: dict[str, Floats]) -> Model:
        data = self.data
        return Model(data.vocabulary, data.train, data.barred, first, second, Calibration())

    def catch_up(self, start: Vectors, share: float, teacher: Vectors | None) -> Vectors:
        """On all training triples, some of which are new to these vectors."""
        index = self.evidence.index
        phase = self.clock.phase(share, embedding.steps_for(index, 5))
        return embedding.learn_vectors(start, index, 0.05, phase, self.random, teacher)

    def finish(self, model: Model, earlier: Model | None) -> Outcome:
        """From here on it is the quantized model, so the figures are those of what serves."""
        predictor = storage.load(storage.dump(model)).predictor(self.evidence)
        held_out = self._questions(self._valid, self.clock.left / 2, HELD_OUT_QUERIES)
        calibration = validation.calibrated(*validation.outcomes(predictor, held_out))
        return self.judge(storage.dump(replace(model, calibration=calibration)), earlier)

    def judge(self, stored: bytes, earlier: Model | None) -> Outcome:
        models = filter(None, (storage.load(stored), earlier))
        predictors = [model.predictor(self.evidence) for model in models]
        truth = GraphIndex(self.data.vocabulary, np.concatenate([self.data.train, self.data.valid]))
        phase = self.clock.phase(self.clock.left * 0.8, validation.CHUNKS)
        new, *old = validation.compared(
            predictors, self.random.permutation(self.data.valid), truth, phase
        )
        return Outcome(stored, new, old[0] if old else None)

    def _questions(
        self, asked: GraphIndex, share: float, most: float = np.inf
    ) -> Iterator[Questions]:
        phase = self.clock.phase(share, batches_in(asked, most))
        return (each for each, _ in zip(questions(asked, self.random), phase, strict=False))
