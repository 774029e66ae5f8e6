"""Time from film to finished result through the API, the page and the command line; and memory."""

import json
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_STORED

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.inputs import RUNS, distinct, films
from benchmarks.timing import seconds, summary
from tests.films import zipped
from tests.journeys.installation import CHROMIUM, Installation, Server, wait_for

BATCH = 240


def by_api(server: Server, path: Path) -> None:
    _require_done(server.result(server.upload(path.read_bytes()), pause=0.01))


def by_page(server: Server, page: Page, path: Path) -> None:
    """From opening the start page until the result is there with its film."""
    page.goto(server.url)
    page.locator("input[name=file]").set_input_files(path)
    page.wait_for_function("document.querySelector('.film img')?.naturalWidth", polling=10)


def by_command(installation: Installation, *paths: Path) -> None:
    reports = installation.run("analyze", *paths, "--json").stdout.splitlines()
    for report, _ in zip(reports, paths, strict=True):
        _require_done(json.loads(report))


def _require_done(report: dict[str, object]) -> None:
    if report["status"] != "done":
        raise RuntimeError(f"a film was not assessed: {report['reason']}")


class Memory(NamedTuple):
    """In MB, summed over the processes."""

    resident: int
    """A page that several share counts for each."""
    proportional: int
    """Such a page counts once."""


def megabytes(server: Server) -> Memory:
    resident = proportional = 0
    for process in server.processes():
        with suppress(psutil.NoSuchProcess):
            used = process.memory_full_info()
            resident, proportional = resident + used.rss, proportional + used.pss
    return Memory(resident // 10**6, proportional // 10**6)


def peak_megabytes(server: Server, work: Callable[[], None]) -> Memory:
    with ThreadPoolExecutor(1) as pool:
        running, samples = pool.submit(work), []
        wait_for(lambda: samples.append(megabytes(server)) or running.done(), 3600, pause=0.5)
        running.result()
    return max(samples)


def main(scratch: Path) -> None:
    kinds = films(scratch)
    usual = kinds["1024 px PNG"]
    installation = Installation(scratch)
    with installation.serve() as server, sync_playwright() as playwright:

        def first_minutes() -> None:
            by_api(server, usual[0])
            taken = seconds(lambda path: by_api(server, path), usual)
            print(f"API, 1024 px PNG, while AHTM trains: {summary(taken)}")
            for paths in kinds.values():
                by_api(server, paths[0])
            wait_for(server.has_link_model, 600, pause=2)

        print(f"Peak memory while AHTM trains: {peak_megabytes(server, first_minutes)}")
        time.sleep(15)  # for the training worker to be stopped

        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        server.log_in(page)
        for kind, paths in kinds.items():
            for way, work, count in (
                ("API", partial(by_api, server), RUNS),
                ("Page", partial(by_page, server, page), RUNS),
                ("Command", partial(by_command, installation), 5),
            ):
                taken = seconds(work, distinct(paths, count, scratch / way / kind))
                print(f"{way}, {kind}: {summary(taken)}")

        def all_at_once(paths: list[Path]) -> None:
            for url in [server.upload(path.read_bytes()) for path in paths]:
                _require_done(server.result(url))

        def as_one_zip(paths: list[Path]) -> None:
            archive = zipped({path.name: path.read_bytes() for path in paths}, ZIP_STORED)
            answer = server.api.post(f"{server.url}api/v1/studies/", files={"file": archive})
            for image in answer.json()["images"]:
                _require_done(server.result(image["url"]))

        for way, work in (
            ("API", all_at_once),
            ("API, as one ZIP", as_one_zip),
            ("Command", lambda b: by_command(installation, *b)),
        ):
            batch = distinct(usual, BATCH, scratch / way / "batch")
            print(f"{way}, {BATCH} films: {BATCH / seconds(work, [batch])[0]:.1f} a second")
        print(f"Memory after all that: {megabytes(server)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
