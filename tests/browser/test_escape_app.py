import json
import re
import wave
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.phone import Phone, card, chip
from tests.support import DECKS, FIRST_STEPS, run, write

WORKSHOP = DECKS / "workshop.yaml"


def companion(page, source):
    phone = Phone(page, source)
    phone.tap("Play with printed cards", "Start")
    return phone


def test_first_steps_beside_printed_cards(page):
    phone = Phone(page, FIRST_STEPS)
    phone.look("home")
    phone.tap("Play with printed cards")
    phone.look("intro")
    phone.tap("Start")
    phone.sleep(90)
    phone.look("companion")
    phone.tap("Hidden object")
    phone.type("46")
    phone.told("Look in the corner of the chest.")
    phone.tap("Hint")
    phone.type("69")
    phone.look("hint")
    phone.tap("Another hint")
    phone.confirm("Show it")
    phone.told("Pick the middle contact")
    phone.tap("Machine")
    phone.type("69")
    phone.tap("5", "2")
    phone.look("toggles")
    phone.tap("OK")
    phone.told("red modifier +9")
    phone.tap("Code", "2", "4", "0")
    phone.look("pad")
    phone.type("7")
    phone.told("So close")
    phone.tap("Code")
    phone.type("1111")
    phone.told("You lose 1:00")
    phone.tap("Penalty", "OK", "Log")
    phone.sees("Open the chest first.")
    phone.look("log")
    phone.tap("Close", "Code")
    phone.type("0247")
    phone.told("You are out.")
    expect(page.get_by_role("img", name="4 of 5 stars")).to_be_visible()
    phone.sees("Your time3:30Time allowed10:00")
    phone.look("rating")
    phone.tap("Save the play log")
    with page.expect_download() as download:
        phone.tap("OK")
    download.value.save_as("logs/team.json")
    [summary] = json.loads(run("logs", "logs", "--format", "json").stdout)["games"]
    assert (summary["won"], summary["stalls"][0]["where"], summary["stalls"][0]["median_seconds"]) == (
        1,
        "before A panel with six contacts (69)",
        90,
    )
    assert summary["hints"][0] == {"card": "panel", "kind": "hint", "teams": 1, "deepest": 2}
    assert [wrong["answer"] for wrong in summary["wrong_answers"]] == ["2407", "1111"]
    assert "before A panel with six contacts (69)" in run("logs", "logs").stdout


def test_first_steps_on_the_virtual_table(page):
    phone = Phone(page, FIRST_STEPS)
    phone.tap("Play on screen", "Start", chip("11"))
    phone.look("table")
    phone.tap(chip("35"))
    phone.look("turned")
    phone.told("Discarded: 11, 35.")
    expect(page.get_by_role("button", name="11 A brass key")).to_have_count(0)
    phone.tap(card("46"))
    phone.look("zoom")
    phone.press(phone.top.locator("[data-card]"))
    phone.told("You turn over 16.")
    phone.tap(card("69"), "Machine", "2", "5")
    phone.look("machine-and-clue")
    phone.tap("OK", "OK", chip("+9"), chip("16"), "OK", chip("42"), chip("+6"), "OK", "Code")
    phone.type("0247")
    phone.tap("OK")
    expect(page.get_by_role("img", name="5 of 5 stars")).to_be_visible()


def test_every_widget(page):
    phone = companion(page, WORKSHOP)
    for number, taps, said in [
        ("301", ["7"], "One."),
        ("2", ["4", "2", "1", "2"], "You gain 2:00"),
        ("4", ["very high", "Clear", "low", "very high", "low"], "Rung."),
        ("5", ["Dial 1 −", "Dial 2 +"], "Take 32."),
        ("6", [], "Squawk."),
    ]:
        phone.tap("Machine")
        phone.type(number)
        phone.tap(*taps) if taps else phone.top.get_by_role("textbox").fill("creme BRULEE")
        phone.look(f"widget-{number}")
        phone.tap("OK")
        phone.told(said)
    phone.tap("Machine")
    phone.type("10")
    phone.sees("not a machine")
    phone.tap("Close", "Radio")
    phone.type("99")
    phone.told("Take 34.")
    phone.tap("Finish")
    phone.confirm("Finish")
    phone.sees("You have won!")


def test_the_clock_survives_sleep_and_reload(page):
    phone, clock = companion(page, WORKSHOP), page.get_by_role("timer", include_hidden=True)
    phone.sleep(600)
    phone.told("The water rises.")
    phone.told("A gull cries.")
    expect(clock).to_have_text("9:00")
    phone.tap("Penalty", "OK")
    page.reload()
    expect(clock).to_have_text("6:00")
    phone.tap("Pause")
    phone.sleep(600)
    phone.tap("Resume")
    phone.sleep(400)
    expect(clock).to_have_text("+0:40")


def test_automatic_help_and_the_other_settings(page):
    phone = companion(page, WORKSHOP)
    phone.tap("Settings")
    phone.look("settings")
    page.get_by_label("Automatic help").check()
    page.get_by_label("Timer").uncheck()
    page.get_by_label("Language").select_option("de")
    phone.tap("Schließen")
    phone.sleep(121)
    phone.told("Under the mat.")
    expect(page.get_by_role("timer")).to_have_text("–:––")


def test_hidden_object_help_asks_which_card(page, tmp_path):
    cards = {
        "room": {"shows": "gate", "hides": {"pin": {"hint": "First"}}},
        "gate": {"type": "code", "solutions": {"answer": "1111", "needs": "pin", "reveals": "hall"}},
        "hall": {"number": 20, "hides": {"gem": {"hint": "Second"}}},
        "pin": {},
        "gem": {},
    }
    phone = companion(page, write(tmp_path, {"title": "T", "start": "room", "cards": cards}))
    phone.tap("Hidden object")
    phone.type("20")
    phone.told("It is too early")
    phone.tap("Hidden object", re.compile("^The start card"))
    phone.told("First")
    phone.tap("Code")
    phone.type("1111")
    phone.tap("OK", "Hidden object")
    phone.type("20")
    phone.sees("Second")
    phone.tap("We have found it", "Hidden object")
    phone.type("20")
    phone.told("Nothing more is hidden")


def test_a_choice_of_games_and_languages_without_storage(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('refused'); }})"
    )
    phone = Phone(page, FIRST_STEPS, WORKSHOP)
    expect(page.get_by_role("heading", level=2)).to_have_text(["First Steps", "Workshop"])
    phone.tap("Play on screen", "Start", chip("11"), chip("35"), "OK", "Settings")
    page.get_by_label("Language").select_option("fr")
    phone.tap("Fermer")
    expect(page.get_by_role("button", name="46 Le couvercle se lève")).to_be_visible()


def test_sounds_and_music(page, tmp_path):
    for name, length in (("tune", 8000), ("bell", 800)):
        with wave.open(f"{name}.wav", "wb") as file:
            file.setparams((1, 1, 8000, 0, "NONE", ""))
            file.writeframes(b"\x80" * length)
    page.add_init_script("heard = []; HTMLMediaElement.prototype.play = async function () { heard.push(this.loop); }")
    deck = {
        "title": "T",
        "start": "a1",
        "music": "tune.wav",
        "cards": {"a1": {}},
        "events": {"e1": {"at": 1, "sound": "bell.wav"}},
    }
    companion(page, write(tmp_path, deck)).sleep(60)
    assert set(page.evaluate("heard")) == {True, False}


def test_markup_stays_text(page, tmp_path):
    evil = "</script><img src=x><!--"
    machine = {
        "title": evil,
        "widget": {"kind": "sequence", "labels": [evil]},
        "hints": evil,
        "solutions": {"answer": 1, "says": evil},
    }
    room = {"title": evil, "text": evil, "hides": {"pin": {"hint": evil}}}
    deck = dict.fromkeys(("title", "author", "players", "age", "intro"), evil)
    deck |= {
        "start": "room",
        "cards": {"room": room, "pin": {}},
        "buttons": {"b1": machine},
        "events": {"e1": {"at": 1, "says": evil}},
    }
    phone = Phone(page, write(tmp_path, deck))
    assert page.title() == evil
    phone.tap("Play on screen")
    phone.sees(evil)
    phone.tap("Start", "Hidden object")
    phone.told(evil)
    phone.tap(evil, "Hint")
    phone.confirm("Show it")  # the hint is the label of the right button
    phone.told(evil)
    phone.tap(evil, "OK")
    phone.told(evil)
    phone.sleep(60)
    phone.told(evil)
    phone.tap(re.compile("^▶"))
    phone.sees(evil)
    assert page.locator("img").count() == 0


def test_the_file_is_small_and_keeps_answers_out_of_sight():
    run("bundle", DECKS / "manor-66.yaml", WORKSHOP, "-o", "app.html")
    html = Path("app.html").read_text("utf-8")
    assert len(html.encode()) < 200_000
    assert "It is 1234" not in html
    assert '"7311"' not in html


def test_wake_lock_notifications_and_sharing(page):
    page.add_init_script("""
        window.asked = [];
        const lock = { release: async () => asked.push("sleep") };
        Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (asked.push("awake"), lock) } });
        navigator.share = async ({ text }) => asked.push(text);
        window.Notification = function (title, { body }) { asked.push(body); };
        Notification.permission = "granted";
    """)
    phone = companion(page, WORKSHOP)
    phone.tap("Pause", "Resume")
    assert page.evaluate("asked.splice(0)") == ["awake", "sleep", "awake"]
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    phone.sleep(300)
    phone.tap("OK", "OK", "Code")
    phone.type("1234")
    phone.tap("OK", "Share")
    assert {"The water rises.", "Workshop: ★★★★★ 6:00, Hints: 0"} <= set(page.evaluate("asked"))
