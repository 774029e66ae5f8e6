from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import numpy as np
import pytest
from django.core.files.base import ContentFile
from django.utils import timezone

from apps.graph.draft import Draft
from apps.graph.models import Triple
from apps.graph.writing import save
from apps.registry import link_training
from apps.registry.models import LinkModel
from apps.registry.tasks import keep_link_model_current
from ml.ahtm import storage
from ml.ahtm.training import course
from ml.graph.snapshot import Snapshot
from tests.links import shorten_training


@pytest.fixture(autouse=True)
def few_steps(monkeypatch):
    shorten_training(monkeypatch)
    monkeypatch.setattr(link_training, "WARM_SECONDS", 1e9)
    diagnoses = Snapshot.diagnoses
    monkeypatch.setattr(Snapshot, "diagnoses", lambda graph: diagnoses(graph)[:20])


def retire_one():
    key = Triple.objects.in_use().first().key
    save(Draft(triples={key: {"review": "retired"}}), "Retired one", None)


def next_training():
    retire_one()
    job = LinkModel.objects.create(minutes=1e6)
    job.run_here()
    return job


def spoiled(vectors, scale=10):
    """Large too, or the graph's evidence would drown out so short a training's vectors."""
    return replace(vectors, entities=scale * np.random.default_rng(0).permutation(vectors.entities))


def test_one_training_is_queued_for_each_version_of_the_graph(db):
    def trainings():
        keep_link_model_current()
        return LinkModel.objects.count()

    assert (trainings(), trainings()) == (1, 1)
    for status in ("done", "refused"):
        LinkModel.objects.update(status=status, graph_version=1)
        assert trainings() == 1
    retire_one()
    assert trainings() == 2


def test_a_warm_start_that_does_better_takes_over(link_model):
    model = link_model.load()
    first = replace(model.first, vectors=spoiled(model.first.vectors, scale=4))
    with link_model.file.open("wb") as file:
        file.write(storage.dump(replace(model, first=first)))

    job = next_training()

    assert (job.status, job.started_from, job.progress) == ("done", link_model, 1)
    assert LinkModel.objects.active() == job
    assert job.discoveries


def test_a_version_that_does_worse_is_not_used(link_model, monkeypatch):
    monkeypatch.setattr(course.Course, "catch_up", lambda _, start, **__: spoiled(start))

    job = next_training()

    assert job.status == "refused"
    assert job.reason.startswith(f"{link_model} stays in use")
    assert LinkModel.objects.active() == link_model
    assert LinkModel.objects.active().discoveries


def finished(stored, **ago):
    when = timezone.now() - timedelta(**ago)
    file = ContentFile(stored, "other")
    return LinkModel.objects.create(minutes=1, status="done", finished_at=when, file=file)


def test_a_training_is_judged_against_one_that_ended_before_it(db, stored_link_model, monkeypatch):
    def train(data, clock, earlier):
        finished(stored_link_model)
        model = storage.load(stored_link_model)
        first = replace(model.first, vectors=spoiled(model.first.vectors))
        return course.Course(data, clock).judge(storage.dump(replace(model, first=first)), earlier)

    monkeypatch.setattr(course, "train", train)

    job = next_training()

    in_use = LinkModel.objects.active()
    assert job.reason.startswith(f"{in_use} stays in use")
    assert in_use.discoveries


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"\0" * 99)])
def test_a_bad_file_stops_no_assessment_and_is_trained_again(clinkg, link_model, harm):
    harm(Path(link_model.file.path))

    (report,) = clinkg.json("consult", "--text", "cough")
    keep_link_model_current()

    assert (report["status"], report["provenance"]["link_model"]) == ("done", None)
    assert [each.status for each in LinkModel.objects.order_by("pk")] == ["refused", "queued"]


def test_the_command_trains_afresh_and_old_files_go(clinkg, link_model, tmp_path):
    oldest, _ = (finished(link_model.read(), days=days) for days in (2, 1))
    refused = LinkModel.objects.create(minutes=1, status="refused")
    refused.file.save("refused", ContentFile(b"weights"))

    clinkg("kg_train", "--minutes", 0.01, "--out", tmp_path / "model")

    job = LinkModel.objects.latest("pk")
    assert (job.started_from, job.read()) == (None, (tmp_path / "model").read_bytes())
    kept = [Path(each.file.path).exists() for each in (oldest, refused, link_model)]
    assert kept == [False, False, True]
