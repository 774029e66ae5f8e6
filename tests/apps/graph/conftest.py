import pytest

from tests.apps.graph.curating import Curator


@pytest.fixture
def curator(browser_of):
    return Curator(browser_of("curator"))


@pytest.fixture
def kg_import(clinkg, tmp_path):
    def run(content, *options, name="new.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return clinkg("kg_import", tmp_path / name, *options)

    return run
