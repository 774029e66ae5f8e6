import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.journeys.installation import CHROMIUM, wait_for


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        errors = []
        page.on("pageerror", errors.append)
        yield page
        assert errors == []


def program(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return Path(found)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def service(command, ready, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **options) as process:
        try:
            wait_for(lambda: subprocess.run(ready, capture_output=True).returncode == 0)
            yield
        finally:
            process.terminate()


@pytest.fixture
def redis_url():
    port = str(free_port())
    command = [program("redis-server"), "--bind", "127.0.0.1"]
    with service([*command, "--port", port, "--save", ""], ["redis-cli", "-p", port, "ping"]):
        yield f"redis://127.0.0.1:{port}/0"


@pytest.fixture
def database_url():
    programs = program("initdb", *Path("/usr/lib/postgresql").glob("*/bin")).resolve().parent
    port = str(free_port())
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root
            options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        create = [programs / "initdb", "--no-sync", "-U", "clinkg", "-E", "UTF8", "data"]
        subprocess.run(create, check=True, capture_output=True, **options)
        address = ["-h", "127.0.0.1", "-p", port]
        command = [programs / "postgres", "-D", "data", "-k", "", *address]
        with service(command, [programs / "pg_isready", *address], **options):
            yield f"postgres://clinkg@127.0.0.1:{port}/postgres"
