"""A lesson through `host`, with browsers as teams and as the teacher."""

import csv
import io

import pytest
import zxingcpp
from playwright.sync_api import expect

import lockwright
from tests.browser.phone import Phone, card, chip, inspect
from tests.hosting.classroom import Hosted
from tests.printing.readback import picture_of
from tests.support import FIRST_STEPS, ROOT, own_copy, run, write

EVIL = "=<img src=x>"


@pytest.fixture
def host():
    with Hosted(FIRST_STEPS) as hosted:
        yield hosted


def join(device, host, name, mode):
    phone = Phone(device(), address=host.address)
    phone.top.get_by_role("textbox").fill(name)
    phone.tap("Join", mode)
    phone.sees("Wait for your teacher")
    return phone


def test_a_lesson(device, host):
    teacher = Phone(device(1366, 768), address=host.board)
    with teacher.page.expect_popup() as projector:
        teacher.press(teacher.top.get_by_role("link", name="QR code"))
    assert zxingcpp.read_barcode(picture_of(projector.value.screenshot())).text == host.address
    owls, foxes = join(device, host, EVIL, "Play with printed cards"), join(device, host, "Foxes", "Play on screen")
    teacher.tap("Start everyone")
    owls.tap("Penalty", "OK")
    for liberty in ("Pause", "Undo", "Give up"):
        expect(owls.button(liberty)).to_have_count(0)
    owls.tap("Code")
    owls.type("1111")
    owls.tap("OK")
    foxes.tap(chip("11"), chip("35"), "OK")
    row = teacher.page.get_by_role("row", name=EVIL)
    expect(row).to_contain_text("1 (1111)")
    expect(teacher.page.get_by_role("row", name="Foxes")).to_contain_text("46 The lid")
    inspect(teacher.page, "board")
    teacher.press(row.get_by_role("button"))
    hint = teacher.top.locator(".hint").first
    text = hint.text_content()
    teacher.press(hint)
    owls.told(text)

    host.kill()
    owls.tap("Machine")
    owls.type("69")
    owls.tap("5", "2", "OK")
    owls.told("red modifier +9")
    owls.tap("Code")
    owls.type("0247")
    owls.tap("OK")
    expect(owls.page.locator("#offline")).to_contain_text("Play on")
    host.start()
    expect(row).to_contain_text("Won")
    teacher.tap("Pause everyone")
    foxes.sees("Wait for your teacher")
    table = list(csv.DictReader(io.StringIO(run("logs", "logs", "--format", "csv").stdout_bytes.decode("utf-8-sig"))))
    assert [(row["team"], row["result"][:3], row["told by the teacher"]) for row in table] == [
        (f"'{EVIL}", "won", text),
        ("Foxes", "unf", ""),
    ]
    teacher.page.goto(host.board + "logs.html")
    expect(teacher.page.get_by_role("row", name=EVIL)).to_contain_text("1111")
    inspect(teacher.page, "logs")


def test_three_teams_play_the_night_lab(device):
    def answer(phone, machine, text, told):
        phone.tap(card(str(numbers[machine])), "Machine")
        phone.top.get_by_role("textbox").fill(text)
        phone.tap("OK")
        phone.told(told)

    lesson = own_copy(ROOT / "packs/night-lab")
    numbers = lockwright.load(lesson).numbers
    with Hosted(lesson) as host:
        teacher = Phone(device(1366, 768), address=host.board)
        slow, middle, quick = (join(device, host, name, "Play on screen") for name in ("Slow", "Middle", "Quick"))
        teacher.tap("Start everyone")
        answer(slow, "cupboard", "0.9", "That would float!")
        for team in (middle, quick):
            answer(team, "cupboard", "2,7", "each cubic centimetre")
        answer(quick, "drawer", "Aluminium", "aircraft")
        for pair in ("magnet dirty-sand", "filter muddy-water", "small-key side-door"):
            quick.tap(*(chip(str(numbers[name])) for name in pair.split()), "OK")
        answer(quick, "fuse-box", "12", "The lights come on.")
        quick.tap(chip(str(numbers["gas-maker"])), chip(str(numbers["clear-water"])), "OK")
        answer(quick, "rocket-fuel", "30", "Two parts")
        answer(quick, "launch-desk", "7.5", "Three, two, one")
        for name, shown in (("Quick", "Won ★★★★★"), ("Middle", "A drawer"), ("Slow", "The cupboard")):
            expect(teacher.page.get_by_role("row", name=name)).to_contain_text(shown)
        expect(teacher.page.locator(".longest").first).to_contain_text("Slow")
        inspect(teacher.page, "board-lesson")


@pytest.mark.parametrize("mode", ["Play with printed cards", "Play on screen"])
def test_an_overheard_code_opens_nothing_before_its_clues(device, tmp_path, mode):
    cards = {
        "hall": {"shows": ["box", "door"]},
        "box": {"type": "code", "hints": "Look.", "solutions": {"answer": 1111, "reveals": "note"}},
        "note": {"text": "Two, four times."},
        "door": {"type": "code", "hints": "Read.", "solutions": {"answer": 2222, "needs": "note", "wins": True}},
    }
    with Hosted(write(tmp_path, {"title": "T", "start": "hall", "cards": cards}, "g/scenario.yaml").parent) as host:
        phone = join(device, host, "Owls", mode)
        host.order(running=True)
        for code, said in (("2222", "It is too early"), ("1111", "That works"), ("2222", "That works")):
            phone.tap("Code")
            phone.type(code)
            phone.told(said)
