"""The studio saves what is typed where it was typed, and shows what is so."""

import random
import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.browser.phone import in_javascript
from tests.studio.running import Running
from tests.studio.test_identity import PANEL
from tests.support import write

SAFE = """\
title: Safe
start: safe
cards:
  safe:
    title: The safe
    type: code
    solutions:
      - {answer: "1111"}
      - {answer: "2222", wins: true}
"""


def test_typing_follows_its_solution_and_its_card(device, tmp_path):
    source = write(tmp_path, SAFE)
    with Running(source) as studio:
        me = Designer(device(1366, 768), studio.link)
        field = me.page.locator('[data-focus="cards.safe.solutions.1.says"]')
        field.click()
        studio.kill()
        me.page.keyboard.type("It opens")
        me.verdict("Stopped")
        source.write_text(SAFE.replace("    solutions:\n", '    solutions:\n      - {answer: "3333"}\n'))
        studio.start()
        expect(me.page.locator('[data-focus="cards.safe.solutions.2.says"]')).to_be_focused()
        me.page.keyboard.type(" at")
        studio.edit({"do": "rename", "space": "thing", "old": "safe", "new": "vault"})
        expect(me.page.locator('[data-focus="cards.vault.solutions.2.says"]')).to_be_focused()
        me.page.keyboard.type(" last.")
        me.verdict("Cannot get stuck")
        me.settle()
    solutions = yaml.safe_load(source.read_text())["cards"]["vault"]["solutions"]
    assert [solution.get("says") for solution in solutions] == [None, None, "It opens at last."]


def test_a_place_is_followed_through_random_changes(page):
    chance = random.Random(1)
    cases = []
    for _ in range(300):
        before = [{"answer": [str(n)], "says": "Click."} for n in range(chance.randint(1, 4))]
        mine = chance.choice(before)
        after = [each for each in before if chance.random() > 0.2]
        if chance.random() < 0.5:
            after.insert(chance.randint(0, len(after)), {"answer": ["new"], "says": "Click."})
        cases.append([before, after, before.index(mine), after.index(mine) if mine in after else None])
    # One that is deleted while another is added cannot be told from one that is edited.
    cases = [case for case in cases if case[3] is not None or all(each in case[0] for each in case[1])]
    body = """return data.map(([before, after, n]) => {
        const place = ["cards", "safe", "solutions", n, "says"];
        const bearings = bearingsOf(place, {cards: {safe: {solutions: before}}});
        return follow(place, bearings, {cards: {safe: {solutions: after}}})?.[3] ?? null;
    });"""
    assert in_javascript(page, "studio/following", body, cases) == [case[3] for case in cases]


def test_a_machines_buttons_are_fresh_and_take_every_press(device, tmp_path):
    source = write(tmp_path, PANEL)
    with Running(source) as studio:
        me = Designer(device(1366, 768), studio.link)
        labels = me.page.locator('[data-focus="cards.panel.widget.labels"]')
        labels.press("Home")
        me.page.keyboard.type("Comet, ", delay=60)
        answer = me.group("Answer")
        expect(answer.locator(".round-key")).to_have_text(["Comet", "Sun", "Moon", "Star"])
        me.settle()
        expect(answer.locator("output")).to_have_text("Star · Sun · Sun")
        expect(labels).to_have_value("Comet, Sun, Moon, Star")
        labels.press("End")
        for key in ["Backspace"] * 4 + list("Mars"):
            me.page.keyboard.press(key)
            me.settle()
        expect(answer.locator("output")).to_have_text("Mars · Sun · Sun")
        me.click("Clear", within=answer)
        answer.get_by_role("button", name="Comet").dblclick()
        me.click("Moon", within=answer)
        expect(answer.locator("output")).to_have_text("Comet · Comet · Moon")


def test_nothing_gets_stuck(device, first_steps):
    with Running(first_steps) as studio:
        me = Designer(device(1366, 768), studio.link)
        me.verdict("Cannot get stuck")
        studio.kill()
        me.page.locator("a.round").click()
        me.click("OK")
        studio.start()
        me.click("Print and share")
        me.choose("Language", "French")
        studio.edit({"do": "remove_language", "language": "fr"})
        expect(me.field("Language")).to_have_count(0)
        with me.page.expect_download():
            me.click("Download")
        studio.set("cards", "key", "title", value="A key")
        expect(me.top).to_contain_text("Changed since you last printed: 11 A key")
        with me.page.expect_download():
            me.click("Download")
        expect(me.top).not_to_contain_text("Changed since")


def test_an_error_leads_to_its_field_and_no_puzzle_stays_green(device, tmp_path):
    given = {"grid": {"rows": ["ABC", "DEF", "GHI"]}, "mask": {"holes": [[1, 1], [2, 2]]}}
    lock = {
        "type": "machine",
        "widget": "text",
        "solutions": {"answer": "AE", "wins": True, "puzzle": {"kind": "overlay", "given": given}},
    }
    cards = {"mask": {"title": "Mask", "shows": ["grid", "lock"]}, "grid": {}, "lock": lock}
    with Running(write(tmp_path, {"title": "T", "start": "mask", "cards": cards})) as studio:
        me = Designer(device(1366, 768), studio.link)
        editor = me.page.locator(".puzzle-editor")
        expect(editor).to_contain_text("One answer: AE")
        me.click("Row 3, column 3")
        me.verdict("To mend")
        expect(editor).not_to_contain_text("One answer")
        me.page.keyboard.press("Control+z")
        expect(editor).to_contain_text("One answer: AE")
        studio.set("cards", "mask", "number", value="a b")
        me.verdict("To mend")
        expect(editor).not_to_contain_text("One answer")
        me.card.locator(".to-text").first.click()
        expect(me.page.locator('[data-focus="cards.mask.number"]')).to_be_focused()
        me.look("pointed-at")


LODGERS = """\
title: Lodgers
start: hall
cards:
  hall: {shows: [lock, cook, maid]}
  cook: {title: What the cook saw}
  maid: {title: What the maid saw}
  lock:
    type: code
    title: His desk
    solutions:
      wins: true
      puzzle:
        kind: logic
        given:
          cook:
            groups: {chalet: [1, 2, 3, 4], lodger: [Crane, Ilse, Marta, Otto], thing: [book, clock, key, lantern]}
            facts: [{same: [Marta, book]}, {beside: [Ilse, key]}, {before: [clock, Marta]}]
          maid:
            facts: [{same: [Otto, clock]}, {beside: [Crane, book]}, {before: [Crane, lantern]}]
            ask: [Ilse, Otto, Crane, Marta]
"""


def test_the_french_studio_shows_no_word_of_the_source(device, tmp_path):
    english = re.compile(r"\b(true|false|bird|book|clock|square)\b|\((lock|plan|cook)\b")
    everything = """() => {
        const fields = [...document.querySelectorAll(".puzzle-editor, .side, .questions")];
        return fields.map((each) => each.textContent).join(" ");
    }"""
    with Running(write(tmp_path, LODGERS)) as studio:
        me = Designer(device(1366, 768, locale="fr-FR"), studio.link)
        me.page.locator("[data-tab=cards]").click()
        me.open("What the cook saw")
        expect(me.page.locator(".puzzle-editor")).to_contain_text("Marta est avec livre")
        assert not re.search(r"\((lock|plan|cook)\b", me.page.evaluate(everything))
        me.page.locator("[data-tab=share]").click()
        assert not english.search(me.page.evaluate(everything))


DIALS = """\
title: Dials
start: box
cards:
  box:
    type: machine
    hints: Turn them.
    widget: {kind: dials, dials: [[red, green, blue], [dog, cat, owl], [oak, elm, ash]]}
    solutions:
      - {answer: red dog oak, says: One}
      - {answer: green cat ash, says: Two, wins: true}
"""


@pytest.mark.parametrize(
    ("written", "shown", "saved"),
    [("green cat ash", "223", "2 3 3"), ("2 ? 1", "21", "2 3 1"), ("2 2 ?", "22", "2 3 ?")],
)
def test_turning_one_dial_leaves_the_others(device, tmp_path, written, shown, saved):
    source = write(tmp_path, DIALS.replace("green cat ash", written))
    with Running(source) as studio:
        me = Designer(device(1366, 768), studio.link)
        dials = me.page.get_by_role("group", name="Solution 2").get_by_role("combobox", name=re.compile("^Dial"))
        expect(dials).to_have_count(3)
        assert "".join(dial.input_value() for dial in dials.all()) == shown
        dials.nth(1).select_option(label="owl")
        me.settle()
    assert f"answer: {saved}, says: Two" in source.read_text()


@pytest.mark.parametrize(
    ("field", "lefts", "gone", "wanted"),
    [
        ("solutions.1.says", 0, "Solution 1", "Two abcdef"),
        ("widget.dials.1", len(", owl"), "Dials", "dog, cat abcdef, owl"),
    ],
)
def test_the_caret_stays_while_another_tab_takes_an_earlier_item_out(device, tmp_path, field, lefts, gone, wanted):
    with Running(write(tmp_path, DIALS)) as studio:
        me, other = (Designer(device(1366, 768), studio.link) for _ in range(2))
        me.page.locator(f'[data-focus="cards.box.{field}"]').click()
        for key in ["End", *["ArrowLeft"] * lefts]:
            me.page.keyboard.press(key)
        me.page.keyboard.type(" abc")
        me.settle()
        other.page.get_by_role("button", name=re.compile(f"^Take out.*{gone}")).first.click()
        moved = me.page.locator(f'[data-focus="cards.box.{field.replace("1", "0")}"]')
        expect(moved).to_be_focused()
        me.page.keyboard.type("def")
        expect(moved).to_have_value(wanted)
