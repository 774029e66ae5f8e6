import csv
from io import BytesIO, StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from apps.graph.exchange.delimited import read_delimited, write_delimited
from apps.graph.exchange.records import BadFile
from apps.graph.exchange.table import COLUMNS
from apps.graph.exchange.workbook import read_workbook, write_workbook
from apps.graph.models import Change, Edit, Entity, Triple
from tests.apps.graph.curating import AMOXICILLIN, PNEUMONIA, content, entity, triple

awkward = st.text("=+-@'\",;\t\n| aé", min_size=1).map(str.strip).filter(bool)


@pytest.fixture
def edited(curator):
    curator.edit(entity(PNEUMONIA), name='=Lung "fever"', synonyms="肺炎\n-1", codes="", min_age=0)
    curator.add_entity("therapy", "An orphan", codes="LOCAL:1")
    curator.act("retire", triple(*AMOXICILLIN))
    return content()


def empty_the_graph():
    for model in (Edit, Triple, Entity, Change):
        model.objects.all()._raw_delete("default")


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_an_export_rebuilds_the_graph_from_nothing(edited, clinkg, tmp_path, kind):
    clinkg("kg_export", "--out", tmp_path / f"graph.{kind}")
    empty_the_graph()
    clinkg("kg_import", tmp_path / f"graph.{kind}")
    assert content() == edited


def test_an_export_carries_edits_to_another_installation(edited, curator, clinkg, kg_import):
    exported = clinkg("kg_export")
    assert exported.startswith("head,relation,tail,")
    assert "0 added, 0 updated" in kg_import(exported)
    assert Change.latest_version() == 4
    for version in (4, 3, 2):
        curator.revert(version)
    kg_import(exported)
    assert content() == edited


def test_obo_keeps_names_synonyms_codes_and_links(edited, clinkg, kg_import):
    def outline(entities, triples, _):
        names = {id: (e.type, e.name) for id, e in entities.items()}
        terms = {
            names[id]: (set(e.codes), {*map(str.lower, (e.name, *e.synonyms))})
            for id, e in entities.items()
        }
        return terms, {(names[head], relation, names[tail]) for head, relation, tail in triples}

    exported = clinkg("kg_export", "--format", "obo")
    empty_the_graph()
    kg_import(exported, name="graph.obo")
    assert outline(*content()) == outline(*edited)


def test_train_txt_holds_the_triples_in_use(edited, clinkg):
    rows = list(csv.reader(StringIO(clinkg("kg_export", "--format", "txt")), delimiter="\t"))
    assert (len(rows), {len(row) for row in rows}) == (len(edited[1]), {3})


def test_train_txt_comes_back_unchanged_though_it_has_no_types(clinkg, kg_import):
    assert "0 added, 0 updated" in kg_import(clinkg("kg_export", "--format", "txt"), name="a.txt")
    assert Change.latest_version() == 1


@given(awkward)
def test_any_text_survives_csv_and_is_no_formula(text):
    file = StringIO(newline="")
    write_delimited([COLUMNS, (text, "is_a", text)], file, ",")
    (row,) = read_delimited(file)
    assert (row.head, row.tail) == (text, text)
    cells = [cell for record in csv.reader(StringIO(file.getvalue())) for cell in record]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


@given(st.lists(awkward, min_size=10, max_size=10))
def test_any_text_survives_xlsx_and_is_no_formula(texts):
    file = BytesIO()
    write_workbook([COLUMNS, *((text, "is_a", "x") for text in texts)], file)
    assert [row.head for row in read_workbook(file)] == texts
    assert {row[0].data_type for row in load_workbook(file).active} == {"s"}


def test_a_cell_that_xlsx_would_cut_short_stops_the_export():
    with pytest.raises(BadFile, match="about Gout is too long"):
        write_workbook([COLUMNS, ("Gout", "x" * 40_000)], BytesIO())
