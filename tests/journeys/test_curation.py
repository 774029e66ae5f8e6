import pytest
from playwright.sync_api import expect

from tests.journeys.installation import Installation

PICTURED = "document.querySelector('#picture')._cyreg.cy"


@pytest.mark.parametrize("scaled_out", [False, True], ids=["embedded", "Redis and PostgreSQL"])
def test_a_curator_explores_decides_imports_and_reverts(tmp_path, page, request, scaled_out):
    names = ("REDIS_URL", "DATABASE_URL") if scaled_out else ()
    installation = Installation(tmp_path, **{n: request.getfixturevalue(n.lower()) for n in names})
    with installation.serve("--only", "web", "--only", "imports") as server:
        server.log_in(page)
        explore(page)
        propose_and_approve(page, server)
        import_and_revert(page, server, tmp_path)
        page.get_by_role("link", name="Quality").click()
        expect(page.get_by_text("Orphans, with no triple in use: 0")).to_be_visible()


def explore(page):
    page.get_by_role("link", name="Graph", exact=True).click()
    page.get_by_label("Search the graph").fill("brufen")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Ibuprofen", exact=True).click()
    expect(page.get_by_text("Warnings that it inherits")).to_be_visible()

    count = page.wait_for_function(
        f"document.querySelector('#picture canvas') && {PICTURED}.nodes().length"
    )
    page.locator("#picture").click(
        position=page.evaluate(f"{PICTURED}.nodes()[1].renderedPosition()")
    )
    page.wait_for_function(f"{PICTURED}.nodes().length > {count.json_value()}")

    page.get_by_role("link", name="Paths from here").click()
    page.get_by_label("To:").fill("coumadin")
    expect(page.locator("datalist option").first).to_have_attribute("value", "Warfarin (drug)")
    page.get_by_role("button", name="Find paths").click()
    expect(page.get_by_role("heading", name="Path 1")).to_be_visible()


def propose_and_approve(page, server):
    page.get_by_role("link", name="Propose a change").click()
    page.get_by_label("This:").fill("Gout")
    page.get_by_label("That:").fill("Dry cough")
    page.get_by_label("Why:").fill("Seen it")
    page.get_by_role("button", name="Send to the curators").click()
    expect(page.locator(".triples .tag")).to_have_text("open")

    page.goto(f"{server.url}admin/graph/proposal/")
    page.locator("#action-toggle").check()
    page.locator("select[name=action]").select_option("approve")
    page.get_by_role("button", name="Run").click()
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("Marked 1 proposal as approved")).to_be_visible()


def import_and_revert(page, server, folder):
    rows = (f"Disease {n % 500}\tdisease_symptom\tSymptom {n}\n" for n in range(6000))
    (folder / "train.txt").write_text("".join(rows))
    page.goto(f"{server.url}admin/graph/import/add/")
    page.get_by_label("File:").set_input_files(folder / "train.txt")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Commit").click(timeout=60_000)
    page.get_by_role("link", name="version 3").click(timeout=60_000)
    expect(page.get_by_role("link", name="6000 triples")).to_be_visible()
    page.get_by_label("Why:").fill("Only a trial")
    page.get_by_role("button", name="Revert this change").click()
    expect(page.locator(".messagelist")).to_contain_text("Reverted version 3")
