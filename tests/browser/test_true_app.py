"""The app does what a finger means, keeps teams apart, and can be heard."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lockwright.pipeline.opening import open_game
from lockwright.runtime.shape import to_data
from tests.browser.phone import Phone, card, chip, in_javascript
from tests.browser.test_class import join
from tests.hosting.classroom import Hosted
from tests.support import ATTIC, FIRST_STEPS, ROOT, write

VOICE = """{
    window.said = [];
    const voice = {getVoices: () => [{}], cancel() {}, speak: ({text}) => said.push(text)};
    Object.defineProperty(window, "speechSynthesis", {value: voice});
}"""
APART = """\
title: Apart
teams: {starts: {north: tower, south: cellar}, meet: rope}
cards:
  tower: {number: 10, shows: [chest]}
  cellar: {number: 20, shows: [grate]}
  chest: {number: 11, team: north, type: code, hints: "It is 4 7 1 1.", solutions: {answer: "4711", reveals: rope}}
  rope: {number: 12}
  grate: {number: 21, team: south, type: code, hints: Look up., solutions: {answer: "1234", after: chest.1, wins: true}}
"""


def touch(phone, start, end, hold=False):
    """A real finger: the browser decides whether it scrolls."""
    screen = phone.page.context.new_cdp_session(phone.page)
    (x, y), (to_x, to_y) = (
        (box["x"] + box["width"] / 2, box["y"] + 30) for box in (start.bounding_box(), end.bounding_box())
    )
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    if hold:
        phone.page.clock.run_for(600)
    for step in range(1, 9):
        point = {"x": x + (to_x - x) * step / 8, "y": y + (to_y - y) * step / 8}
        screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_swipe_scrolls_and_only_a_held_card_is_dragged(device, tmp_path):
    cards = {
        "room": {"type": "place", "shows": ["blue", "one", "red", "two", "three"]},
        "one": {},
        "two": {},
        "three": {},
    }
    cards |= {
        "red": {"type": "red", "number": 11},
        "blue": {"type": "blue", "number": 35},
        "out": {"from": "red + blue", "wins": True},
    }
    phone = Phone(device(200, 900), write(tmp_path, {"title": "T", "start": "room", "cards": cards}))
    phone.tap("Play on screen", "Start")
    upper, lower = sorted(
        (phone.button(card(number)) for number in ("11", "35")), key=lambda each: each.bounding_box()["y"]
    )
    phone.page.set_viewport_size({"width": 200, "height": round(lower.bounding_box()["y"]) + 120})
    touch(phone, lower, upper)
    assert phone.page.evaluate("() => scrollY") > 100
    expect(phone.page.locator("dialog, main.over")).to_have_count(0)
    phone.page.set_viewport_size({"width": 200, "height": 4000})
    touch(phone, lower, upper, hold=True)
    expect(phone.page.locator("main.over")).to_be_visible()


def test_the_screens_of_a_phone_are_true(device):
    phone = Phone(device(360, 640), FIRST_STEPS)
    assert "needs JavaScript" not in re.sub("<noscript>.*?</noscript>", "", Path("app.html").read_text("utf-8"))
    phone.tap("How to play", "Play on screen")
    phone.sees("Tap a card to enlarge it")
    phone.tap("Close", "Play on screen", "Start", card("11"))
    for control in phone.top.locator("button:visible, select, summary").all():
        if "chip" not in (control.get_attribute("class") or ""):
            expect(control).to_be_in_viewport(ratio=1)
    expect(phone.top.locator(".chip").first).to_be_in_viewport(ratio=1)
    pen = phone.top.locator("[aria-pressed]").first
    looks = [pen.evaluate("(pen) => getComputedStyle(pen).backgroundColor")]
    phone.press(pen)
    assert pen.evaluate("(pen) => getComputedStyle(pen).backgroundColor") not in looks
    phone.look("viewer-with-controls")
    phone.tap("Close", "Lay out", *(re.compile(f"^{number}") for number in ("11", "35", "21", "▶")))
    width = phone.top.locator(".laid").first.bounding_box()["width"]
    assert width > 110
    phone.tap("Zoom in")
    assert phone.top.locator(".laid").first.bounding_box()["width"] == pytest.approx(2 * width, rel=0.1)
    phone.look("mat-enlarged")


def test_teams_that_are_apart_share_nothing(page, tmp_path):
    phone = Phone(page, write(tmp_path, APART))
    phone.tap("Play on screen", "Start", "Notes")
    phone.top.get_by_role("textbox").fill("Ours")
    phone.tap("Close", "Code")
    phone.type("9999")
    phone.tap("OK", "Code", "4", "7", "Close", re.compile("south"), "Notes")
    expect(phone.top.get_by_role("textbox")).to_have_value("")
    phone.top.get_by_role("textbox").fill("Theirs")
    phone.tap("Close", "Log")
    expect(phone.top.locator(".entry")).to_have_count(0)
    phone.tap("Close", "Code")
    expect(phone.top.get_by_role("textbox")).to_have_value("")
    phone.type("4711")
    phone.sees("the other team’s table")
    phone.tap("Close", "Hint")
    phone.type("21")
    phone.told("Look up.")
    phone.tap(re.compile("north"), "Hint")
    phone.type("11")
    expect(phone.top.get_by_role("checkbox")).to_be_visible()
    phone.tap("Cancel", "Code")
    phone.type("11")
    phone.tap("OK", "Notes")
    expect(phone.top.get_by_role("textbox")).to_have_value("Ours\n\nTheirs")
    phone.tap("Close", "Log", "Save the play log")
    phone.top.get_by_role("textbox").fill("The Owls")
    with page.expect_download() as saved:
        phone.tap("OK")
    assert json.loads(Path(saved.value.path()).read_bytes())["team"] == "The Owls"


def test_the_question_to_the_leader_waits_for_an_answer(page):
    phone = Phone(page, ATTIC)
    phone.tap("Play with printed cards", re.compile("Key"))
    phone.type("1")
    phone.tap("Start", re.compile("^Leader"), re.compile("^Travelers"))
    phone.sleep(600)
    phone.page.clock.run_for(500)
    phone.sees("is the Key still on the table?")


def test_every_tab_leaves_a_lesson_that_has_ended(device):
    with Hosted(FIRST_STEPS) as host:
        first = join(device, host, "Owls", "Play on screen")
        host.order(running=True)
        second = Phone(first.page.context.new_page(), address=host.address)
        expect(second.button("Notes")).to_be_visible()
        second.page.route("**/report", lambda route: route.abort())
        host.order(new_lesson=True)
        first.sees("Your team’s name")
        second.page.unroute("**/report")
        second.sees("Your team’s name")


def test_the_board_follows_printed_cards_to_the_end(page, tmp_path):
    cards = {
        "room": {"shows": ["red", "blue"]}, "red": {"type": "red"}, "blue": {"type": "blue"},
        "safe": {"from": "red + blue", "type": "code", "solutions": {"answer": "4711", "reveals": "out"}},
        "out": {"wins": True},
    }  # fmt: skip
    game = to_data(open_game(write(tmp_path, {"title": "T", "start": "room", "cards": cards})).pack.editions[0])
    body = """const play = (moves) => {
            const session = new Companion(data);
            for (const move of moves) session.play(move);
            return standing(data, {mode: "companion", moves: session.moves, elapsed: 9, ending: session.ending}, 9);
        };
        const finish = {kind: "finish"};
        const checked = play([{kind: "code", answer: "4711"}, finish]);
        return [play([]).open[0].name, checked.declared, play([finish]).declared];"""
    assert in_javascript(page, "rules/companion board/standing", body, game) == ["safe", False, True]


def test_a_pupil_can_hear_everything(page, tmp_path):
    page.add_init_script(VOICE)
    lock = {"number": 11, "type": "code", "text": "Water boils at _____ degrees. Double it.", "hints": "Think of tea."}
    lock["solutions"] = {"answer": "0200", "wins": True}
    game = {
        "title": "T",
        "intro": "It is dark. You are cold.",
        "start": "room",
        "cards": {"room": {"shows": "lock"}, "lock": lock},
    }
    phone = Phone(page, write(tmp_path, game))

    def heard():
        return page.evaluate("() => said.splice(0)")

    phone.tap("Play with printed cards", "Read aloud")
    assert heard() == ["It is dark.", "You are cold."]
    phone.tap("Start", "Read aloud")
    phone.type("11")
    assert heard() == ["Water boils at blank degrees.", "Double it."]
    phone.tap("Hint")
    phone.type("11")
    phone.tap("Read aloud")
    assert heard()[-1] == "Think of tea."
    phone.look("hint-with-voice")


def test_a_lessons_questions_are_read_beside_printed_cards(page):
    page.add_init_script(VOICE)
    lesson = ROOT / "packs/weather-lesson"
    game = open_game(lesson / "scenario.yaml").pack.editions[0]
    held = [game.cards[game.start]]
    for each in held:
        held += [game.cards[spot.card] for spot in each.shows + each.hides]
    questions = ((each, entry) for each in held for piece in each.pieces for entry in piece.entries)
    asking, question = next((each, entry.text) for each, entry in questions if entry.style in ("asked", "question"))
    phone = Phone(page, lesson)
    phone.tap("Play with printed cards", "Start", "Read aloud")
    phone.type(str(asking.number))
    assert question.split()[1] in " ".join(page.evaluate("() => said"))


def test_a_phone_that_missed_a_pause_takes_its_loss_back(device, tmp_path):
    door = {"type": "code", "solutions": {"answer": "4711", "wins": True}}
    fuse = {"blast": {"at": 2, "before": "door.1", "loses": True}}
    deck = {"title": "T", "start": "door", "cards": {"door": door}, "events": fuse}
    with Hosted(write(tmp_path, deck, "scenario.yaml").parent) as host:
        teacher = Phone(device(1366, 768), address=host.board)
        owls = join(device, host, "Owls", "Play with printed cards")
        teacher.tap("Start everyone")
        expect(owls.button("Code")).to_be_visible()
        owls.page.context.set_offline(True)
        teacher.tap("Pause everyone")
        owls.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 150_000; }")
        expect(owls.page.locator("main")).to_contain_text("You have lost")
        owls.page.context.set_offline(False)
        teacher.tap("Start everyone")
        expect(owls.button("Code")).to_be_visible()
        expect(owls.page.locator("main")).not_to_contain_text("You have lost")


def test_a_discarded_card_leaves_the_mat_and_can_be_laid_again(page):
    phone = Phone(page, FIRST_STEPS)
    phone.tap("Play on screen", "Start", "Lay out", *(re.compile(f"^{number}") for number in ("11", "21")))
    expect(phone.top.locator(".laid")).to_have_count(2)
    phone.tap("Close", chip("11"), chip("35"), "OK", "Lay out")
    expect(phone.top.locator(".laid")).to_have_count(1)
    phone.tap(re.compile("^11"))
    expect(phone.top.locator(".laid")).to_have_count(2)
