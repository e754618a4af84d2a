import re

import pytest
from playwright.sync_api import expect

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.deduction.round import deal
from tests.browser.phone import SIZES, Phone
from tests.support import ATTIC

BOTH = (re.compile("^Leader"), re.compile("^Travelers"))


@pytest.fixture
def phone(page):
    return Phone(page, ATTIC, query="?seed=7")


@pytest.fixture
def companion(phone):
    phone.tap("Play with printed cards", "Enter the Key")
    phone.type("99")
    phone.sees("No card has that number")
    expect(phone.top.locator("input")).to_have_attribute("type", "password")
    phone.tap("Clear")
    phone.type("3")
    phone.tap("Start")
    return phone


def test_a_win_beside_printed_cards(companion, page):
    companion.tap(BOTH[0])
    companion.sleep(90)
    expect(page.locator(".emblem")).to_have_attribute("style", "opacity: 0.5;")
    companion.look("clue-turn")
    companion.tap("Pause")
    companion.sleep(600)
    companion.tap("Resume", BOTH[1])
    companion.look("clue-pause")
    companion.sleep(20)
    companion.tap("Next turn")
    companion.sees("Turn 2 of 4")
    page.reload()
    companion.sees("Turn 2 of 4")
    companion.tap(*BOTH, "Next turn", *BOTH, "Next turn", *BOTH)
    expect(page.locator("main")).not_to_contain_text("Anchor")
    companion.tap("The last card is the Key")
    companion.confirm("OK")
    companion.sees("You have found the Key!The Key was 3 Anchor.")
    companion.look("clue-end")


def test_a_loss_by_time_has_a_sound(companion, page):
    page.evaluate(
        "() => { window.tones = 0; Object.assign(OscillatorNode.prototype, { start: () => tones++, stop() {} }); }"
    )
    companion.sleep(180)
    companion.sees("Time ran out.The Key was 3 Anchor.")
    assert page.evaluate("tones") > 0


def test_a_loss_by_a_removed_key(companion):
    companion.tap(*BOTH, "The Key was removed")
    companion.confirm("OK")
    companion.sees("You removed the Key.")


def dealt():
    cards = check(ATTIC / "scenario.yaml", Options(prove=False)).pack.editions[0].cards
    return [cards[card].title for card in deal(84, 7)]


def test_a_win_on_screen_with_the_model_leader(phone, page):
    key, *pile = dealt()
    others, offers = pile[:10], pile[11:]
    phone.tap("On screen, with the app as Leader", "Start", key, "Likely")
    for count in (1, 2, 3, 4):
        if count > 1:
            phone.tap("Next turn", *offers[3 * count - 6 :][: 1 + (count == 2)])
            phone.look("clue-pick")
            phone.tap("Use the bonus token" if count == 2 else "Turn its token over")
        phone.tap(*(others.pop() for _ in range(count)))
        phone.look("clue-table")
        phone.tap(f"Remove {count}")
    phone.sees("You have found the Key!")


def test_a_loss_on_screen_with_a_human_leader(phone, page):
    phone.tap("On screen, with one of us as Leader", "Start", "I am the Leader")
    phone.confirm("Show it")
    phone.tap("Slight link")
    phone.look("clue-leader")
    phone.tap("OK", dealt()[0])
    phone.double_tap(phone.button("Remove 1"))
    expect(page.locator("dialog, .ratings")).to_have_count(0)
    phone.button("I am the Leader").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    expect(page.locator(".ratings")).to_have_count(0)
    if not page.locator("dialog").count():
        phone.tap("I am the Leader")
    phone.confirm("Show it")
    for option in phone.top.get_by_role("button", name="No link").all():
        phone.press(option)
    phone.tap("OK")
    phone.sees("You removed the Key.")
    phone.tap("All games")
    expect(phone.button("Continue")).to_have_count(0)
    phone.tap("Play again", "Start")


def test_a_lone_leader_with_model_travelers(phone, page):
    phone.tap("On screen, as Leader of the app’s Travelers", "Start")
    for _ in range(9):
        for option in phone.top.get_by_role("button", name="Slight link").all():
            phone.press(option)
        onward = phone.top.get_by_role("button", name=re.compile("^(OK|Next turn)$"))
        if onward.count():
            phone.press(onward)
    phone.sees("The Key was")


def test_a_double_tap_in_the_last_turn_claims_nothing(companion, page):
    companion.tap(*(*BOTH, "Next turn") * 3, BOTH[1])
    companion.double_tap(companion.button(BOTH[0]))
    companion.sees("Turn 4 is over")
    expect(page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("size", SIZES)
def test_picking_a_clue_leaves_the_cards_in_view(size, phone, page):
    page.set_viewport_size(size)
    phone.tap("On screen, with the app as Leader", "Start", dealt()[1], "Remove 1", "Next turn")
    phone.look(f"clue-pick-{size['width']}")
    assert page.locator(".task").bounding_box()["height"] < 0.55 * size["height"]
    expect(page.get_by_role("timer")).to_be_in_viewport()


def test_with_the_timer_off_time_loses_nothing(companion, page):
    companion.tap("Settings")
    page.get_by_label("Timer").uncheck()
    companion.sleep(600)
    page.get_by_label("Timer").check()
    companion.tap("Close")
    companion.sleep(60)
    expect(page.get_by_role("timer")).to_have_text("2:00")
