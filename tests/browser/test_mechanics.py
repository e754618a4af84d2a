import re

from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.support import DECKS

MILL = DECKS / "mechanics"


def test_beside_printed_cards(page):
    phone = Phone(page, MILL)
    phone.tap("Play with printed cards", "Start", "Machine")
    phone.type("52")
    phone.sees("How heavy is the sack?")
    phone.tap("3", "/", "4")
    phone.look("number")
    phone.tap("OK")
    phone.sees("Take 60.")
    phone.told("The clock is set to 6:00.")
    phone.tap("Machine")
    phone.type("70")
    phone.tap("Low", "High")
    phone.look("picture")
    phone.tap("OK")
    phone.sees("Card 12 now counts as red.")
    phone.told("Discard 34 if you have turned over 44.")
    phone.tap("Finish")
    phone.type("60")
    phone.sees("does not end the game")
    phone.tap("Clear")
    phone.type("80")
    phone.told("It is too early")
    phone.tap("Machine")
    phone.type("35")
    phone.tap("Down +", "OK")
    phone.told("Take 80.")
    phone.tap("Finish")
    phone.type("80")
    phone.confirm("Finish")
    phone.sees("Free at last")
    phone.look("ending")
    expect(page.get_by_role("img", name="4 of 5 stars")).to_be_visible()


def test_a_fuse_loses_the_game(page):
    phone = Phone(page, MILL)
    phone.tap("Play with printed cards", "Start")
    phone.sleep(900)
    phone.tap("Machine")
    phone.type("52")
    phone.type("0.75")
    phone.tap("OK")
    phone.sleep(301)
    phone.told("The water wins.")
    phone.sees("Flooded")


def test_on_screen(page):
    phone = Phone(page, MILL)
    phone.tap("Play on screen", "Start")
    phone.tap("Team north")
    expect(page.get_by_role("button", name=re.compile("^21"))).to_have_count(0)
    phone.look("teams")
    phone.tap(re.compile("^52"), "Machine")
    phone.type("0.75")
    phone.told("The teams meet.")
    phone.tap(re.compile("^70"), "Machine", "Low", "High", "OK", "OK")
    expect(page.get_by_role("button", name=re.compile(r"\+5"))).to_have_count(0)
    phone.tap(re.compile("^12 .*object"))
    phone.press(phone.top.locator("[data-modifier]"))
    phone.told("blue modifier +5")
    phone.tap(re.compile(r"^\+5.*blue"), re.compile("^12.*, red$"), "OK", "Discards", re.compile("^52"))
    phone.sees("The scales")
