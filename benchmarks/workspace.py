"""The clinician's pages and actions, over HTTP on a real server, with few studies and with many."""

import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import requests

from apps.graph.starter import read_starter
from benchmarks.inputs import nih
from benchmarks.timing import p95, seconds
from ml.graph.schema import EntityType, Relation
from tests.films import RG1
from tests.journeys.installation import Installation, Server, wait_for

STUDIES = 100_000
RUNS = 60
NOTE_SYMPTOMS = 12

draw = random.Random(0)
GRAPH = read_starter()


class Browser:
    def __init__(self, url: str, username: str, password: str) -> None:
        self.url, self.session = url.removesuffix("/"), requests.Session()
        self.get("/login/")
        self.post("/login/", username=username, password=password)

    def get(self, path: str) -> requests.Response:
        response = self.session.get(self.url + path)
        response.raise_for_status()
        return response

    def post(self, path: str, **fields: object) -> requests.Response:
        fields["csrfmiddlewaretoken"] = self.session.cookies["csrftoken"]
        response = self.session.post(self.url + path, fields)
        response.raise_for_status()
        return response


def report(what: str, work: Callable[[Any], object], items: Iterable[Any]) -> None:
    taken = seconds(work, items)
    median, slowest = 1000 * statistics.median(taken), 1000 * max(taken)
    print(f"  {what}: median {median:.0f} ms, p95 {p95(taken)}, slowest {slowest:.0f} ms")


def some(kind: EntityType) -> str:
    return draw.choice(GRAPH.of_type(kind)).name


def note(times: int = 1) -> str:
    """Of a condition drawn at random, so that little of its advice has been worked out before."""
    triples = GRAPH.outgoing(draw.choice(GRAPH.diagnoses()), Relation.DISEASE_SYMPTOM)
    present = ", ".join(triple.tail.name.lower() for triple in triples[:NOTE_SYMPTOMS])
    return " ".join(
        f"She came in last night with {present}. No {some(EntityType.SYMPTOM).lower()}. "
        f"History of {some(EntityType.DISEASE)}. She takes {some(EntityType.DRUG)} and "
        f"{some(EntityType.DRUG)}, and is allergic to {some(EntityType.DRUG)}. She lives alone."
        for _ in range(times)
    )


def worklist(browser: Browser) -> None:
    report("Worklist", browser.get, ["/"] * RUNS)
    filters = "state=signed", "state=all&page=300", "priority=unassessed", "state=all&days=1"
    report("Worklist, filtered", browser.get, [f"/?{query}" for query in filters] * (RUNS // 4))
    for what, words in (
        ("Search, a patient id", [f"P{draw.randrange(STUDIES // 3):07}" for _ in range(RUNS)]),
        ("Search, no match", [f"nobody {number}" for number in range(RUNS)]),
    ):
        report(what, lambda q: browser.post("/", q=q), words)


def workspace(browser: Browser) -> None:
    # From all over the list, and so of every priority
    lists = (browser.post("/", state="all", page=page).text for page in (1, 2, *range(3, 400, 20)))
    found = [url for text in lists for url in re.findall(r'class="case" href="(\S+)"', text)]
    pages = draw.sample(found, min(len(found), RUNS))
    report("Result page", browser.get, pages)
    print(f"  Warming up: {seconds(browser.get, ['/assessments/warm'])[0]:.1f} s")
    texts = (browser.get(page).text for page in pages)
    cases = [match[1] for text in texts if (match := re.search(r'"(\S+/)decide"', text))]

    def act(action: str, fields: Callable[[], dict[str, object]], count: int = RUNS) -> Any:
        calls = [partial(browser.post, case + action, seen=0, **fields()) for case in cases[:count]]
        return (lambda call: call()), calls

    finding = {"decision": "accepted/findings/finding:consolidation"}
    report("Re-assessment, a finding confirmed", *act("decide", lambda: finding))
    report("Re-assessment, a note pasted", *act("paste", lambda: {"text": note()}))
    symptom = partial(some, EntityType.SYMPTOM)
    report("Re-assessment, a symptom", *act("add", lambda: {"to": "present", "text": symptom()}))
    report("Re-assessment, ten notes at once", *act("paste", lambda: {"text": note(10)}, 20))

    latest = [re.search(r'href="(\S+)">Back', browser.get(f"{c}report").text) for c in cases]
    report("Why?", browser.get, [f"{match[1]}why/differential/0" for match in latest if match])
    typed = [some(EntityType.DRUG)[:3] for _ in range(RUNS)]
    report(
        "Autocomplete",
        lambda q: browser.post("/assessments/completions", list="medications", q=q),
        typed,
    )
    report("Report", browser.get, [f"{case}report" for case in cases])
    report("Report as PDF", browser.get, [f"{case}report.pdf" for case in cases[:20]])


def measure(server: Server, login: tuple[str, str]) -> None:
    browser = Browser(server.url, *login)
    worklist(browser)
    workspace(browser)


def main(scratch: Path) -> None:
    installation = Installation(scratch)
    with installation.serve() as server:
        login = server.printed("username:"), server.printed("password:")
        wait_for(server.has_link_model, 600, pause=2)
        films = [path.read_bytes() for path in (RG1, *sorted(nih().rglob("*.png"))[:RUNS])]
        for url in [server.upload(data) for data in (*films, b"no image")]:
            server.result(url)
    subprocess.run(["cp", "-a", installation.home, scratch / "few"], check=True)
    crowding = [sys.executable, "-m", "benchmarks.crowd", str(STUDIES)]
    subprocess.run(crowding, env=installation.environment, check=True)

    for title, home in ((len(films) + 1, scratch / "few"), (STUDIES, installation.home)):
        print(f"{title:,} studies, {(home / 'clinkg.sqlite3').stat().st_size / 1e9:.2f} GB")
        installation.environment["CLINKG_HOME"] = str(home)
        with installation.serve() as server:
            time.sleep(10)  # for every process to have started
            measure(server, login)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
