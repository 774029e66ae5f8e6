import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.imaging.model_input import model_input
from ml.vision.data import nih
from ml.vision.data.films import DataError, Film
from ml.vision.data.label_file import read_labels
from ml.vision.data.loading import load
from ml.vision.data.squares import Squares
from tests.films import picture, raster

CLEAN = "file,patient,labels\na.png,1,Mass|Rib fracture\nsub/b.dcm,1,\nc.png,2,Mass\n"


@pytest.fixture
def loaded(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ("a.png", "sub/b.dcm", "c.png", "sub/twin.png", "sub/twin.jpg"):
        (tmp_path / name).touch()

    def loaded(text, encoding="utf-8"):
        (tmp_path / "labels.csv").write_text(text, encoding)
        data = load(tmp_path, shares=["valid"])
        return {(film.path.name, film.patient, film.labels) for film in data.valid}, data.prevalence

    return loaded


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffMy films\r\n\r\nFile Name;Patient ID;Findings\r\n"
        "A.PNG;1;Rib fracture, mass\r\n;;\r\n"
        "sub\\b.dcm;1;No Finding\r\nc;2;MASS\r\n",
        "image\tpatient\tMass\tRib fracture\tnote\n"
        "a.png\t1\t1,00\tYes\tok\nb.dcm\t1\t0\t\thm\nc.png\t2\tTRUE\tno\t\n",
        "file,patient,label\na.png,1,Mass\na.png,1,Rib fracture\nb.dcm,1,normal\nc.png,2,Mass\n",
    ],
)
def test_a_label_file_as_people_save_it_gives_the_clean_files_result(loaded, text):
    assert loaded(text) == loaded(CLEAN)
    assert loaded(CLEAN)[1] == pytest.approx({"Mass": 2 / 3, "Rib fracture": 1 / 3})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,labels\na.png,Mass", "no header"),
        ("file,labels\nz.png,Mass", "line 2 is not in"),
        ("file,labels\nother/b.dcm,Mass", "line 2 is not in"),
        ("file,labels\na.7,Mass", "line 2 is not in"),
        ("file,patient,labels\na.png,1,Mass\na,2,", "two patients"),
        ("file,labels\na.png,NA", "unknown"),
        ("file,gate_pose,Mass\na.png,8,1", "line 2: gate_pose"),
        ("file,labels\ntwin,Mass", "several files"),
        ("file,labels\na.png,Mass,Nodule", "more cells"),
        ("file,Mass\na.png,1\nc.png,0\nb.dcm,2", "line 4: Mass is neither"),
        ("file,patient,split,labels\na.png,1,train,Mass\nc.png,1,test,", "two splits"),
        ("file,labels\na.png,Ödem", "not UTF-8"),
    ],
)
def test_a_label_file_that_could_be_misread_is_refused_with_the_cause(loaded, text, cause):
    with pytest.raises(DataError, match=cause):
        loaded(text, "cp1252")


def test_an_age_and_sex_in_other_notations_give_the_same_groups(tmp_path):
    (tmp_path / "a.png").touch()
    text = "file,age,sex,labels\na,6.1E+01,\N{FULLWIDTH LATIN CAPITAL LETTER M},"
    (tmp_path / "labels.csv").write_text(text, "utf-8")
    (film,) = load(tmp_path, shares=["valid"]).valid
    assert film.groups == {"Sex": "male", "Age": "60 and over", "View": ""}


@settings(max_examples=150)
@given(st.text('ab,;|"\n\t01 ', max_size=40))
def test_any_text_is_read_or_refused(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text(f"file,Mass\n{text}")
    try:
        assert all(row.labels <= {"Mass"} for row in read_labels(path))
    except DataError as error:
        assert str(error).startswith("any.csv: ")  # noqa: PT017


def test_the_full_nih_layout_keeps_its_test_list_and_splits_the_rest_by_patient(tmp_path):
    names = [f"{patient:08}_{film:03}.png" for patient in range(100) for film in range(2)]
    (tmp_path / "images_007/images").mkdir(parents=True)
    for name in names:
        (tmp_path / "images_007/images" / name).touch()
    header = "Image Index,Finding Labels,Patient ID,Patient Age,Patient Gender,View Position\n"
    rows = (
        f"{name},{'Edema' if n % 5 else 'Mass'},{name[:8]},058Y,F,PA"
        for n, name in enumerate(names)
    )
    (tmp_path / "Data_Entry_2017.csv").write_text(header + "\n".join(rows))
    (tmp_path / "train_val_list.txt").write_text("\n".join(names[20:]))
    (tmp_path / "test_list.txt").write_text("\n".join(names[:20]))

    data = load(tmp_path)

    assert [film.path.name for film in data.test] == names[:20]
    assert 8 < len(data.valid) < 40
    assert not {film.patient for film in data.train} & {film.patient for film in data.valid}
    assert data.test[0].groups == {"Sex": "female", "Age": "40 to 59", "View": "PA"}
    seen = data.hiding(nih.UNSEEN)
    assert {film.labels for film in seen.train + seen.valid} == {frozenset(["Mass"])}
    assert (len(seen.labels), seen.test) == (10, data.test)


def test_decoding_goes_on_from_where_it_was_cut_off(tmp_path):
    pictures = [np.roll(picture(), 40 * n, 0) for n in range(3)]
    films = [Film(tmp_path / f"{n}.png", "", frozenset()) for n in range(3)]
    for film, pixels in zip(films, pictures, strict=True):
        film.path.write_bytes(raster(pixels))
    Squares(films, 64, tmp_path / "cache")
    (cache,) = (tmp_path / "cache").iterdir()
    cache.write_bytes(cache.read_bytes()[:6000])
    films[0].path.write_bytes(bytes(films[0].path.stat().st_size))  # it must not be decoded again

    squares = Squares(films, 64, tmp_path / "cache")

    assert np.array_equal(
        squares[[2, 0]], [model_input(pictures[n], 64)[0].round() for n in (2, 0)]
    )
    assert squares.widths().tolist() == [picture().shape[1]] * 3
