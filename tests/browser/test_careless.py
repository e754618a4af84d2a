"""Seeded careless use, in a real browser: reloads, second tabs, a server that stops, and phones that sleep."""

import json
import os
import random
import re
import time
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.browser.phone import Phone, card, inspect
from tests.hosting.classroom import Hosted
from tests.studio.running import Running
from tests.support import DECKS, FIRST_STEPS, ROOT

TEAMS = int(os.environ.get("LOCKWRIGHT_TEAMS", "4"))
HAS_BOTH = """() => Object.entries(localStorage).some(
    ([key, saved]) => key.includes(":game:") && saved.includes('"7777"') && saved.includes('"8888"'))"""


def source_of(game):
    return yaml.safe_load((game / "scenario.yaml").read_text("utf-8"))


def at_card(page, link, title):
    me = Designer(page, link)
    me.click("Cards")
    me.open(title)
    return me


@pytest.mark.parametrize("seed", [1, 2])
def test_what_is_typed_is_never_lost(seed, device, first_steps):
    chance, file = random.Random(seed), first_steps / "scenario.yaml"
    with Running(first_steps) as studio:
        page = device(1366, 768)
        tabs = {
            "key": at_card(page, studio.link, "A brass key"),
            "door": at_card(page.context.new_page(), studio.link, "A door with a keypad"),
        }
        texts, is_up = dict.fromkeys(tabs, ""), True
        for turn, mishap in enumerate(chance.sample(["stop", "start", "reload", "editor", "broken", ""] * 2, 12)):
            name = chance.choice(list(tabs))
            field = tabs[name].field("Text")
            if not texts[name]:
                field.fill("")
            field.press("Control+End")
            field.press_sequentially(f"w{turn} ")
            texts[name] += f"w{turn} "
            if mishap == "stop" and is_up:
                studio.kill()
            elif mishap == "start" and not is_up:
                studio.start()
            elif mishap == "reload" and is_up:
                tabs[name].page.reload()
                expect(field).to_have_value(re.compile(f"^{texts[name].strip()} ?$"))
                field.fill(texts[name])
                continue
            elif mishap in ("editor", "broken"):
                with file.open("a") as text:
                    text.write(f"# note {turn}\n" if mishap == "editor" else "[")
                field.press_sequentially("x ")
                texts[name] += "x "
                if mishap == "broken":
                    tabs[name].page.wait_for_timeout(500)
                    file.write_text(file.read_text().removesuffix("["))
            is_up = {"stop": False, "start": True}.get(mishap, is_up)
            expect(field).to_have_value(texts[name])
            expect(field).to_be_focused()
        if not is_up:
            studio.start()
        for tab in tabs.values():
            tab.verdict("Cannot get stuck")
        assert {name: source_of(first_steps)["cards"][name]["text"] for name in tabs} == {
            n: t.strip() for n, t in texts.items()
        }


def test_a_clash_offers_both_versions_and_versions_can_be_looked_at(device, first_steps):
    with Running(first_steps) as studio:
        me = at_card(device(1366, 768), studio.link, "A brass key")
        studio.kill()
        me.field("Title").fill("Mine")
        (first_steps / "scenario.yaml").write_text(
            (first_steps / "scenario.yaml").read_text().replace("A brass key", "Theirs")
        )
        studio.start()
        expect(me.top.get_by_role("textbox", name="The other version")).to_have_value("Theirs")
        expect(me.field("Title", me.card)).to_be_focused()
        me.look("clash")
        me.click("Keep mine")
        me.verdict("Cannot get stuck")
        assert source_of(first_steps)["cards"]["key"]["title"] == "Mine"
        me.page.get_by_role("searchbox").press("Control+z")
        me.click("Versions", re.compile("As it was opened"))
        expect(me.top.locator(".difference")).to_contain_text(re.compile("Take out of your deck: .*Mine"))
        me.look("versions")
        me.click("Go back to this version")
        expect(me.field("Title", me.card)).to_have_value("Theirs")


def test_a_deletion_says_what_depends_on_it_and_toggles_are_set_on_toggles(device, first_steps):
    with Running(first_steps) as studio:
        me = at_card(device(1366, 768), studio.link, "The lights come on")
        me.open("The screen wakes")
        me.click("Delete", within=me.card)
        expect(me.top).to_contain_text("Clues that players need")
        me.look("deleting")
        me.click("Cancel")
        me.page.locator("[data-card=panel]").click()
        expect(me.group("Answer").locator("[aria-pressed=true]")).to_have_text(["2", "5"])
        me.click("1", within=me.group("Answer"))
        me.settle()
        me.look("toggles")
        assert "1 2 5" in (first_steps / "scenario.yaml").read_text()


class Team:
    """A phone whose page can be frozen, as a sleeping one's is."""

    def __init__(self, device, host, name, code=""):
        self.name, self.codes, self.is_asleep = name, [], False
        self.phone = Phone(device(360, 640), address=host.address)
        self.phone.top.get_by_role("textbox").fill(name)
        self.phone.tap("Join")
        if code:
            self.phone.top.get_by_label("ask your teacher").fill(code)
        self.phone.tap("Join" if code else "Play with printed cards")
        self.debugger = self.phone.page.context.new_cdp_session(self.phone.page)
        self.debugger.send("Debugger.enable")

    def sleep(self, on):
        self.is_asleep = on
        self.debugger.send("Debugger.pause" if on else "Debugger.resume")

    def try_a_code(self, digits):
        self.phone.tap("Code")
        self.phone.top.get_by_role("textbox").fill(digits)
        self.phone.tap("OK")
        expect(self.phone.top.locator(".verdict").first).to_be_visible()
        self.phone.tap("OK")
        self.codes.append(digits)

    def seconds_played(self):
        minutes, seconds = self.phone.page.get_by_role("timer").first.text_content().split(":")
        return 60 * (60 - len(self.codes)) - 60 * int(minutes) - int(seconds)


def test_phones_and_the_board_agree(device, first_steps):
    """LOCKWRIGHT_TEAMS=30 is the benchmark."""
    source = first_steps / "scenario.yaml"
    source.write_text(re.sub(r"(?m)^minutes: .*", "minutes: 60", source.read_text()))
    chance = random.Random(1)
    with Hosted(first_steps) as host:
        teams = [Team(device, host, f"Team {n}") for n in range(TEAMS)]
        careless = chance.sample(teams, max(3, TEAMS // 3))
        sleepers, offline, dying = careless[::3], careless[1::3], careless[2::3]
        for team in sleepers:
            team.sleep(True)
        host.order(running=True)
        for team in (team for team in teams if not team.is_asleep):
            team.try_a_code(f"{chance.randrange(1000, 5000)}")
        for team in sleepers:
            team.sleep(False)
            team.try_a_code("5555")
            team.sleep(True)
        for team in offline:
            team.phone.page.context.set_offline(True)
            team.try_a_code("6666")
        for team in dying:
            team.phone.page.context.set_offline(True)
            team.try_a_code("7777")
            code = next(each["code"] for each in host.order()["teams"] if each["name"] == team.name)
            teams.append(other := Team(device, host, team.name, code))
            other.codes = team.codes
            other.try_a_code("8888")
        host.order(running=False, message="Look up.")
        time.sleep(4)
        host.kill()
        host.start()
        for team in sleepers:
            team.sleep(False)
        for team in offline + dying:
            team.phone.page.context.set_offline(False)
        for team in teams:
            team.phone.told("Look up.")
            team.phone.sees("Wait for your teacher")
        for team in dying:  # both its phones come to have all its moves
            for twin in (each for each in teams if each.name == team.name):
                twin.phone.page.wait_for_function(HAS_BOTH)
        clock = host.order()["clock"]
        assert max(abs(team.seconds_played() - clock) for team in teams) <= 2
    logs = [json.loads(file.read_bytes()) for file in Path("logs").rglob("team-*.json")]
    assert {log["team"]: sorted(move["answer"] for move in log["moves"]) for log in logs} == {
        team.name: sorted(team.codes) for team in teams
    }


def test_an_older_tab_and_a_new_lesson(device):
    with Hosted(FIRST_STEPS) as host:
        waiting = Phone(device(), address=host.address)
        team = Team(device, host, "Owls")
        host.order(running=True)
        team.try_a_code("1111")
        team.phone.page.context.set_offline(True)
        team.try_a_code("2222")
        host.order(new_lesson=True)
        team.phone.page.context.set_offline(False)
        team.phone.sees("Your team’s name")
        assert "2222" in next(Path("logs").rglob("team-01.json")).read_text()
        waiting.top.get_by_role("textbox").fill("Foxes")
        with waiting.page.expect_navigation():
            waiting.tap("Join")
        expect(waiting.top.get_by_role("textbox")).to_have_value("Foxes")


def test_a_penalty_that_burns_a_fuse_down_can_be_undone(page):
    phone = Phone(page, DECKS / "mechanics")
    phone.tap("Play with printed cards", "Start", "Machine")
    phone.type("52")
    phone.type("0.75")
    phone.tap("OK")
    phone.sleep(200)
    phone.tap("Penalty", "OK", "OK", "Undo")
    phone.sees("the penalty of 3:00")
    phone.tap("Undo")
    expect(phone.button("Penalty")).to_be_visible()


def test_a_game_on_a_small_screen(device):
    phone = Phone(device(360, 640), FIRST_STEPS)
    phone.tap("Play on screen", "Start", "Code")
    phone.page.evaluate("() => { window.still = true; window.hurried = 1e7; }")
    keys = [phone.button(digit).bounding_box() for digit in "1414"]
    for n, key in enumerate(keys):  # at the edges where the two keys meet
        phone.page.touchscreen.tap(key["x"] + 20, key["y"] + (2 if n % 2 else key["height"] - 2))
    expect(phone.top.get_by_role("textbox")).to_have_value("1414")
    expect(phone.button("OK")).to_be_in_viewport(ratio=1)
    phone.tap("Close", card("11"))
    assert phone.top.locator(".stage").bounding_box()["height"] > 450
    expect(phone.button("Hint")).to_be_in_viewport(ratio=1)
    phone.look("viewer")
    phone.tap("Close")
    phone.tap("Lay out", re.compile("^11"), re.compile("^35"))
    left, right = (each.bounding_box() for each in phone.top.locator(".laid").all())
    assert (right["x"], right["y"]) == pytest.approx((left["x"] + left["width"], left["y"]), abs=1)
    phone.look("mat")


def test_teams_that_are_apart_see_only_their_own(device):
    phone = Phone(device(1366, 768), ROOT / "packs/drowned-clock")
    phone.tap("Play on screen", "Start")
    own = phone.top.locator(".card").first.get_attribute("aria-label")
    phone.tap("Hint")
    phone.type(number := re.search(r"\d+", phone.top.page.locator(".card").nth(1).get_attribute("aria-label"))[0])
    phone.tap("OK", "Log")
    phone.sees("Hint")
    expect(phone.top.locator(".entry")).to_have_count(1)
    phone.tap("Close")
    phone.press(phone.top.locator(".tabs button").last)
    expect(phone.button(own)).to_have_count(0)
    inspect(phone.page, "apart")
    phone.tap("Log")
    expect(phone.top.locator(".entry")).to_have_count(0)
    phone.tap("Close", "Hint")
    phone.type(number)
    phone.sees("not on the table")
