import pytest
from django.utils import timezone

from apps.assessments.models import Assessment
from apps.assessments.ordering import open_cases
from apps.jobs import MAX_ATTEMPTS, Status, resend_stale


@pytest.fixture
def job(db):
    return open_cases(Assessment(context={"text": "cough"}))[0]


@pytest.fixture
def sweep(django_capture_on_commit_callbacks):
    def run(*, expire):
        """The number of messages that it would send."""
        if expire:
            Assessment.objects.update(stale_at=timezone.now())
        with django_capture_on_commit_callbacks() as sends:
            resend_stale()
        return len(sends)

    return run


def test_a_second_delivery_changes_nothing(job):
    job.run_here()
    first = Assessment.objects.values().get()
    job.run_here()
    assert first["status"] == Status.DONE
    assert Assessment.objects.values().get() == first


def test_a_held_job_is_left_alone_until_its_lease_ends(job, sweep):
    assert Assessment.claim(job.pk)
    assert Assessment.claim(job.pk) is None
    assert (sweep(expire=False), sweep(expire=True)) == (0, 1)


def test_a_worker_that_lost_its_lease_cannot_write(job, sweep):
    slow = Assessment.claim(job.pk)
    sweep(expire=True)
    successor = Assessment.claim(job.pk)
    assert not slow.finish(reason="stale")
    assert successor.finish(reason="fresh")
    assert not successor.finish(reason="again")
    assert Assessment.objects.get().reason == "fresh"


def test_a_job_that_keeps_killing_its_worker_ends_as_failed(job, sweep):
    for _ in range(MAX_ATTEMPTS):
        assert Assessment.claim(job.pk)
        sweep(expire=True)
    assert Assessment.objects.get().status == Status.FAILED


def raising(error):
    def fail(*_):
        raise error

    return fail


def test_an_error_fails_the_job_without_showing_its_text(job, monkeypatch):
    monkeypatch.setattr("apps.assessments.tasks.conclude", raising(KeyError("Doe^Jane")))
    job.run_here()
    assert job.status == Status.FAILED
    assert "KeyError" in job.reason
    assert "Doe" not in job.reason


def test_a_shutdown_hands_the_job_back_at_no_cost(job, monkeypatch, sweep):
    monkeypatch.setattr("apps.assessments.tasks.conclude", raising(SystemExit()))
    with pytest.raises(SystemExit):
        job.run_here()
    assert (Assessment.objects.get().attempts, sweep(expire=False)) == (0, 1)
