import numpy as np
from sklearn.metrics import roc_auc_score

from ml.vision.mixing import residual


def test_the_residual_takes_out_what_all_classifiers_share():
    random = np.random.default_rng(0)
    own, illness = random.normal(size=(2000, 8)), random.normal(size=(2000, 1))
    outputs = (own + illness) / np.sqrt(2)
    shares = np.array([0.5, 0.5, 0, 0, 0, 0, 0, 0])
    truth = own @ shares > 0.5

    plain = roc_auc_score(truth, outputs @ shares)
    assert roc_auc_score(truth, outputs @ (shares + residual(shares, outputs))) > plain + 0.1


def test_unrelated_classifiers_leave_no_residual():
    outputs = np.random.default_rng(0).normal(size=(50_000, 3))
    np.testing.assert_allclose(residual(np.array([0.7, 0.3, 0]), outputs), 0, atol=0.01)
