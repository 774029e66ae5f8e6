from io import BytesIO

import pytest
from django.core.management import CommandError
from openpyxl import Workbook

from apps.graph.models import Change
from tests.apps.graph.curating import AMOXICILLIN, added_keys, content, triple

NEW = {("disease:heart failure", "regular_medication", "drug:néwdrug")}


def workbook(*sheets):
    book, file = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "head,relation,tail\nHeart failure,regular_medication,Néwdrug\n",
        "Heart failure\tregular_medication\tNéwdrug",
        "\ufeffOur additions, 2027\r\n\r\nTail; Head; Relation; Note\r\n;;;\r\n"
        "néwdrug; chf ;Regular medication;a, b, c, d, e, f, g, h, i, j, k, l\r\n",
        '"HEART  FAILURE","REGULAR_MEDICATION","Néwdrug",,\n' * 2,
        "Heart failure,regular_medication,Ne\u0301wdrug",
    ],
)
def test_a_table_as_people_save_it_gives_the_same_triple(kg_import, text):
    assert "1 added" in kg_import(text)
    assert added_keys() == NEW
    assert "0 added, 0 updated, 1 unchanged" in kg_import(text)
    assert Change.latest_version() == 2


def test_a_workbook_is_read_past_its_notes_and_titles(kg_import):
    table = [["Additions"], [], [None, "Head", "Relation", "Tail", "Strength"]]
    table += [[None, "CHF", "Regular medication", "Néwdrug", 0.25]]
    kg_import(workbook([["Read me"]], table), name="NEW.XLSX")
    assert added_keys() == NEW
    assert triple(*next(iter(NEW))).strength == 0.25


def test_one_name_in_any_script_may_be_both_a_disease_and_a_symptom(kg_import):
    kg_import("头痛\tdisease_symptom\t头痛", name="train.txt")
    assert added_keys() == {("disease:头痛", "disease_symptom", "symptom:头痛")}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Asthma,cures,Cough", "line 3: 'cures' is not a relation"),
        ("Asthma,disease_symptom,", "line 3: a head or tail is empty"),
        ("Asthma,disease_symptom,Cough,1.5", "line 3: the strength '1.5'"),
        ("Asthma,disease_symptom,Cough,nan", "line 3: the strength 'nan'"),
        ("New,disease_symptom,Cough,0.2", "line 3: an earlier row gives this triple another"),
        ("Foo,is_a,Bar", "line 3: the type of Foo is ambiguous"),
        ("Cough,is_a,Rusty sputum", "line 3: “Cough is a kind of Rusty sputum” makes a cycle"),
        ("Asthma,disease_symptom,Cough,1,,extra", "line 3: it has more than 5 cells"),
        ('Asthma,disease_symptom,"Cough\nAsthma,disease_symptom,Fever', "line 3 has a quote"),
        ("Asthma,disease_symptom,Cough,1,{}", "line 3: the details are not valid: id"),
    ],
)
def test_one_bad_row_imports_nothing(kg_import, row, message):
    with pytest.raises(CommandError, match=message):
        kg_import(f"head,relation,tail,strength,head_details\nNew,disease_symptom,Cough,1\n{row}\n")
    assert Change.latest_version() == 1


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.csv", "Ménière,disease_symptom,Vertigo".encode("cp1252"), "name its encoding"),
        ("a.csv", b"", "no triples found"),
        ("a.xlsx", b"head,relation,tail", "not what its name says"),
        ("a.xlsx", workbook([["a", "b"]]), "no triples found"),
        ("a.xls", b"", "save it as XLSX"),
        ("MRREL.RRF", b"", "their folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_the_remedy(kg_import, name, data, message):
    with pytest.raises(CommandError, match=message):
        kg_import(data, name=name)


def test_a_preview_says_what_would_happen_and_writes_nothing(kg_import):
    before = content()
    said = kg_import("CHF,regular_medication,Newdrug", "--preview")
    assert "CHF is Heart failure" in said
    assert "Heart failure is treated with Newdrug" in said
    assert content() == before


def test_an_import_does_not_bring_back_a_retired_triple(curator, kg_import):
    curator.act("retire", triple(*AMOXICILLIN))
    kg_import("Community-acquired pneumonia,regular_medication,Amoxicillin")
    assert triple(*AMOXICILLIN).review == "retired"


def test_a_failed_formula_in_a_workbook_is_no_name_and_no_blank(kg_import):
    header = ["head", "relation", "tail", "strength"]
    rows = [["Gout", "disease_symptom", "#N/A"], ["Gout", "disease_symptom", "Cough", "#REF!"]]
    with pytest.raises(CommandError, match=r"line 2: #N/A is a spreadsheet.*line 3.*#REF!"):
        kg_import(workbook([header, *rows]), name="a.xlsx")


def test_a_title_over_bare_triples_is_skipped_but_a_wrong_first_triple_is_not(kg_import):
    good = "Gout,disease_symptom,Dry cough\n"
    with pytest.raises(CommandError, match=r"imported: line 2: 'symptom' is not a relation$"):
        kg_import(f"Our audit\nGout,symptom,Fever\n{good}")
    kg_import(f"Our audit,,\nExported,2027-01-04\n{good}")
    assert added_keys() == {("disease:gout", "disease_symptom", "symptom:dry cough")}


@pytest.mark.parametrize(
    ("row", "message"),
    [("Gout,regular_medication,NSAIDs", "drug class"), ("Lasix,regular_medication,CHF", "swapped")],
)
def test_a_known_name_of_the_wrong_type_makes_no_namesake_unless_asked(kg_import, row, message):
    with pytest.raises(CommandError, match=message):
        kg_import(row)
    assert "Triples: 1 added" in kg_import(f"head,relation,tail,tail_type\n{row},drug")
