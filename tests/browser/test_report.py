import http.client
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.phone import inspect
from tests.support import ATTIC, CASES, attic_with_twins, own_copy, run, write

DEAD_END = (CASES / "hidden-then-discarded.yaml").read_text().replace("hidden then discarded", "<b>x</b></script>")


def test_the_report(page, tmp_path):
    run("build", write(tmp_path, DEAD_END), "--force")
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(Path("build/deck/report.html").resolve().as_uri())
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>x</b></script>")
    expect(page.locator("#verdict")).to_contain_text("1 error")
    expect(page.locator(".node")).to_have_count(4)
    expect(page.locator(".cause").first).to_contain_text("coin")
    page.get_by_role("button", name="All cards").click()
    (play := page.locator("[data-play]").first).locator("summary").click()
    expect(play.locator(".held")).to_have_count(4)
    play.get_by_role("button", name="Next").click()
    expect(play).to_contain_text("can now never be reached")
    expect(play.locator(".discarded")).to_have_text(["10 key", "21 box"])
    expect(page.locator(".node.now")).to_have_attribute("data-card", "note")
    expect(page.locator(".node.lost")).to_have_attribute("data-card", "coin")
    expect(page.locator("#faces .face")).to_have_count(7)
    inspect(page, "report")
    graph = page.locator(".canvas svg")
    views = [graph.get_attribute("viewBox")]
    for act in (page.get_by_role("button", name="Zoom in").click, lambda: page.locator(".canvas").press("ArrowLeft")):
        act()
        views.append(graph.get_attribute("viewBox"))
    assert len(set(views)) == 3
    page.get_by_label("Find a card").fill("7 coin")
    expect(page.locator(".node:not(.faded)")).to_have_count(1)
    page.locator(".node:not(.faded)").click()
    expect(page.locator("dialog .face")).to_be_visible()
    page.get_by_role("button", name="Show in the graph").click()
    expect(page.locator(".node.chosen")).to_be_in_viewport()
    expect(page.get_by_text("enter 0089")).to_be_hidden()
    page.get_by_text("Show the solution").click()
    expect(page.get_by_text("enter 0089")).to_be_visible()


def test_a_clue_decks_report(page):
    run("build", own_copy(ATTIC))
    page.goto(Path("build/attic/report.html").resolve().as_uri())
    expect(page.locator("#faces .face")).to_have_count(84)
    expect(page.locator(".chart")).to_contain_text("9%blind play")
    expect(page.locator("figcaption", has_text="games as the Key")).to_have_count(84)
    page.get_by_label("Find a card").fill("snow-globe")
    expect(page.locator("figure:not(.faded)")).to_have_count(1)
    run("build", write(Path(), attic_with_twins()))
    page.goto(Path("build/deck/report.html").resolve().as_uri())
    expect(page.locator("figcaption", has_text="Hard:").first).to_contain_text("cards are linked to it")


@pytest.fixture
def served(tmp_path):
    source = write(tmp_path, DEAD_END, "game/scenario.yaml")
    command = [sys.executable, "-m", "lockwright", "serve", "game", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield source, server.stdout.readline().split()[1]
        finally:
            server.terminate()
            server.communicate(timeout=30)


def test_serve_follows_every_save(page, served):
    source, address = served
    page.goto(address)
    expect(page.locator("#verdict")).to_contain_text("1 error")
    good = DEAD_END.replace("[key, box]}", "[key, box], shows: coin}")
    page.get_by_label("Find a card").fill("coin")
    page.get_by_text("Show the solution").click()
    source.parent.rename("old")
    write(source.parent, good, source.name)
    expect(page.locator("#verdict")).to_contain_text("is sound")
    expect(page.get_by_label("Find a card")).to_have_value("coin")
    expect(page.get_by_text("enter 0089")).to_be_visible()
    page.wait_for_function("() => scrollY > 200")
    source.write_text(good + "\tbroken")
    expect(page.locator("#problem")).to_contain_text("tab")
    expect(page.locator(".stale #verdict")).to_contain_text("is sound")
    source.write_text(good.replace("<b>x</b></script>", "Mended"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Mended")
    expect(page.locator("#problem")).to_be_hidden()
    page.goto(address + "app.html")
    expect(page.get_by_role("heading", level=2)).to_have_text("Mended")


def test_serve_gives_out_nothing_else(served):
    def status(path, **headers):
        connection = http.client.HTTPConnection(served[1].split("/")[2])
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            connection.close()
            return response.status

    assert served[1].startswith("http://127.0.0.1:")
    assert [status(path) for path in ("/", "/scenario.yaml", "/../game/scenario.yaml")] == [200, 404, 404]
    assert status("/", Host="elsewhere.example") == 403
