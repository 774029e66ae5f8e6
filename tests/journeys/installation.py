"""A ClinKG installation, driven from outside as its users would. The benchmarks use it too."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
import requests

OWN_COMMAND = Path(sys.executable).with_name("clinkg")
CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)


def wait_for(probe, seconds=60, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {seconds} s")
        time.sleep(pause)
    return found


class Installation:
    def __init__(self, folder, command=OWN_COMMAND, **settings):
        self.folder, self.command = folder, command
        ours = ("CLINKG_", "DJANGO_", "PYTHONPATH", "DATABASE_URL", "REDIS_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.home = folder / "home"
        self.environment = inherited | {"CLINKG_HOME": str(self.home)} | settings

    def start(self, *arguments, **options):
        command = [self.command, *map(str, arguments)]
        return subprocess.Popen(
            command, cwd=self.folder, env=self.environment, text=True, **options
        )

    def run(self, *arguments):
        process = self.start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        output = process.communicate(timeout=1800)
        return subprocess.CompletedProcess(process.args, process.returncode, *output)

    @contextmanager
    def serve(self, *arguments):
        log = self.folder / f"serve-{time.monotonic_ns()}.log"
        with log.open("w") as file:
            process = self.start("serve", "--port", 0, *arguments, stdout=file, stderr=file)
        try:
            wait_for(lambda: "Ctrl-C" in log.read_text() or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            session = requests.Session()
            token = self.run("token", "api", "--role", "clinician").stdout.strip()
            session.headers["Authorization"] = f"Token {token}"
            yield Server(process, log, session)
        finally:
            process.terminate()
            process.wait(60)


@dataclass
class Server:
    process: subprocess.Popen
    log: Path
    api: requests.Session

    def printed(self, label):
        found = re.search(rf"{label} (\S+)", self.log.read_text())
        return found and found[1]

    @property
    def url(self):
        return self.printed("ClinKG is at")

    def processes(self):
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def has_link_model(self):
        return "was trained on" in self.api.get(f"{self.url}model-card/").text

    def upload(self, data, name="film"):
        response = self.api.post(f"{self.url}api/v1/studies/", files={"file": (name, data)})
        assert response.status_code == 202, response.text
        return response.json()["url"]

    def result(self, url, **waiting):
        def finished():
            report = self.api.get(url).json()
            return report["status"] not in ("queued", "running") and report

        return wait_for(finished, **waiting)

    def log_in(self, page):
        page.goto(self.url)
        page.get_by_label("Username").fill(self.printed("username:"))
        page.get_by_label("Password").fill(self.printed("password:"))
        page.get_by_role("button", name="Log in").click()
        page.wait_for_url(self.url)
