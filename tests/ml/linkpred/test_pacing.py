import time

import pytest

from ml.linkpred.pacing import Clock


def test_phases_keep_to_their_shares_and_pass_on_what_they_leave(monkeypatch):
    steps = []
    monkeypatch.setattr(time, "monotonic", lambda: float(len(steps)))  # a second a step
    clock = Clock(100, steps.append, started=0)
    taken = [len(list(clock.phase(*each))) for each in ((0.2, 999), (0.4, 10), (0.4, 999))]
    assert taken == pytest.approx([20, 10, 70], abs=1)
    assert steps == sorted(steps)


def test_a_phase_that_is_late_takes_one_step():
    assert len(list(Clock(1, started=time.monotonic() - 5).phase(1, 999))) == 1
