"""The app as people play it: second taps, two tabs, Back, reloads and small screens."""

import functools
import http.server
import json
import os
import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lockwright.pipeline.opening import open_game
from lockwright.runtime.shape import to_data
from tests.browser.phone import SIZES, Phone, card, chip, in_javascript
from tests.support import ATTIC, DECKS, FAULTS, FIRST_STEPS, ROOT, run

WORKSHOP = DECKS / "workshop.yaml"


def started(page, source=FIRST_STEPS, mode="Play with printed cards"):
    phone = Phone(page, source)
    phone.tap(mode, "Start")
    return phone


def clock(page):
    return page.get_by_role("timer", include_hidden=True)


def test_a_second_tap_does_nothing(page):
    phone = started(page)
    phone.tap("Code")
    phone.type("1111")
    phone.double_tap(phone.button("OK"))
    expect(page.locator("dialog")).to_have_count(0)
    expect(clock(page)).to_have_text("9:00")
    phone.tap("Hint")
    phone.type("69")
    phone.double_tap(phone.button("Another hint"))
    expect(page.locator("body")).not_to_contain_text("Pick the middle contact")
    phone.tap("Cancel", "Code")
    phone.double_tap(phone.button("7"))  # but on a keypad it is meant
    page.keyboard.press("Enter")
    expect(phone.top.locator("input")).to_have_value("77")


def test_the_record_is_the_truth(page):
    phone = started(page)
    phone.sleep(30)
    phone.tap("Code")
    phone.type("1111")
    phone.tap("OK")
    expect(phone.button("Undo")).to_have_count(0)
    phone.tap("Machine")
    phone.type("69")
    phone.tap("2", "5", "OK", "OK", "Machine")
    phone.type("69")
    phone.tap("2", "5", "OK")
    phone.told("red modifier +9")
    phone.sees("red modifier +9")
    phone.tap("Penalty", "OK", "Log")
    phone.sees("0:30Code 1111Wrong code.You lose 1:00")
    phone.tap("Close", "Undo")
    phone.sees("takes back the penalty of 1:00")
    phone.tap("Undo", "Pause", "Hint")
    expect(clock(page)).to_have_text("8:30")
    phone.type("69")
    phone.told("The clock is running.")
    phone.sleep(900)
    phone.sees("Time is up")
    phone.tap("Code")
    phone.type("0247")
    phone.tap("OK")
    stars = page.locator(".stars").text_content()
    phone.tap("Settings")
    phone.press(page.get_by_label("Timer"))
    phone.tap("Close")
    assert page.locator(".stars").text_content() == stars != "★★★★★"


def test_an_event_is_told_once_and_outlasts_a_reload(page):
    phone = started(page, WORKSHOP)
    phone.sleep(600)
    page.reload()
    expect(page.locator("dialog")).to_have_count(2)
    phone.told("The water rises.")
    phone.tap("OK", "Penalty", "OK", "Undo", "Undo")
    phone.sleep(1)
    expect(page.locator("dialog")).to_have_count(0)


def test_gained_time_runs(page):
    phone = started(page, FAULTS / "app/time-bonus.yaml")
    phone.sleep(120)
    phone.tap("Code")
    phone.type("4719")
    expect(clock(page)).to_have_text("63:00")
    phone.sleep(5)
    expect(clock(page)).to_have_text("62:55")


def test_another_language_is_the_same_game(page):
    phone = started(page, FAULTS / "app/translated-answers")
    for word in ("please", "please", "shadow"):
        phone.tap("Machine")
        phone.type("12")
        phone.top.get_by_role("textbox").fill(word)
        phone.tap("OK", "OK")
    phone.tap("Settings")
    page.get_by_label("Language").select_option("fr")
    phone.tap("Fermer", "Journal")
    phone.sees("The sphinx nods.")
    expect(clock(page)).to_have_text("22:00")


def test_a_hidden_number_can_be_tapped_on_any_template(page):
    phone = started(page, FAULTS / "app/template-tap", "Play on screen")
    phone.press(page.locator(".cards .card").first)
    phone.press(phone.top.locator("[data-card]").last)
    phone.sees("You turn over")


def test_an_older_tab_follows_the_newer(page):
    phone = started(page)
    other = Phone(page.context.new_page(), address=page.url)
    other.tap("Penalty", "OK")
    phone.sleep(1)
    phone.tap("Penalty", "OK")
    page.reload()
    expect(clock(page)).to_have_text("7:59")


def test_back_pauses_and_a_team_can_give_up(page):
    phone = started(page)
    page.go_back()
    phone.sees("Continue")
    phone.sleep(100)
    phone.tap("Continue")
    expect(clock(page)).to_have_text("10:00")
    phone.tap("Give up")
    phone.confirm("Give up")
    expect(phone.button("Save the play log")).to_be_visible()
    phone.tap("Solution")
    phone.confirm("Show it")
    phone.sees("0247")


@pytest.mark.parametrize("size", SIZES)
def test_screens(size, page):
    page.set_viewport_size(size)
    phone = started(page, mode="Play on screen")
    assert page.evaluate("scrollY") == 0
    phone.look(f"table-{size['width']}")
    page.mouse.wheel(0, 5000)
    expect(clock(page)).to_be_in_viewport()
    phone.tap(card("69"))
    phone.look(f"viewer-{size['width']}")
    assert phone.top.locator(".stage").bounding_box()["height"] > 0.55 * size["height"]
    phone.tap("Machine", "2")
    phone.look(f"machine-{size['width']}")
    phone.tap("Close", card("69"), "Machine")
    expect(phone.button("2")).to_have_attribute("aria-pressed", "true")


def test_the_table_by_mouse(device):
    phone = started(page := device(1366, 650), mode="Play on screen")
    phone.button(card("11")).drag_to(phone.button(card("35")), steps=5)
    phone.told("You turn over 46")
    phone.tap(card("46"))
    before = phone.top.locator(".stage").bounding_box()
    phone.top.locator(".lens").hover()
    page.mouse.wheel(0, -400)
    page.wait_for_function(
        f"() => document.querySelector('.stage').getBoundingClientRect().width > {before['width'] + 9}"
    )
    phone.tap("Flip")
    expect(phone.top.locator(".plain-back")).to_have_text("46")
    phone.top.get_by_role("combobox").select_option(index=1)
    expect(phone.top.locator(".lens")).to_have_count(2)
    phone.look("side-by-side")
    phone.tap("Close", "Notes")
    phone.top.get_by_role("textbox").fill("two, four")
    page.reload()
    phone.tap("Notes")
    expect(phone.top.get_by_role("textbox")).to_have_value("two, four")


# A team plays at random on a true table. Its companion hears only of codes and machines, and of mistyped hints.
HELP_NAMES_ONLY_WHAT_THEY_HAD = """
    const spoilt = [];
    let [seed, named] = [1, 0];
    const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
    for (let round = 0; round < 20; round++) {
        const [rules, app] = [new Rules(data), new Companion(data).replay([], 0)];
        for (let state = rules.start; ; ) {
            const steps = [...data.steps.keys()].filter((step) => rules.possible(state, step));
            if (!steps.length) break;
            const step = pick(steps);
            state = rules.take(state, step);
            if (data.steps[step].answers.length || data.steps[step].kind === "wait") app.follow(step, newsOf("right"));
            if (!app.ending) app.play({ kind: "hint", target: data.cards[pick(state.table)].name });
            for (const { host } of app.hidden()) state.has("turned", host) ? named++ : spoilt.push(host);
        }
    }
    return { spoilt, named };"""


@pytest.mark.parametrize(
    "sample", [file for file in sorted(ROOT.glob("packs/*/scenario.yaml")) if file.parent != ATTIC]
)
def test_help_never_names_a_card_that_the_team_has_not_had(sample, page):
    game = to_data(open_game(sample).pack.editions[0])
    found = in_javascript(page, "rules/rules rules/companion rules/news", HELP_NAMES_ONLY_WHAT_THEY_HAD, game)
    assert found["spoilt"] == []
    assert found["named"] or sample.parent.name in ("first-steps", "night-lab")  # theirs are on cards that sums give


def test_storage_of_the_first_release_resumes(page):
    stored = json.loads((ROOT / "tests/stored/shed.storage").read_text("utf-8"))
    phone = Phone(page, ROOT / "tests/stored/shed.pack")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    page.reload()
    expect(clock(page)).to_have_text(re.compile(r"^\d+:30$"))
    phone.tap("Log")
    phone.sees("Code 1111")


def test_the_site_works_offline_and_takes_updates(page, first_steps):
    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    def publish(old, new):
        source = first_steps / "scenario.yaml"
        source.write_text(source.read_text("utf-8").replace(old, new), "utf-8")
        assert run("bundle", first_steps, "--site", "-o", "site").exit_code == 0
        # This server tells versions apart by whole seconds.
        os.utime("site/index.html", (made := 2e9 if old else 1e9, made))

    def cached():
        return page.evaluate("async () => (await (await caches.match(location.href))?.text()) ?? ''")

    def await_cache():
        for _ in range(200):
            if cached() == Path("site/index.html").read_text("utf-8"):
                break
            page.wait_for_timeout(100)
        else:
            pytest.fail("the page has not been cached")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")

    publish("", "")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory="site")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        phone = Phone(page, address=f"http://127.0.0.1:{server.server_port}/")
        phone.tap("Play on screen", "Start", chip("11"), chip("35"), "OK")
        await_cache()
        publish("title: First Steps", "title: Second Steps")
        page.reload()
        await_cache()
        server.shutdown()
    page.reload()
    expect(page).to_have_title("Second Steps")
    expect(phone.button(card("46"))).to_be_visible()
    assert len(json.loads(Path("site/manifest.webmanifest").read_text())["icons"]) == 2
