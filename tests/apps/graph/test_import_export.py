import csv
from io import StringIO

import pytest
from django.core.management import CommandError
from hypothesis import given
from hypothesis import strategies as st

from apps.graph.models import Entity, GraphVersion, Triple
from apps.graph.table import read_table, write_table
from ml.graph import snapshot


@pytest.fixture
def kg_import(clinkg, tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "new.csv").write_bytes(text.encode(encoding))
        return clinkg("kg_import", tmp_path / "new.csv")

    return run


def imported():
    rows = Triple.objects.filter(source="Imported from new.csv")
    return set(rows.values_list("head__key", "relation", "tail__key"))


@pytest.mark.parametrize(
    "text",
    [
        "head,relation,tail\nHeart failure,regular_medication,Néwdrug\n",
        "Heart failure\tregular_medication\tNéwdrug",
        "\ufeffOur additions, 2027\r\n\r\nTail; Head; Relation; Note\r\n;;;\r\n"
        "néwdrug; chf ;Regular medication;a, b, c, d, e, f, g, h, i, j, k, l\r\n",
        '"HEART  FAILURE","REGULAR_MEDICATION","Néwdrug",,\n' * 2,
    ],
)
def test_a_table_as_people_save_it_gives_the_same_triple(kg_import, text):
    assert "1 added" in kg_import(text)
    assert imported() == {("disease:heart failure", "regular_medication", "drug:néwdrug")}
    assert "0 added, 0 updated, 1 unchanged" in kg_import(text)


def test_one_name_may_be_both_a_disease_and_a_symptom(kg_import):
    kg_import("头痛\tdisease_symptom\t头痛")
    assert imported() == {("disease:头痛", "disease_symptom", "symptom:头痛")}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Asthma,cures,Cough", "line 3: 'cures' is not a relation"),
        ("Asthma,disease_symptom,", "line 3: a head or tail is empty"),
        ("Asthma,disease_symptom,Cough,1.5", "line 3: the strength '1.5'"),
        ("Asthma,disease_symptom,Cough,nan", "line 3: the strength 'nan'"),
        ("Foo,is_a,Bar", "line 3: the type of Foo is ambiguous"),
        ("Asthma,disease_symptom,Cough,1,extra", "line 3 has more than 4 cells"),
        ('Asthma,disease_symptom,"Cough\nAsthma,disease_symptom,Fever', "line 3 has a quote"),
    ],
)
def test_one_bad_row_imports_nothing(kg_import, row, message):
    before = Entity.objects.count(), Triple.objects.count(), GraphVersion.current()
    with pytest.raises(CommandError, match=message):
        kg_import(f"head,relation,tail,strength\nNew,disease_symptom,Cough\n{row}\n")
    assert (Entity.objects.count(), Triple.objects.count(), GraphVersion.current()) == before


def test_text_in_another_encoding_is_refused_with_the_remedy(kg_import):
    with pytest.raises(CommandError, match="--encoding"):
        kg_import("Ménière,disease_symptom,Vertigo", "cp1252")


def test_an_export_imports_unchanged_and_an_edit_of_it_updates(clinkg, kg_import):
    exported = clinkg("kg_export")
    assert f"0 added, 0 updated, {Triple.objects.count()} unchanged" in kg_import(exported)
    assert "0 added, 1 updated" in kg_import(exported.replace("unreviewed", "Retired", 1))
    expected = exported.replace("unreviewed", "retired", 1)
    assert sorted(clinkg("kg_export").splitlines()) == sorted(expected.splitlines())


@given(st.text("=+-@'\",;\t\n| aé", min_size=1).map(str.strip).filter(bool))
def test_any_name_survives_a_round_trip_and_is_no_formula(name):
    entity, file = snapshot.Entity("id", "disease", name), StringIO()
    write_table([snapshot.Triple(entity, "is_a", entity, source=name)], file)
    (row,) = read_table(file.getvalue())
    assert (row.head, row.tail, row.source) == (name, name, name)
    cells = [cell for record in csv.reader(StringIO(file.getvalue())) for cell in record]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
