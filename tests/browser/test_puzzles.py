"""Machines that move, the pencil and the masks on a phone; and puzzles in the studio."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.phone import Phone, bundled
from tests.puzzles.making import one_puzzle
from tests.studio.running import Running
from tests.support import ROOT, checked, write

MACHINES = {
    "title": "Works",
    "start": "room",
    "cards": {
        "room": {"shows": ["lights"]},
        "lights": {"type": "machine", "title": "Lights", "widget": "lights", "solutions": {"reveals": "jugs"}},
        "jugs": {"type": "machine", "title": "Jugs", "widget": "jugs", "solutions": {"reveals": "rings"}},
        "rings": {"type": "machine", "title": "Rings", "widget": "rings", "solutions": {"wins": True}},
    },
}


def shot(page, name):
    if folder := os.environ.get("LOCKWRIGHT_SHOTS"):
        page.wait_for_timeout(400)
        page.screenshot(path=Path(folder, f"{name}.png"))


def on_the_table(page, source):
    phone = Phone(page, address=bundled(source))
    phone.tap("Play on screen", "Start")
    return phone


def test_three_machines_are_worked_by_hand(page, tmp_path):
    runs = {placed.on: placed.report["presses"] for placed in checked(tmp_path, MACHINES).analysis.placed}
    phone = on_the_table(page, write(tmp_path, MACHINES))

    def work(name):
        phone.press(page.locator(f'[data-focus="card {name}"]'))
        phone.press(page.locator("dialog").get_by_role("button", name="Machine", exact=True))

    def press(name, what):
        for control in what.split(">"):
            phone.press(
                page.locator({"lights": ".lamp", "jugs": ".jug", "rings": ".handle"}[name]).nth(int(control) - 1)
            )

    for name, presses in runs.items():
        work(name)
        press(name, presses[-1])
        phone.press(page.get_by_role("button", name="Start again"))
        press(name, presses[0])
        shot(page, name)
        page.reload()  # it stays as it was left
        work(name)
        for _ in range(2):
            phone.press(page.locator("dialog.machine").get_by_role("button", name="Hint"))
            told = page.locator("dialog").last.inner_text()
            phone.press(page.get_by_role("button", name="OK"))
        assert f"try {presses[1]}." in told
        for each in presses[1:]:
            press(name, each)
        expect(page.locator("dialog.machine")).to_have_count(0)
        phone.press(page.get_by_role("button", name="OK"))
    expect(page.locator("main.over")).to_be_visible()


def test_marks_last_and_a_mask_has_real_holes(page, tmp_path):
    phone = on_the_table(page, write(tmp_path, one_puzzle("overlay", 1)))
    phone.press(page.locator('[data-focus="card piece0"]'))
    phone.press(page.get_by_role("button", name="Draw on the card"))
    box = page.locator("dialog .marks").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 4, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 3 / 4, box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()
    shot(page, "pencil")
    page.reload()
    expect(page.locator('[data-focus="card piece0"] .marks')).to_be_visible()
    stroke = page.locator('[data-focus="card piece0"] .marks path').evaluate("(path) => path.getBBox().width")
    assert 490 < stroke < 510
    holes = """(svg) => {
        const cut = svg.querySelector("clipPath[id^=holes] path");
        const [x, y, r] = cut.getAttribute("d").match(/ZM([\\d.]+) ([\\d.]+)a([\\d.]+)/).slice(1).map(Number);
        const hit = (at) => document.elementsFromPoint(at.x, at.y).some((e) => e.matches("path") && svg.contains(e));
        return [r, -1].map((by) => hit(new DOMPoint(x + by, y).matrixTransform(svg.getScreenCTM())));
    }"""
    phone.press(page.locator('[data-focus="card piece1"]'))
    assert page.locator("dialog svg[data-holes]").evaluate(holes) == [False, True]


def test_a_puzzle_is_added_and_edited_in_the_studio(device, tmp_path):
    with Running(shutil.copytree(ROOT / "templates/starters/blank", tmp_path / "game")) as studio:
        page = device(1366, 768)
        page.goto(studio.link)
        verdict, panel = page.locator("#verdict"), page.locator(".puzzle-editor")
        page.get_by_role("button", name="Add a puzzle").click()
        page.wait_for_function("() => [...document.querySelectorAll('.kinds img')].every((each) => each.naturalWidth)")
        shot(page, "kinds")
        page.get_by_role("button", name="Maze", exact=True).click()
        expect(verdict).to_have_text("✓ Cannot get stuck")
        expect(panel).to_contain_text("One answer")
        first = panel.locator(".good").inner_text()
        panel.get_by_role("button", name="Deal again").click()
        expect(panel.locator(".good")).not_to_have_text(first)
        expect(verdict).to_have_text("✓ Cannot get stuck")
        shot(page, "maze-editor")
        squares = panel.locator(".squares button")
        across = squares.evaluate_all("all => all.filter((each) => each.offsetTop == all[0].offsetTop).length")
        door = squares.all_inner_texts().index(">")
        square = squares.nth(door + 1)
        assert door % across == 0
        square.click()
        expect(square).to_have_attribute("aria-pressed", "true")
        expect(panel).to_contain_text("no way leads")
        page.get_by_role("button", name="Add a puzzle").click()
        page.get_by_role("button", name="Logic", exact=True).click()
        expect(panel).to_contain_text("One answer")
        page.locator('.tile[data-card="gossip"]').click()
        for _ in range(3):
            facts = panel.locator(".chip").count()
            panel.locator(".chip button").first.click()
            expect(panel.locator(".chip")).to_have_count(facts - 1)
        expect(panel).to_contain_text("both fit")
        shot(page, "logic-editor")
