import json
import signal
import sqlite3
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from tests.films import dicom, raster
from tests.journeys.installation import Installation, wait_for


@pytest.fixture
def installation(tmp_path):
    return Installation(tmp_path)


def query(installation, sql, name="clinkg"):
    with closing(sqlite3.connect(installation.home / f"{name}.sqlite3", timeout=30)) as database:
        return database.execute(sql).fetchone()[0]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_a_stop_during_training_leaves_no_process_and_hands_the_job_back(installation, stop):
    with installation.serve() as server:
        wait_for(lambda: query(installation, "SELECT progress > 0 FROM registry_linkmodel"))
        assert server.result(server.upload(raster()))["provenance"]["link_model"] is None
        processes = server.processes()
        server.process.send_signal(stop)
        assert server.process.wait(60) == (0 if stop == signal.SIGINT else -stop)
        wait_for(lambda: not any(map(is_alive, processes)))
    assert query(installation, "SELECT status FROM registry_linkmodel") == "queued"
    assert "Traceback" not in server.log.read_text()


def test_an_upload_waits_for_a_worker_and_outlasts_a_restart(installation):
    with installation.serve("--only", "web") as first:
        url = first.upload(raster())
        assert first.api.get(url).json()["status"] == "queued"
    with installation.serve("--only", "web", "--only", "studies") as second:
        assert second.result(url.replace(first.url, second.url))["status"] == "done"
    assert first.printed("password:")
    assert "shown only once" not in second.log.read_text()


def test_uploads_at_once_all_finish_and_leave_no_name_behind(installation):
    whole = [dicom(PatientName="Canary^Carla") for _ in range(6)] * 2  # each comes twice
    files = [data for film in whole for data in (film, film[:-999])]
    with installation.serve("--only", "web", "--only", "studies") as server:
        with ThreadPoolExecutor(8) as pool:
            urls = list(pool.map(lambda data: server.upload(data, "Canary.dcm"), files))
        assert [server.result(url)["status"] for url in urls] == ["done", "refused"] * 12

        libraries = {map.path for process in server.processes() for map in process.memory_maps()}
        assert not [path for path in libraries if "libtorch" in path]
        sockets = [s for process in server.processes() for s in process.net_connections()]
        assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}

    assert "Canary" not in server.log.read_text() + "".join(urls)
    assert query(installation, "SELECT count(*) FROM studies_study") == 1
    assert query(installation, "SELECT count(*) FROM studies_film") == 12
    assert query(installation, "SELECT count(*) FROM kombu_message", "broker") == 0
    for name in ("clinkg", "broker"):
        assert query(installation, "PRAGMA journal_mode", name) == "wal"
    stored = [installation.home, *installation.home.rglob("*")]
    assert not [path for path in stored if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)]


def test_commands_started_together_prepare_one_empty_home(installation):
    command = ("consult", "--text", "cough", "--json")
    started = [installation.start(*command, stdout=subprocess.PIPE) for _ in range(3)]
    assert [json.loads(process.communicate()[0])["status"] for process in started] == ["done"] * 3


def test_a_failure_is_one_line_on_standard_error(installation):
    with installation.serve("--only", "web") as server:
        taken = server.url.rstrip("/").rsplit(":")[-1]
        for arguments in (
            ["frobnicate"],
            ["analyze"],
            ["consult", "--text", "cough", "--age", "old"],
            ["kg_import", "missing.csv"],
            ["serve", "--port", taken],
        ):
            done = installation.run(*arguments)
            assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), (
                done.stderr
            )
