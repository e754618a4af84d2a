"""A lesson through `host`, with browsers as teams and as the teacher."""

import csv
import io

import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.browser.phone import Phone, chip, inspect
from tests.hosting.classroom import Hosted
from tests.printing.readback import picture_of
from tests.support import FIRST_STEPS, run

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
