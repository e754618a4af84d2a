"""A designer's own puzzles, in the app and in the studio."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.browser.phone import Phone
from tests.browser.test_puzzles import shot
from tests.studio.running import Running
from tests.support import DECKS, write


def test_the_purse_the_machine_and_the_backs_on_screen(device):
    phone = Phone(device(390, 760), DECKS / "barge")

    def work(name):
        phone.press(phone.page.locator(f'[data-focus="card {name}"]'))
        phone.tap("Machine")

    phone.tap("Play on screen", "Start")
    phone.sees("coins: 3")
    work("sluice")
    boat = phone.top.locator(".thing").first
    assert phone.top.locator(".stage").bounding_box()["height"] > 200
    phone.tap("Pump")
    expect(boat).to_have_attribute("style", re.compile("top: 45%"))
    phone.tap("Pump")
    phone.sees("The lock floods.")
    phone.tap("Pump", "Open or shut", "Drain")
    expect(phone.top.locator(".note em")).to_have_text("gurgles")
    phone.look("own-machine")
    phone.tap("Open or shut", "Pump")
    phone.sleep(1)
    phone.told("coins: you get 1, and have 4.")
    work("stall")
    phone.tap("Flag", "OK")
    phone.told("coins: you pay 2, and have 2.")
    phone.page.reload()
    phone.sees("coins: 2")
    expect(phone.page.get_by_role("button", name="Backs")).to_have_count(0)  # the door is not out yet
    phone.press(phone.page.locator('[data-focus="card hatch"]'))
    phone.tap("Code", *"1342", "OK")
    phone.told("You turn over")
    phone.tap("Backs")
    expect(phone.top.locator(".backs button")).to_have_count(2)
    expect(phone.top.locator(".backs.joined button")).to_have_count(0)
    phone.press(phone.top.locator(".backs.loose button").last)
    expect(phone.top.locator(".backs.joined button")).to_have_count(1)
    phone.look("backs")


def test_a_rule_is_built_and_the_answers_are_counted(device, tmp_path):
    with Running(write(tmp_path, {"title": "T", "start": "hall", "cards": {"hall": {"title": "Hall"}}})) as studio:
        me = Designer(device(1366, 900), studio.link)
        me.click("Add a puzzle")
        me.click("Your own rules")
        editor = me.page.locator(".puzzle-editor")
        expect(editor).to_contain_text("One answer: 4132")
        expect(editor).to_contain_text("Answers that only this clue rules out: 1, such as 3142")
        editor.get_by_role("textbox", name=re.compile("overheard, Clue 1: Rule")).fill("Cleo > 0")
        expect(editor).to_contain_text("Answers left: 2. 3142, 4132")
        expect(editor.get_by_role("button", name=re.compile("^To keep "))).to_have_count(2)
        shot(me.page, "own-rules")
        for label, choice in (
            ("about whom", "Cleo"),
            ("what it says", "is next to … in the row"),
            ("of whom or what", "Ben"),
        ):
            editor.get_by_label(f"Statement 1: {label}").select_option(label=choice)
        me.click("Add this clue")
        expect(editor).to_contain_text("One answer: 3142")
        assert "abs(Cleo - Ben) == 1" in (tmp_path / "deck.yaml").read_text("utf-8")


def test_a_machine_is_played_and_a_piece_is_dragged(device, tmp_path):
    barge = shutil.copytree(DECKS / "barge", tmp_path / "barge")
    with Running(barge) as studio:
        me = Designer(device(1366, 900), studio.link)
        me.click("Cards")
        me.page.locator(".tile", has_text="The sluice").click()
        bench = me.page.locator(".machine-bench")
        expect(bench).to_contain_text("Fewest presses from here: 5.")
        bench.get_by_role("button", name="Pump").click()
        expect(bench).to_contain_text("Fewest presses from here: 4.")
        shot(me.page, "own-bench")
        me.page.locator('[data-focus="cards.sluice.widget.goal"]').fill("water == 3")
        expect(bench).to_contain_text("Fewest presses from here: 1.")
        me.page.locator(".tile", has_text="A shirt cuff").click()
        box = me.page.get_by_role("button", name="Drag the piece into place").bounding_box()
        me.page.mouse.move(box["x"] + 10, box["y"] + 10)
        me.page.mouse.down()
        me.page.mouse.move(box["x"] + 10, box["y"] - 30, steps=4)
        me.page.mouse.up()
        me.settle()
        down = studio.state()["data"]["cards"]["chest"]["solutions"][0]["puzzle"]["places"]["cuff"]["at"][1]
        assert 0.45 < float(down) < 0.6


LOCKS = {
    "hall": {"title": "Hall", "shows": ["note", "safe", "door", "lift"]},
    "note": {"title": "Note", "text": "The cook has twice the maid's number, and together they make 9."},
    "safe": {"title": "Safe", "type": "code", "hints": "Read.", "solutions": {"answer": 6336, "says": "Yes."}},
    "door": {"title": "Door", "type": "code", "hints": "Think back.", "solutions": {"answer": 1111, "wins": True}},
    "lift": {"title": "Lift", "type": "machine", "hints": "Press.", "solutions": {"says": "Up."}},
}


def test_a_lock_is_proved_from_its_clues_and_another_is_made_of_its_answer(device, tmp_path):
    cards = LOCKS | {"lift": {"title": "Lift"}}
    with Running(write(tmp_path, {"title": "T", "start": "hall", "cards": cards})) as studio:
        me = Designer(device(1366, 900), studio.link)
        editor = me.page.locator(".puzzle-editor")
        me.click("Cards")
        me.open("Safe")
        me.click("Prove it from its clues")
        expect(editor).to_contain_text("First name what players must find out")
        me.fill("Their names", "cook, maid", editor)
        me.fill("What each can be, such as 1-6", "1-9", editor)
        me.page.reload()  # an unfinished puzzle keeps its editor
        for label, name in zip(("", " 2", " 3", " 4"), ("cook", "maid", "maid", "cook"), strict=True):
            me.fill(f"Asked for{label}", name, editor)
        me.choose("New clues go on", "Note")
        for rule in ("cook == 2 * maid", "cook + maid == 9"):
            editor.get_by_label("Or type a rule").fill(rule)
            me.click("Add this rule")  # in vain, since it has no words yet
            me.tick("The card already shows it, so print nothing", editor)
            me.click("Add this rule")
            me.settle()
        expect(editor).to_contain_text("One answer: 6336")
        me.open("Door")
        me.fill("Answer", "")
        me.choose("Insert an earlier answer…", "Safe")
        me.page.keyboard.press("ArrowLeft")
        me.page.keyboard.type(" + 1")
        expect(me.page.locator(".findings.all")).to_contain_text("1 is made of other answers")
        cards = studio.state()["data"]["cards"]
        clues = [{"rule": "cook == 2 * maid"}, {"rule": "cook + maid == 9"}]
        assert cards["safe"]["solutions"][0]["puzzle"]["given"] == {"note": {"clues": clues}}
        assert cards["door"]["solutions"][0]["answer"] == ["{=safe + 1}"]

        me.open("Safe")
        for old, new in (("maid", "butler"), ("butler", "maid")):
            me.choose("Rename an unknown…", old)
            me.page.locator("dialog input").fill(new)
            me.confirm()
            expect(me.field("Note, Clue 1: Rule")).to_have_value(f"cook == 2 * {new}")
        me.choose("Note, Clue 2: On the card", "Safe")
        me.click("Cancel")  # the safe shows no such thing
        me.fill("Note, Clue 2: Text", "Together they make 9.")
        me.choose("Note, Clue 2: On the card", "Safe")
        expect(me.field("Safe, Clue 1: Text")).to_have_value("Together they make 9.")
        given = studio.state()["data"]["cards"]["safe"]["solutions"][0]["puzzle"]["given"]
        assert given == {
            "note": {"clues": clues[:1]},
            "safe": {"clues": [clues[1] | {"text": "Together they make 9."}]},
        }

        me.fill("Answer", "", me.group("Solution 1"))
        me.click("Take this puzzle out")
        me.click("Delete")
        expect(editor).to_be_hidden()
        kept = {"answer": ["6336"], "needs": ["note"], "says": "Yes."}
        assert studio.state()["data"]["cards"]["safe"]["solutions"] == [kept]


def test_a_machines_buttons_are_relabelled_in_their_order_and_its_parts_are_chosen(device, tmp_path):
    buttons = {"Up": {"set": {"floor": "min(floor + 1, 3)"}}, "0": {"set": {"floor": 0}}}
    widget = {"kind": "states", "state": {"floor": 0, "bell": 0}, "buttons": buttons, "goal": "floor == 3"}
    cards = LOCKS | {"lift": LOCKS["lift"] | {"widget": widget | {"titles": {"Up": "Higher"}}}}
    with Running(write(tmp_path, {"title": "T", "start": "hall", "cards": cards})) as studio:
        me = Designer(device(1366, 900), studio.link)
        me.click("Cards")
        me.open("Lift")
        me.group("Up").locator("summary").click()
        me.click("Rename", within=me.group("Up"))
        me.field("Name").fill("Rise")
        me.confirm()
        me.choose("New values", "bell", me.group("Rise"))
        me.click("Add: Buttons")
        me.field("Name").fill("rise")  # there is one already, and it must not be emptied
        me.confirm()
        me.choose("Players answer with", "Keypad")
        me.click("Cancel")
        expect(me.field("Players answer with")).to_have_value("states")
        widget = studio.state()["data"]["cards"]["lift"]["widget"]
        rise = {"set": {"floor": "min(floor + 1, 3)", "bell": "bell"}}
        assert list(widget["buttons"].items()) == [("Rise", rise), ("0", {"set": {"floor": "0"}})]
        assert widget["titles"] == {"Rise": "Higher"}
        taken = studio.edit({"do": "relabel", "place": ["cards", "lift", "widget", "buttons", "0"], "label": "RISE"})
        assert "already has a button" in taken.json()["problem"]

        me.click("Translate", "French")
        me.fill("Lift: Other words for its buttons, parts and values", "Plus haut")
        assert "Rise: Plus haut" in (tmp_path / "deck.fr.yaml").read_text("utf-8")


def test_a_code_that_cannot_be_paid_for_is_not_kept_on_the_keypad(device, tmp_path):
    gate = {"type": "code", "hints": "Pay.", "solutions": {"answer": 2489, "costs": {"coins": 1}, "wins": True}}
    well = {"type": "code", "hints": "Look.", "solutions": {"answer": 3108, "earns": {"coins": 1}}}
    cards = {"hall": {"shows": ["gate", "well"]}, "gate": gate, "well": well}
    phone = Phone(device(), write(tmp_path, {"title": "T", "start": "hall", "counters": {"coins": 0}, "cards": cards}))
    phone.tap("Play on screen", "Start")
    phone.press(phone.page.locator('[data-focus="card gate"]'))
    phone.tap("Code", *"2489", "OK")
    phone.sees("cannot pay")
    while phone.page.locator("dialog[open]").count():
        phone.tap("Close")
    phone.press(phone.page.locator('[data-focus="card well"]'))
    phone.tap("Code", *"3108", "OK")
    phone.sees("coins: you get 1")
