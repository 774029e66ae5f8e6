"""The package, installed as a user would install it, with the checkout out of reach."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.films import RG1
from tests.journeys.installation import Installation
from tests.journeys.steps import from_login_to_advice, wait_for_the_link_model

CHECKOUT = Path(__file__).parents[2]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, umask=0o022)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Shared, since PyTorch takes gigabytes. It gets only what the package declares."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    yield folder / "bin"
    shutil.rmtree(folder)


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_package_runs_the_journey(venv, source, tmp_path, page):
    pins = CHECKOUT / "requirements.txt"
    run(venv / "pip", "uninstall", "--yes", "clinkg")
    run(venv / "pip", "install", "--no-compile", "--constraint", pins, source(tmp_path))

    installation = Installation(tmp_path, venv / "clinkg", CLINKG_LINK_MINUTES="0.02")
    assert json.loads(installation.run("analyze", RG1, "--json").stdout)["status"] == "done"
    with installation.serve() as server:
        from_login_to_advice(server, page)
        if source is wheel:  # the two hold the same code, and a training is slow
            wait_for_the_link_model(server)
