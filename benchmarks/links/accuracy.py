"""Train as `kg_train` does, and rank the test triples with the student and with its teacher."""

import resource
import time
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

from benchmarks.links.splits import HEADER, Splits
from ml.ahtm import storage
from ml.ahtm.blocks.network import AHTM, TEACHER
from ml.ahtm.predictor import Predictor
from ml.ahtm.training import reranking
from ml.ahtm.training.course import Course, weights_of
from ml.linkpred.pacing import Clock

CATCH_UP_SECONDS = 60


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with train.txt, valid.txt and test.txt")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--out", type=Path, required=True, help="a folder for the two models")
    options = parser.parse_args()
    splits = Splits(options.folder)

    course = Course(splits.data, Clock(60 * options.minutes))
    first = course.first_stage()
    lessons = course.lessons(first)
    network = course.teach(AHTM(len(first.weights), TEACHER), first, lessons)
    outcome = course.finish(course.student(network, first, lessons), None)
    minutes = (time.monotonic() - course.clock.started) / 60
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    print(f"Trained in {minutes:.1f} minutes and {peak:.1f} GB. Validation: {outcome.held_out}")

    # The student ends on the triples that were set aside, so a fair teacher must learn them too.
    course.clock = Clock(CATCH_UP_SECONDS)
    first = replace(first, vectors=course.catch_up(first.vectors, 1, first.vectors))
    teacher = course.model(first, weights_of(network))
    files = {"student": outcome.stored, "teacher": storage.dump(teacher, quantize=False)}
    options.out.mkdir(parents=True, exist_ok=True)
    for name, stored in files.items():
        (options.out / name).write_bytes(stored)
        print(f"The {name} takes {len(stored) / 1e6:.1f} MB")

    print(HEADER)
    report = splits.report(
        "Student", storage.load(outcome.stored).predictor(splits.evidence).scores
    )
    carried = teacher.predictor(splits.evidence).first
    splits.report(
        "Teacher", Predictor(splits.evidence, carried, reranking.second_stage(network)).scores
    )
    for relation, metrics in report.relations.items():
        print(f"{relation}, {metrics.queries} queries: {metrics}")


if __name__ == "__main__":
    main()
