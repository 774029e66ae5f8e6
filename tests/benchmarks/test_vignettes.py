from benchmarks.vignettes import context_of, outcome, right_answers
from tests.graphs import graph_of

GRAPH = graph_of(
    """
    disease:glioma is_a disease:tumor
    disease:tumor is_a disease:illness
    disease:glioma disease_symptom symptom:twinge 0.8
    """,
    tumor={"synonyms": ("Growth",)},
)


def test_a_name_a_synonym_or_a_subtype_is_right_and_a_broader_condition_is_not():
    for diagnosis in ("Tumour", "growth"):
        assert {d.name for d in right_answers(diagnosis, GRAPH)} == {"tumor", "glioma"}


def test_a_diagnosis_that_the_graph_lacks_is_a_miss():
    case = {"demographics": "8 month old Female", "presentation": "twinge"}
    assert (context_of(case).age, context_of(case).sex) == (0, "female")
    found, lacking = (outcome(case | {"correct_diagnosis": d}, GRAPH) for d in ("Tumor", "Gout"))
    assert (found.named, found.rank, lacking.named, lacking.rank) == (True, 1, False, None)
