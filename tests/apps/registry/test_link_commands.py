import pytest
from django.core.management import CommandError

from apps.graph.models import Triple
from tests.links import shorten_training


@pytest.fixture(autouse=True)
def few_steps(monkeypatch):
    shorten_training(monkeypatch)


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


def predict(clinkg, folder, queries, *options, top=3):
    (folder / "queries.tsv").write_text(queries)
    clinkg(
        "kg_predict", "--model", folder / "model", folder / "queries.tsv", "--top", top, *options
    )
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


def test_a_model_of_the_live_graph_answers_by_name_and_explains(clinkg, link_model, tmp_path):
    (tmp_path / "model").write_bytes(link_model.read())
    query = "heart failure\tRegular medication\n"
    (plain,), (explained,) = (predict(clinkg, tmp_path, query, *o) for o in ((), ["--explain"]))
    assert list(plain) == ["head", "relation", "tails"]
    assert Triple.objects.filter(tail__name=plain["tails"][0], tail__type="drug").exists()
    assert explained["tails"] == plain["tails"]
    confidences = [link["confidence"] for link in explained["predictions"]]
    assert confidences == sorted(confidences, reverse=True)
    assert explained["predictions"][0]["support"][0]["effect"] > 0
