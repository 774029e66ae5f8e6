from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from ml.heterokg.paths import KINDS
from ml.heterokg.zero_shot import Seen, derive, fit_attention, plus_residual
from tests.graphs import graph_of

LABELS = [f"s{n}" for n in range(6)]
SITES = [f"finding:s{n} finding_site anatomy:site{n % 3}" for n in range(6)]
LIKENESSES = [f"finding:s{n} resembles finding:s{n + 1} 1" for n in (0, 2, 4)]
BY_SITE, BY_LIKENESS = [0, 1, 2, 0, 1, 2], [0, 0, 1, 1, 2, 2]


def outputs(groups):
    """Of six classifiers, which agree within each group."""
    random = np.random.default_rng(0)
    return random.normal(size=(400, 3))[:, groups] + random.normal(0, 0.3, (400, 6))


def derived(*lines):
    graph = graph_of("\n".join([*SITES, *LIKENESSES, *lines]))
    seen = Seen(dict(zip(LABELS, outputs(BY_LIKENESS).T, strict=True)), graph)
    new = graph.entity("finding:new")
    return {"new": seen.mixes([new])[0].ingredients} if seen.support(new) else {}


@pytest.mark.parametrize(
    ("groups", "kind"), [(BY_SITE, "lies in the same place"), (BY_LIKENESS, "looks like it")]
)
def test_hiding_each_classifier_teaches_which_kind_of_path_counts(groups, kind):
    graph = graph_of("\n".join(SITES + LIKENESSES))
    attention = fit_attention([graph.labelled(label) for label in LABELS], outputs(groups), graph)
    assert list(KINDS)[attention.argmax()] == kind
    assert attention.max() > 0.7


def test_a_share_names_its_paths_and_falls_when_the_first_is_taken_away():
    site, other = "finding:new finding_site anatomy:site0", "finding:new resembles finding:s2 0.4"
    first, *_ = derived(site, other, "finding:new resembles finding:s0 1")["new"]
    assert (first.label, first.paths[0]) == ("s0", "new looks like s0")
    without = {part.label: part.share for part in derived(site, other)["new"]}
    assert without.get("s0", 0) < first.share / 2


def test_likeness_counts_whichever_way_a_curator_wrote_it():
    assert derived("finding:s3 resembles finding:new 1")["new"][0].label == "s3"


def test_the_residual_takes_out_what_all_classifiers_share():
    random = np.random.default_rng(0)
    own, illness = random.normal(size=(2000, 8)), random.normal(size=(2000, 1))
    logits, shares = own + illness, np.array([0.5, 0.5, 0, 0, 0, 0, 0, 0])
    plain, sharper = (
        roc_auc_score(own @ shares > 0.5, logits @ weights)
        for weights in (shares, plus_residual(shares, logits))
    )
    assert sharper > plain + 0.1


def test_no_kind_of_a_finding_counts_against_it(vision, starter):
    mixes = derive(vision.bundle.card, vision.bundle.reference.logits, starter)
    shares = {mix.name: {part.label: part.share for part in mix.ingredients} for mix in mixes}
    assert shares["Airspace opacity"]["Edema"] > 0
    assert min(shares["Cavitation"].values()) < 0


def test_a_classifier_that_did_not_beat_chance_is_no_ingredient(vision, starter):
    card, reference = vision.bundle.card, vision.bundle.reference.logits.copy()
    reference[:, card.labels.index("Mass")] = 0
    heads = tuple(replace(head, beats_chance=head.label != "Mass") for head in card.calibrations)
    mixes = derive(replace(card, calibrations=heads), reference, starter)

    names = {mix.name for mix in mixes}
    assert "Cavitation" in names
    assert not names & {"Mass", "Mediastinal mass"}
    for mix in mixes:
        assert all(np.isfinite(part.share) and part.label != "Mass" for part in mix.ingredients)


def test_a_shared_site_alone_derives_nothing():
    assert derived("finding:new finding_site anatomy:site0") == {}
