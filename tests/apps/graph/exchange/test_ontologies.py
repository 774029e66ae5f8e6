"""The terms and codes here are made up. The layouts follow the OBO and UMLS manuals."""

import gzip
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipFile

import pytest
from django.core.management import CommandError

from tests.apps.graph.curating import added_keys, content

HPO = """format-version: 1.2

[Term]
id: HP:0000118
name: Phenotypic abnormality

[Term]
id: HP:X1
name: Coughing
synonym: "Tussis" EXACT layperson []
synonym: "Chest trouble" BROAD []
xref: OTHER:1
is_a: HP:0000118 ! Phenotypic abnormality
is_a: HP:X3

[Term]
id: HP:X2
name: Purple cough
is_a: HP:X1 {source="somewhere"}

[Term]
id: HP:X3
name: Dry cough
is_a: HP:0000118

[Term]
id: HP:X4
name: Old cough
is_a: HP:X1
is_obsolete: true

[Term]
id: HP:X5
name: Very severe"""

UMLS = {
    "MRSTY.RRF": """X1|T047|B2.2.1.2.1|Disease or Syndrome|AT1|256|
X2|T047|B2.2.1.2.1|Disease or Syndrome|AT2||
X3|T023|A1.2.3.1|Body Part, Organ, or Organ Component|AT3||
X4|T002|A1.1.3.3|Plant|AT4||
""",
    "MRCONSO.RRF": """X1|ENG|S|L2|PF|S2|Y|A2||||SRC|SY|1|Violet lung|0|N||
X1|ENG|P|L1|PF|S1|Y|A1||||SRC|PT|1|Purple "lung" disease|0|N|256|
X1|GER|P|L3|PF|S3|Y|A3||||SRC|PT|1|Violette Lunge|3|N||
X1|ENG|S|L4|PF|S4|Y|A4||||SRC|OP|1|An old name|0|O||
X2|ENG|P|L5|PF|S5|Y|A5||||SRC|PT|2|Pneumonia|0|N||
X3|ENG|P|L6|PF|S6|Y|A6||||SRC|PT|3|Lung|0|N||
X4|ENG|P|L7|PF|S7|Y|A7||||SRC|PT|4|Violet|0|N||
""",
    "MRREL.RRF": """X2|A5|SCUI|CHD|X1|A1|SCUI|isa|R1||SRC|SRC||Y|N||
X1|A1|SCUI|PAR|X2|A5|SCUI|inverse_isa|R2||SRC|SRC||N|N||
X3|A6|SCUI|RO|X1|A1|SCUI|has_finding_site|R3||SRC|SRC|1|Y|N||
X3|A6|SCUI|RO|X2|A5|SCUI|has_finding_site|R4||SRC|SRC|1|Y|O||
X4|A7|SCUI|CHD|X1|A1|SCUI|isa|R5||SRC|SRC||Y|N||
""",
}


def archive(files, method=ZIP_STORED):
    file = BytesIO()
    with ZipFile(file, "w", method) as zipped:
        for name, text in files.items():
            zipped.writestr(f"subset/META/{name}", text)
    return file.getvalue()


def test_an_ontology_enriches_what_is_there_and_adds_the_rest(kg_import):
    before = content()[0]
    assert "do not fit: 1" in kg_import(HPO, name="hp.obo")  # Cough is no kind of dry cough
    entities, triples, _ = content()
    assert entities.keys() - before.keys() == {
        "symptom:phenotypic abnormality",
        "symptom:purple cough",
    }
    cough = entities["symptom:cough"]
    assert (cough.synonyms[-1], cough.codes[-2:]) == ("Tussis", ("HP:X1", "OTHER:1"))
    assert ("symptom:purple cough", "is_a", "symptom:cough") in triples
    again = kg_import(gzip.compress(HPO.encode()), name="hp.obo.gz")
    assert "Triples: 0 added, 0 updated, 3 unchanged. Entities: 0 added, 0 updated" in again


def test_an_unknown_ontology_needs_its_type(kg_import):
    text = "[Term]\nid: X:1\nname: Knob\nrelationship: part_of X:2\n\n[Term]\nid: X:2\nname: Lung\n"
    with pytest.raises(CommandError, match="name it"):
        kg_import(text, name="x.obo")
    kg_import(text, "--type", "anatomy", name="x.obo")
    assert added_keys() == {("anatomy:knob", "part_of", "anatomy:lung")}


def test_a_umls_subset_is_the_same_as_a_folder_and_as_a_zip(clinkg, kg_import, tmp_path):
    for name, text in UMLS.items():
        (tmp_path / name).write_text(text)
    clinkg("kg_import", tmp_path)
    new = 'disease:purple "lung" disease'
    assert added_keys() == {
        (new, "is_a", "disease:pneumonia"),
        (new, "finding_site", "anatomy:lung"),
    }
    assert (content()[0][new].synonyms, content()[0][new].codes) == (("Violet lung",), ("UMLS:X1",))
    assert "0 added, 0 updated, 2 unchanged" in kg_import(archive(UMLS), name="umls.zip")


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.obo", HPO.replace("EXACT layperson []", "?").encode(), "is not valid OBO"),
        ("a.obo", b"\xff\xfe\x00", "not"),
        ("a.obo.gz", gzip.compress(HPO.encode())[:-20], "damaged"),
        ("a.zip", archive({"MRSTY.RRF": ""}), "MRCONSO.RRF is missing"),
        ("a.zip", archive(UMLS | {"MRREL.RRF": "X1|A1|"}), "line 1 of MRREL.RRF"),
        ("a.zip", archive(UMLS | {"big": "0" * 20_000}), "would unpack to more"),
        ("a.zip", archive(UMLS, ZIP_BZIP2), "not compressed by Deflate"),
        ("a.obo.gz", gzip.compress(b"\n" * 20_000), "bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(kg_import, monkeypatch, name, data, message):
    monkeypatch.setattr("apps.zips.MAX_UNPACKED", 10_000)
    monkeypatch.setattr("apps.graph.exchange.obo.MAX_BYTES", 10_000)
    with pytest.raises(CommandError, match=message):
        kg_import(data, name=name)
