"""The viewer, judged by the pixels that it paints."""

import base64
from functools import partial
from io import BytesIO

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.encodings import DEEP, GREY, WINDOW
from tests.films import dicom, picture
from tests.journeys.installation import CHROMIUM, Installation

JANE = {"PatientID": "7", "PatientName": "Doe^Jane"}
BORDER = 120
# Two squares, one level apart and both past the white end of the file's window.
SQUARES = {(200, 300): 9000, (200, 380): 9001}
SQUARE = 24
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}
PAINTED = """async (canvas) => {
    // A new size is noticed at the end of one frame, and painted in the next.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL().split(",")[1];
}"""


def todays_film():
    """Upright, as the viewer must show it."""
    stored = np.pad(DEEP.clip(0, 3800), ((0, 0), (BORDER, 0)))
    for (y, x), value in SQUARES.items():
        stored[y : y + SQUARE, x : x + SQUARE] = value
    return stored


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("viewer"))
    with installation.serve("--only", "web", "--only", "studies") as server:

        def send(number, day, stored, **elements):
            facts = {"StudyInstanceUID": f"1.2.{number}", "StudyDate": day, "StudyTime": "0930"}
            return server.result(server.upload(dicom(stored, **JANE | facts | elements)))

        send(3, "20240301", picture()[:, :230], ViewPosition="LL")
        report = send(3, "20240301", np.rot90(todays_film()).copy(), **WINDOW)
        send(2, "20240201", DEEP, WindowCenter=2000, WindowWidth=3000, VOILUTFunction="SIGMOID")
        send(1, "20240101", GREY, ViewPosition="AP")
        server.api.close()  # or the server would wait for it when it stops
        yield server, report


@pytest.fixture(scope="module")
def new_page(study):
    """Logged in already, and in one browser, as each start of one takes seconds."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        study[0].log_in(page := browser.new_page())
        page.get_by_role("button", name="Log out").wait_for()
        state = page.context.storage_state()
        page.close()
        yield partial(browser.new_page, storage_state=state)


class Viewer:
    def __init__(self, page, report):
        self.page, self.region = page, report["region"]
        page.goto(report["page"])
        self.panes = page.locator(".viewer .pane")
        self.film = self.panes.first.get_by_role("application")
        self.wait_for_depth(1)

    def wait_for_depth(self, panes):
        expect(self.page.locator(".pane[data-shows=depth]")).to_have_count(panes, timeout=30_000)

    def press(self, name):
        self.page.locator(".viewer").get_by_role("button", name=name, exact=True).click()

    def painted(self, pane=0):
        png = base64.b64decode(self.panes.nth(pane).locator("canvas").evaluate(PAINTED))
        return np.asarray(Image.open(BytesIO(png)).convert("L")).astype(int)

    def on_canvas(self, y, x):
        """Where a pixel of today's film is, going by nothing but where its heat map is."""
        self.painted()
        heat, canvas = self.page.locator("#heat").bounding_box(), self.film.bounding_box()
        left, top, right, bottom = self.region.values()
        rows, columns = todays_film().shape
        return (
            heat["y"] - canvas["y"] + heat["height"] * (y / rows - top) / (bottom - top),
            heat["x"] - canvas["x"] + heat["width"] * (x / columns - left) / (right - left),
        )

    def squares(self):
        """The grey of each."""
        centres = [self.on_canvas(y + SQUARE / 2, x + SQUARE / 2) for y, x in SQUARES]
        painted = self.painted()
        return [painted[round(y), round(x)] for y, x in centres]

    def squares_bounds(self):
        """The top left and bottom right of the pure white, once the heat map is seen to agree."""
        white = np.argwhere(self.painted() == 255)
        found = np.array([white.min(0), white.max(0) + 1])
        first, last = SQUARES
        expected = np.array([self.on_canvas(*first), self.on_canvas(*np.add(last, SQUARE))])
        assert np.abs(found - expected).max() < 3
        return expected

    def window(self, pane=0):
        fields = self.panes.nth(pane).get_by_role("spinbutton")
        self.painted(pane)
        return [float(field.input_value()) for field in fields.all()]

    def set_window(self, *values):
        for field, value in zip(
            self.panes.first.get_by_role("spinbutton").all(), values, strict=True
        ):
            field.fill(str(value))
            field.press("Enter")

    def on_page(self, y, x):
        canvas = self.film.bounding_box()
        return round(canvas["x"] + x), round(canvas["y"] + y)

    def drag(self, right, down, button="left"):
        x, y = self.on_page(150, 150)
        self.page.mouse.move(x, y)
        self.page.mouse.down(button=button)
        self.page.mouse.move(x + right, y + down, steps=2)
        self.page.mouse.up(button=button)

    def touch(self, *strokes):
        """Each finger's start and end on the canvas. They land one after another."""
        session = self.page.context.new_cdp_session(self.page)

        def send(kind, places):
            spots = (self.on_page(*place) for place in places)
            points = [{"id": id, "x": x, "y": y} for id, (x, y) in enumerate(spots)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        starts, ends = np.array(strokes, float).swapaxes(0, 1)
        send("touchStart", starts[:1] - (0, 20))
        send("touchMove", starts[:1])
        if len(starts) > 1:
            send("touchStart", starts)
        for share in (0.5, 1):
            send("touchMove", starts + share * (ends - starts))
        send("touchEnd", [])

    def serious_violations(self):
        found = Axe().run(self.page, ".viewer").response["violations"]
        return [one for one in found if one["impact"] in ("serious", "critical")]


@pytest.fixture
def viewer(request, new_page, study):
    page, errors = new_page(**getattr(request, "param", {})), []
    page.on("pageerror", errors.append)
    yield Viewer(page, study[1])
    page.close()
    assert errors == []


def test_windowing_tells_apart_what_the_files_own_window_clips(viewer):
    assert viewer.window() == [4080, 2040]
    first_look = viewer.painted()
    assert viewer.squares() == [255, 255]
    viewer.set_window(4, 9000)
    darker, lighter = viewer.squares()
    assert (darker, lighter) == pytest.approx((128, 191), abs=2)
    viewer.press("Invert")
    assert viewer.squares() == [255 - darker, 255 - lighter]
    viewer.press("Reset")
    assert np.array_equal(viewer.painted(), first_look)

    viewer.drag(200, 0)
    assert viewer.window() == [8160, 2040]
    viewer.drag(0, 100)
    assert viewer.window() == [8160, 4080]

    viewer.press("Reset")
    viewer.page.keyboard.press("1")
    assessed = np.rint(todays_film().clip(0, 4080) / 16)[50:-50, BORDER:-50]
    y, x = viewer.on_canvas(50, BORDER)
    shown = Image.fromarray(viewer.painted().astype(np.float32)).transform(
        assessed.shape[::-1], Image.Transform.AFFINE, (1, 0, x, 0, 1, y), Image.Resampling.BILINEAR
    )
    assert np.median(np.abs(np.asarray(shown) - assessed)) <= 1


def test_the_heat_map_stays_on_its_pixels_through_zoom_and_pan(viewer):
    page, start = viewer.page, viewer.squares_bounds()
    page.mouse.move(*viewer.on_page(*start[0]))
    page.mouse.wheel(0, -400)
    zoomed = viewer.squares_bounds()
    assert zoomed == pytest.approx(start[0] + 2 * (start - start[0]), abs=2)

    viewer.press("Pan")
    viewer.drag(-60, 30)
    assert viewer.squares_bounds() == pytest.approx(zoomed + np.array([30, -60]), abs=1)
    viewer.drag(0, 200, "right")
    assert np.diff(viewer.squares_bounds().T) == pytest.approx(np.diff(start.T), abs=1)
    page.set_viewport_size({"width": 1100, "height": 900})
    viewer.squares_bounds()

    viewer.press("LL")
    expect(page.locator("#heat")).to_be_hidden()
    expect(viewer.panes.first).to_contain_text("230 \N{MULTIPLICATION SIGN} 489")
    page.locator("details[data-heat] > summary").first.click()
    viewer.wait_for_depth(1)
    expect(page.locator("#heat")).to_be_visible()
    viewer.squares_bounds()


def test_keys_do_it_all_but_not_while_typing(viewer):
    keys, start = viewer.page.keyboard, viewer.squares_bounds()
    viewer.film.focus()
    for key in ("+", "+", "ArrowRight", "Shift+ArrowLeft"):
        keys.press(key)
    assert viewer.window()[0] < 4080
    keys.press("Shift+ArrowRight")
    size = viewer.film.bounding_box()
    middle = np.array([size["height"], size["width"]]) / 2
    assert viewer.squares_bounds() == pytest.approx(2 * start - middle - (0, 40), abs=1)
    keys.press("Space")
    assert viewer.squares_bounds() == pytest.approx(start)

    field = viewer.page.locator("main textarea:visible").first
    field.press_sequentially("hip + 1")
    expect(field).to_have_value("hip + 1")
    assert viewer.squares_bounds() == pytest.approx(start)
    field.blur()
    keys.press("h")
    expect(viewer.page.locator("#heat")).to_be_hidden()
    viewer.press("Keys")
    expect(viewer.page.get_by_role("row", name="Invert I")).to_be_visible()
    assert viewer.serious_violations() == []


@pytest.mark.parametrize("viewer", [TABLET], indirect=True, ids=["tablet"])
def test_two_fingers_zoom_and_pan_and_one_windows(viewer):
    start = viewer.squares_bounds()
    corner = start[0].round()
    viewer.touch(
        (corner - (0, 40), corner + np.array([10, -80])),
        (corner + np.array([0, 40]), corner + np.array([10, 80])),
    )
    assert viewer.squares_bounds() == pytest.approx(2 * start - corner + (10, 0), abs=3)
    assert viewer.window() == [4080, 2040]
    viewer.touch(((100, 100), (100, 280)))
    assert viewer.window() == [8160, 2040]
    viewer.press("Compare")
    viewer.wait_for_depth(2)
    assert viewer.serious_violations() == []


def test_the_preview_serves_if_the_full_depth_never_comes(viewer):
    viewer.page.route("**/levels", lambda route: route.fulfill(status=422))
    viewer.page.reload()
    expect(viewer.page.locator(".pane[data-shows=preview]")).to_contain_text("Preview only")
    assert min(viewer.squares()) > 250
    viewer.press("Invert")
    assert max(viewer.squares()) < 5


def test_the_earlier_film_moves_with_this_one_and_a_ruling_shows_in_what_changed(viewer):
    page, changed = viewer.page, viewer.page.get_by_role("region", name="What changed")
    viewer.press("Compare")
    viewer.wait_for_depth(2)
    expect(viewer.panes).to_contain_text(["This film 1 Mar 2024", "Earlier film 1 Feb 2024"])
    painted = viewer.painted(1)
    assert painted.shape == viewer.painted(0).shape
    sigmoid = 255 / (1 + np.exp(-4 * (DEEP - 2000.0) / 3000))
    quartiles = [np.percentile(greys, [25, 50, 75]) for greys in (painted[painted > 0], sigmoid)]
    assert quartiles[0] == pytest.approx(quartiles[1], abs=2)

    earlier_heat = viewer.panes.last.get_by_alt_text("Heat map")
    before = earlier_heat.bounding_box()
    viewer.drag(0, -200, "right")
    viewer.drag(200, 0)
    assert (viewer.window(0), viewer.window(1)) == ([8160, 2040], [3000, 2000])
    assert earlier_heat.bounding_box()["width"] == pytest.approx(2 * before["width"], abs=1)

    changed.get_by_role("combobox").select_option(label="1 Jan 2024, 09:30, AP")
    expect(viewer.panes.last).to_contain_text("1 Jan 2024")
    expect(changed).to_contain_text("the other's is AP")
    assert viewer.serious_violations() == []

    page.locator("#findings").get_by_role("button", name="Reject").first.click()
    expect(changed).to_contain_text("rejected by a clinician")
    expect(viewer.panes.last).to_contain_text("1 Jan 2024")
    viewer.press("Compare")
    expect(viewer.panes).to_have_count(1)
