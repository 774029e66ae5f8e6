import pytest

from ml.heterokg.sites import PROJECTIONS, site_of
from tests.graphs import graph_of

CENTRAL = ("upper central", "middle central", "lower central")


def site(*parts):
    lines = [f"finding:new finding_site anatomy:{part}" for part in parts]
    lines += ["finding:new associated_anatomic_site anatomy:hilum"]
    lines += [f"anatomy:{part} part_of anatomy:mediastinum" for part in ("trachea", "heart")]
    graph = graph_of("\n".join(lines))
    return site_of(graph.entity("finding:new"), graph)


def test_a_part_lies_where_its_whole_does_unless_it_has_a_place_of_its_own():
    assert site("trachea").zones == CENTRAL
    assert "upper central" not in site("heart").zones


def test_several_sites_add_up():
    both = site("trachea", "diaphragm")
    assert both.name == "diaphragm or trachea"
    assert set(both.zones) == {*CENTRAL, "lower inner", "lower outer"}


@pytest.mark.parametrize("parts", [(), ("lung",), ("trachea", "lung")])
def test_a_finding_that_may_be_anywhere_has_no_site(parts):
    assert site(*parts) is None


def test_the_starter_graph_has_all_the_anatomy_that_is_placed(starter):
    assert all(map(starter.entity, PROJECTIONS))
