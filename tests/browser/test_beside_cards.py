"""What the app shows to players whose table it cannot see."""

import itertools
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.support import FAULTS, ROOT, write

CELLS = """
    title: Cells
    teams: {starts: {north: north-cell, south: south-cell}, meet: yard}
    cards:
      north-cell: {number: 1, hides: {nail: {delay: 1}, spoon: {}}, shows: lock}
      south-cell: {number: 2, hides: {coin: {delay: 1}}}
      nail: {number: 11, team: north}
      coin: {number: 12, team: south}
      spoon: {number: 13, team: south, wins: true}
      lock: {number: 14, team: north, type: code, hints: Ones., solutions: {answer: 1111, reveals: yard}}
      yard: {number: 15}
"""


def started(page, source):
    phone = Phone(page, source)
    phone.tap("Play with printed cards", "Start")
    return phone


def test_help_names_only_a_team_s_own_hidden_numbers(page, tmp_path):
    page.add_init_script("""localStorage.setItem("lockwright:settings", '{"help": true}')""")
    phone = started(page, write(tmp_path, CELLS))
    phone.sleep(70)
    phone.tap("Hint")
    phone.type("14")
    phone.tap("OK")
    phone.sleep(70)
    phone.sees("Something is hidden on card 1.")
    phone.tap("We have found it")
    phone.sleep(600)
    phone.tap("Hidden object")
    phone.type("1")
    phone.sees("Nothing more is hidden on card 1.")
    phone.tap("Our teams have met", "OK", "Hidden object")
    phone.type("1")
    phone.sees("Something is hidden on card 1.")


def test_a_modifier_is_shown_with_the_card_that_it_lasts_for(page):
    phone = started(page, FAULTS / "verdicts/spent-modifier.yaml")
    phone.tap("Machine")
    phone.type("70")
    phone.type("7")
    phone.tap("OK")
    phone.sees("red modifier +10, while you have card 70")


def test_places_that_overlap_can_each_be_pressed(device):
    phone = started(device(320, 568), FAULTS / "verdicts/spots-overlap")
    phone.tap("Machine")
    phone.type(re.search(r"desk: (\d+)", Path("copies/spots-overlap/scenario.lock").read_text())[1])
    expect(phone.button("Wheel")).to_have_attribute("style", re.compile("left"))
    boxes = [phone.button(name).bounding_box() for name in ("Lever", "Wheel")]
    for one, other in itertools.combinations(boxes, 2):
        assert (one["x"] - other["x"]) ** 2 + (one["y"] - other["y"]) ** 2 >= one["width"] ** 2
    phone.look("overlap")
    phone.tap("Lever", "OK")
    expect(phone.page.locator("main.over")).to_be_attached()


def test_the_answers_of_every_language_are_taken(device, tmp_path):
    cards = {
        "pad": {
            "number": 5,
            "type": "machine",
            "widget": "text",
            "hints": "Hot.",
            "solutions": {"answer": "sun", "wins": True},
        }
    }
    write(tmp_path, {"texts": {"cards.pad.solutions.1.answer": {"from": "sun", "to": "soleil"}}}, "deck.fr.yaml")
    phone = Phone(device(locale="fr-FR"), write(tmp_path, {"title": "T", "start": "pad", "cards": cards}))
    phone.tap(re.compile("cartes imprimées"))
    phone.press(phone.top.locator(".opening button"))
    phone.tap("Machine")
    phone.type("5")
    phone.top.get_by_role("textbox").fill("sun")
    phone.tap("OK")
    expect(phone.page.locator("main.over")).to_be_attached()


def test_storage_of_the_second_release_resumes(page):
    stored = ROOT / "tests/stored/second-release"
    phone = Phone(page, stored / "lab.pack")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", json.loads((stored / "lab.storage").read_bytes()))
    page.reload()
    phone.tap("Log")
    phone.sees("10:30")


def test_storage_of_the_third_release_resumes(page):
    stored = ROOT / "tests/stored/third-release"
    phone = Phone(page, stored / "ferry.pack")
    page.evaluate(
        "(stored) => Object.assign(localStorage, stored)", json.loads((stored / "ferry.storage").read_bytes())
    )
    page.reload()
    phone.tap("Log")
    phone.sees("Code 6352")


TWO_ROOMS = """
    title: Two rooms
    start: hall
    cards:
      hall: {shows: door}
      door: {number: 10, type: code, hints: Ones., solutions: {answer: 1111, reveals: yard}}
      yard: {number: 20, shows: [gate, pump]}
      pump: {number: 30, type: machine, title: The poisoned pump, hints: Two., solutions: {answer: 2}}
      gate: {number: 40, type: code, hints: The flood., solutions: {answer: 1953, wins: true}}
"""


def test_a_code_that_is_too_early_costs_nothing(page, tmp_path):
    phone = Phone(page, write(tmp_path, TWO_ROOMS))
    phone.tap("Play on screen", "Start", "Code")
    phone.type("1953")
    expect(phone.button("We have that card")).to_have_count(0)
    phone.told("It is too early")
    phone.sees("60:00")


def test_a_machine_of_a_later_room_is_not_shown(page, tmp_path):
    phone = started(page, write(tmp_path, TWO_ROOMS))
    phone.tap("Machine")
    phone.type("30")
    expect(page.get_by_text("poisoned")).to_have_count(0)
    phone.told("It is too early")
    phone.tap("Code")
    phone.type("1111")
    phone.tap("OK", "Machine")
    phone.type("30")
    phone.sees("The poisoned pump")


def test_a_team_that_has_lost_its_game_skips_ahead_and_its_result_says_so(page, tmp_path):
    phone = started(page, write(tmp_path, TWO_ROOMS))
    phone.tap("Code")
    phone.type("1953")
    phone.look("too-early")
    phone.tap("We have that card")
    phone.type("10")
    phone.sees("That is not the card")
    phone.tap("Clear")
    phone.type("40")
    phone.look("skip-ahead")
    phone.confirm("Go on")
    phone.told("That works!")
    phone.sees("It took your word for these cards: 40.")
    phone.look("skipped-ahead")


def test_the_way_on_to_a_code_that_waits_for_an_event(page, tmp_path):
    source = TWO_ROOMS.replace("wins: true", "after: power, wins: true")
    phone = started(page, write(tmp_path, source + "    events: {power: {at: 1, after: door.1, says: Lights.}}\n"))
    phone.tap("Code")
    phone.type("1953")
    phone.tap("We have that card")
    phone.type("40")
    phone.confirm("Go on")
    phone.told("That works!")
    phone.sees("You have won")
