"""Import, export and the graph's pages, with Med-Dis loaded, and with ten times as much.

It needs the `peer` extra, and CLINKG_MEDDIS: a folder with train.txt, valid.txt and test.txt.
"""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import requests

from benchmarks.inputs import folder_in
from benchmarks.timing import p95, seconds
from tests.journeys.installation import Installation, Server

REQUESTS = 60
AUTOCOMPLETE = "admin/autocomplete/?app_label=graph&model_name=triple&field_name=tail&term="


def write_table(path: Path, copies: int) -> int:
    """Each copy has entities of its own, except for the departments, which grow into hubs."""
    files = (folder_in("CLINKG_MEDDIS") / f"{split}.txt" for split in ("train", "valid", "test"))
    rows = [line.split("\t") for file in files for line in file.read_text().splitlines()]
    with path.open("w") as table:
        for mark in ("", *range(1, copies)):
            for head, relation, tail in rows:
                shared = tail.startswith("department/")
                table.write(f"{head}{mark}\t{relation}\t{tail}{'' if shared else mark}\n")
    return copies * len(rows)


def installation_in(folder: Path) -> Installation:
    """With the starter graph loaded."""
    folder.mkdir()
    installation = Installation(folder)
    installation.run("token", "curator", "--role", "curator").check_returncode()
    return installation


def cost(installation: Installation, *arguments: object) -> str:
    """Of a command, with its start-up."""
    started = time.perf_counter()
    _, status, usage = os.wait4(installation.start(*arguments, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        raise RuntimeError(f"{arguments} failed")
    return f"{time.perf_counter() - started:.1f} s, {usage.ru_maxrss / 1000:.0f} MB"


def upload(installation: Installation, table: Path) -> None:
    token = installation.run("token", "curator").stdout.strip()
    with installation.serve("--only", "web", "--only", "imports") as server:
        server.api.headers["Authorization"] = f"Token {token}"
        started = time.perf_counter()
        url, files = (
            f"{server.url}api/v1/graph/imports/",
            {"file": (table.name, table.read_bytes())},
        )
        job = server.api.post(url, {"commit": True}, files=files).json()
        status = server.result(job["url"], seconds=600, pause=0.2)["status"]
        print(f"  Import by API, {status}: {time.perf_counter() - started:.1f} s")


def logged_in(server: Server) -> requests.Session:
    session, url = requests.Session(), f"{server.url}login/"
    form = {name: server.printed(f"{name}:") for name in ("username", "password")}
    session.post(url, form | {"csrfmiddlewaretoken": session.get(url).cookies["csrftoken"]})
    return session


def pages(installation: Installation, triples: int) -> None:
    choice = random.Random(0)
    with closing(sqlite3.connect(installation.home / "clinkg.sqlite3")) as database:
        # Drawn through triples, so that a hub is as likely as it is in use.
        query = (
            "SELECT e.id, name FROM graph_triple t JOIN graph_entity e ON e.id = {} WHERE t.id = ?"
        )
        drawn = [
            database.execute(query.format(end), [choice.randrange(1, triples)]).fetchone()
            for end in ("head_id", "tail_id") * (REQUESTS // 2)
        ]
    words = [name.rpartition("/")[2][:2] for _, name in drawn]  # two characters, as typed so far
    names = [name for _, name in drawn]
    kinds = {
        "Search": [f"graph/?q={word}" for word in words],
        "Entity page": [f"graph/{pk}/" for pk, _ in drawn],
        "Admin: entities": [f"admin/graph/entity/?p={1 + at}" for at in range(REQUESTS)],
        "Admin: entity search": [f"admin/graph/entity/?q={word}" for word in words],
        "Admin: autocomplete": [AUTOCOMPLETE + word for word in words],
        "Admin: triples": [f"admin/graph/triple/?p={1 + at * 50}" for at in range(REQUESTS)],
        "Admin: triples by relation": [
            f"admin/graph/triple/?relation__exact={r}"
            for r in ("disease_symptom", "is_a", "co_department") * 20
        ],
        "Admin: triple search": [f"admin/graph/triple/?q={word}" for word in words],
        "Paths": [
            f"graph/paths/?start={a}&goal={b}" for a, b in zip(names, names[::-1], strict=True)
        ],
        "Quality": ["admin/graph/quality/"] * 10,
    }
    with installation.serve("--only", "web") as server:
        session = logged_in(server)

        def get(url: str) -> None:
            if session.get(server.url + url, allow_redirects=False).status_code != 200:
                raise RuntimeError(f"{url} did not open")

        for kind, urls in kinds.items():
            print(f"  {kind}, p95: {p95(seconds(get, urls[:2] + urls)[2:])}")


def measure(scratch: Path, copies: int) -> None:
    table = scratch / "train.txt"
    triples = write_table(table, copies)
    print(f"{triples:,} triples")
    ours = installation_in(scratch / "ours")
    print(f"  kg_import: {cost(ours, 'kg_import', table)}")
    print(f"  kg_import again: {cost(ours, 'kg_import', table)}")
    if copies == 1:
        peer = installation_in(scratch / "peer")
        peer.command, peer.folder = sys.executable, Path.cwd()
        print(f"  django-import-export: {cost(peer, '-m', 'benchmarks.import_peer', table)}")
        print(f"  kg_export, XLSX: {cost(ours, 'kg_export', '--out', scratch / 'graph.xlsx')}")
        fresh = installation_in(scratch / "xlsx")
        print(f"  kg_import, XLSX: {cost(fresh, 'kg_import', scratch / 'graph.xlsx')}")
    print(f"  kg_export: {cost(ours, 'kg_export')}")
    print(f"  consult: {cost(ours, 'consult', '--text', 'fever and cough')}")
    upload(installation_in(scratch / "api"), table)
    pages(ours, triples)


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or (1, 10)):
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), size)
