import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml.linkpred.reading import read_triples
from ml.linkpred.triples import BadTriples

TRIPLES = [("gout", "takes", "colchicine"), ("病", "takes", "00260881")]
NAMES = st.text('ab ,;|"病', min_size=1).map(lambda name: f"x{name}x")


def read(folder, text):
    (folder / "train.txt").write_bytes(text.encode())
    return read_triples(folder / "train.txt")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffgout\ttakes\tcolchicine\t\r\n\t\t\r\n病\ttakes\t00260881",
        "gout, takes, colchicine\n\n病, takes, 00260881\n",
        "gout  takes colchicine\n病 takes 00260881\n",
        'Our own triples;;\nHead;Tail;Relation\n"gout";"colchicine";"takes"\n病;00260881;takes\n',
    ],
)
def test_files_as_people_save_them_give_the_same_triples(tmp_path, text):
    assert read(tmp_path, text) == TRIPLES


@given(st.lists(st.tuples(NAMES, NAMES, NAMES), min_size=1, max_size=4), st.sampled_from("\t,;"))
def test_what_a_csv_writer_wrote_comes_back(tmp_path_factory, triples, mark):
    text = io.StringIO()
    csv.writer(text, delimiter=mark).writerows([("head", "relation", "tail"), *triples])
    assert read(tmp_path_factory.mktemp("triples"), text.getvalue()) == triples


def test_between_tabs_other_marks_belong_to_the_names(tmp_path):
    assert read(tmp_path, '"Bends", a, b\tis\tc\n') == [('"Bends", a, b', "is", "c")]


@pytest.mark.parametrize("line", ["a\t\tc", "a\tb", "a\tb\tc\td", "a title"])
def test_a_row_of_another_shape_is_named(tmp_path, line):
    with pytest.raises(BadTriples, match=r"train\.txt, line 3"):
        read(tmp_path, f"a\tb\tc\n\n{line}\n")


def test_rows_above_a_header_are_not_taken_for_a_title(tmp_path):
    with pytest.raises(BadTriples, match="above its header, of line 2"):
        read(tmp_path, "a,b,c\nhead,relation,tail\nd,e,f\n")
