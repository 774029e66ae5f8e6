import pytest
from django.core.management import CommandError

from apps.graph.draft import Draft
from apps.graph.models import Triple
from apps.graph.writing import save
from apps.registry.models import LinkModel
from apps.registry.tasks import keep_link_model_current
from ml.ahtm import clinical
from ml.linkpred import training


@pytest.fixture(autouse=True)
def few_steps(monkeypatch):
    monkeypatch.setattr(training, "EPOCHS", 0)
    monkeypatch.setattr(training, "MIN_STEPS", 40)


@pytest.fixture
def folder(tmp_path):
    """Every member of a family takes its three drugs. One link in each family is held out."""
    links = [
        (f"病{family}.{member}", "takes", f"drug {family}.{drug}")
        for family in range(6)
        for member in range(5)
        for drug in range(3)
    ]
    held_out = links[::15]
    for name, rows in (("train", [r for r in links if r not in held_out]), ("valid", held_out)):
        (tmp_path / f"{name}.txt").write_text("".join("\t".join(row) + "\r\n" for row in rows))
    return tmp_path


def predict(clinkg, folder, queries, top=3):
    (folder / "queries.tsv").write_text(queries)
    clinkg("kg_predict", "--model", folder / "model", folder / "queries.tsv", "--top", top)
    return clinkg.objects()


def test_a_model_finds_the_missing_link_and_leaves_out_known_ones(clinkg, folder):
    clinkg("kg_train", "--triples", folder, "--out", folder / "model")
    (answer,) = predict(clinkg, folder, "病2.0\ttakes\n\n", top=1000)
    assert (answer["head"], answer["relation"], answer["tails"][0]) == (
        "病2.0",
        "takes",
        "drug 2.0",
    )
    assert not {"drug 2.1", "drug 2.2"} & set(answer["tails"])

    with pytest.raises(CommandError, match="1 of 2 queries"):
        predict(clinkg, folder, "nobody\ttakes\n病2.0\ttakes\n")
    assert [len(answer["tails"]) for answer in clinkg.objects()] == [0, 3]


def test_the_test_file_has_no_effect_on_the_weights(clinkg, folder):
    models = []
    for line in ("病0.0\ttakes\tdrug 5.0\n", "x\ty\tz\n"):
        (folder / "test.txt").write_text(line)
        clinkg("kg_train", "--triples", folder, "--out", folder / "model", "--minutes", 10_000)
        models.append((folder / "model").read_bytes())
    assert models[0] == models[1]


def test_bad_input_is_named(clinkg, folder):
    (folder / "model").write_text("not a model")
    with pytest.raises(CommandError, match="not a model that kg_train wrote"):
        predict(clinkg, folder, "a\tb\n")
    (folder / "valid.txt").write_text("a\tb\tc\na b c\n")
    with pytest.raises(CommandError, match=r"valid\.txt, line 2"):
        clinkg("kg_train", "--triples", folder)


def test_predictions_join_assessments_once_the_live_graph_is_trained(clinkg, tmp_path, monkeypatch):
    monkeypatch.setattr(clinical, "MIN_SCORE", 0.02)  # so few steps leave it unsure of everything

    def bases():
        (report,) = clinkg.json("consult", "--text", "fever, productive cough")
        return [{item["basis"] for item in report[part]} for part in ("inspections", "treatments")]

    assert bases() == [{"recorded"}] * 2
    clinkg("kg_train", "--out", tmp_path / "model")
    assert bases() == [{"recorded", "predicted"}] * 2
    (answer,) = predict(clinkg, tmp_path, "heart failure\tRegular medication\n")
    assert Triple.objects.filter(tail__name=answer["tails"][0], tail__type="drug").exists()


def test_one_training_is_queued_for_each_version_of_the_graph(db):
    def trainings():
        keep_link_model_current()
        return LinkModel.objects.count()

    assert (trainings(), trainings()) == (1, 1)
    LinkModel.objects.update(status="done", graph_version=1)
    assert trainings() == 1
    save(Draft(triples={Triple.objects.first().key: {"review": "retired"}}), "Retired one", None)
    assert trainings() == 2
