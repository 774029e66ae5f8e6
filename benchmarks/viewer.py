"""How long the viewer waits for a film's full depth, its frame rate, and the server's memory."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from pydicom import uid

from benchmarks.inputs import films, large_dicom
from benchmarks.service import megabytes
from benchmarks.timing import summary
from tests.journeys.installation import CHROMIUM, Installation

LOADS = 8
SCREENS = {
    "desktop": {"viewport": {"width": 1920, "height": 1080}},
    "tablet": {"viewport": {"width": 820, "height": 1180}, "device_scale_factor": 2},
}
WAITS = """() => ["jpg", "levels"].map((end) => performance.getEntriesByType("resource")
    .find(({ name }) => name.includes("/films/") && name.endsWith(end)).duration / 1000)"""
# One step in each frame, to and fro, so the time between frames is all that a step costs.
FRAMES = """async ([keys, shiftKey]) => {
    const taken = [];
    for (let n = 0, last = performance.now(); n < 120; n++) {
        const press = { key: keys[(n >> 2) % 2], shiftKey, bubbles: true };
        document.querySelector(".film").dispatchEvent(new KeyboardEvent("keydown", press));
        await new Promise(requestAnimationFrame);
        taken.push((-last + (last = performance.now())) / 1000);
    }
    return taken;
}"""
MOVES = {
    "window": (["ArrowLeft", "ArrowRight"], True),
    "zoom": (["+", "-"], False),
    "pan": (["ArrowLeft", "ArrowRight"], False),
}


def load(page: Page, url: str) -> list[float]:
    """Seconds from asking for the preview, and for the full depth, until each is there."""
    page.goto(url)
    page.wait_for_selector("[data-shows=depth]")
    return page.evaluate(WAITS)


def main(scratch: Path) -> None:
    kinds = {kind: paths[0] for kind, paths in films(scratch).items()}
    kinds["3000 px DICOM, JPEG 2000"] = large_dicom(scratch / "j2k", uid.JPEG2000Lossless)
    kinds["3000 px DICOM"] = large_dicom(scratch / "plain", uid.ExplicitVRLittleEndian)
    serving = Installation(scratch).serve("--only", "web", "--only", "studies")
    with serving as server, sync_playwright() as playwright:
        urls = {k: server.result(server.upload(p.read_bytes()))["page"] for k, p in kinds.items()}
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        server.log_in(page := browser.new_page())
        before = megabytes(server)
        for kind, url in urls.items():
            preview, depth = zip(*(load(page, url) for _ in range(LOADS)), strict=True)
            print(f"{kind}: preview {summary(preview)}; full depth {summary(depth)}")
        print(f"Memory before: {before}; after: {megabytes(server)}")

        for screen, options in SCREENS.items():
            server.log_in(page := browser.new_page(**options))
            load(page, urls["3000 px DICOM"])
            for move, keys in MOVES.items():
                rate = 1 / statistics.mean(page.evaluate(FRAMES, keys))
                print(f"{screen}, {move}: {rate:.0f} frames a second")
            page.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
