import io
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from tests.changes.making import (
    SOURCE,
    deal_again,
    edit,
    facts,
    set_key,
    start_game,
)
from tests.support import run


def printing(*options, source=SOURCE):
    return run("print", source, "-o", "out.pdf", *options).output


@pytest.fixture(autouse=True)
def game():
    start_game(["attic"])


def test_fronts_and_then_their_backs():
    printing()
    set_key("attic-found", text="More.")
    assert "1 card (attic-found)" in printing("--changed", "--layout", "fronts")
    for _ in range(2):  # the paper may jam
        assert "1 card (attic-found)" in printing("--changed", "--layout", "backs")
    with pdfplumber.open("out.pdf") as pdf:
        assert str(facts()["attic-found"]) in pdf.pages[0].extract_text()
    assert "No card differs" in printing("--changed")
    set_key("attic-a", title="Torn")
    assert "1 card (attic-a)" in printing("--changed", "--layout", "backs")
    assert "1 card (attic-a)" in printing("--changed", "--layout", "fronts")
    set_key("attic-a", number=97)
    assert "these backs would not fit" in printing("--changed", "--layout", "backs")


def test_a_card_stays_on_the_list_until_it_has_its_back():
    printing()
    set_key("attic-found", text="More.")
    printing("--changed", "--layout", "fronts")
    set_key("attic-a", title="Torn")
    output = printing("--changed", "--cards", "attic-found")
    assert "Changed too, and not among the --cards: attic-a" in output and "Take out" not in output
    printing("--changed", "--layout", "fronts")
    set_key("attic-b", title="Burnt")
    for layout in ("fronts", "backs"):
        assert "2 cards (" in printing("--changed", "--layout", layout)
    assert "No card differs" in printing("--changed")


def test_a_deck_that_never_gets_backs():
    printing("--layout", "fronts")
    set_key("attic-found", text="More.")
    assert "1 card (attic-found)" in printing("--changed", "--layout", "fronts")
    assert "No card differs" in printing("--changed", "--layout", "fronts")


def test_each_deck_has_its_own_list_and_its_copies():
    printing("--copies", "3")
    set_key("attic-found", text="More.")
    printing("--large", "--card", "poker")
    run("export", SOURCE, "--to", "pdf", "-o", "shop.pdf")
    assert "no deck of this size has been printed" in printing("--changed", "--card", "tarot")
    output = printing("--changed", "--large", "--card", "poker")
    assert "No card differs" in output and "`--card unlock --copies 3`" in output
    assert "these cards stay on its list" in printing("--changed", "--copies", "1")
    assert "3 decks of 1 card (attic-found)" in printing("--changed")
    assert "No card differs" in printing("--changed")


def test_changed_rules_and_inserts_are_listed():
    edit(
        "scenario",
        lambda data: data.update(inserts=[{"title": "Map", "text": "North"}, {"title": "Letter", "text": "Hi"}]),
    )
    printing()
    edit("scenario", lambda data: data.update(minutes=20) or data["inserts"][1].update(text="Bye"))
    assert "too: the rules sheet (--part rules) and the insert “Letter” (--part inserts)." in printing("--changed")
    printing("--part", "rules")
    assert "too: the insert “Letter” (--part inserts)." in printing("--changed")
    printing("--part", "inserts")
    assert "too:" not in printing("--changed")
    printing("--part", "solution")
    set_key("attic-red", title="A ladder")
    edit("scenario", lambda data: data["inserts"].pop())
    output = printing("--changed")
    assert "the solution booklet" in output and "the insert “Letter”" in output.partition("Take out")[2]


@pytest.mark.parametrize("options", [["--changed", "--part", "box"], ["--against", "HEAD"], ["--last-build", "build"]])
def test_options_that_do_not_go_together(options):
    assert run("print", SOURCE, "-o", "out.pdf", *options).exit_code == 2


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_the_record_and_the_translations_survive_a_spreadsheet(form):
    camera = Image.Exif()
    camera[0x010F] = "A camera"
    Image.new("RGB", (900, 900), "teal").save(photo := io.BytesIO(), "JPEG", exif=camera)
    Path("game/photo.jpg").write_bytes(photo.getvalue())
    set_key("attic-red", art="photo.jpg", text="One line.\nAnother.\n", title=" Spaced ")
    set_key("attic-lock", hints=["Only one.\n"], replies={"answer": "1111", "says": "No.\n"})
    run("translate", SOURCE, "--language", "fr")
    edit("scenario.fr", lambda data: [entry.update(to=entry["from"]) for entry in data["texts"].values()])
    assert "translation" not in run("check", SOURCE).output
    printing()
    run("export", SOURCE, "--to", form, "-o", f"cards.{form}")
    assert run("import", f"cards.{form}", "-o", "back").exit_code == 0
    assert "translation" not in run("check", "back").output
    assert printing("--changed", source="back").startswith("No card differs")


def test_the_booklet_is_named_when_only_its_way_out_changes():
    printing()
    printing("--part", "solution")
    set_key("attic-found", discards=["attic-a"])
    assert "the solution booklet" in printing("--changed")


def test_a_typed_number_that_changes_is_named_with_all_its_cards():
    set_key("attic-red", number=11)
    set_key("attic-a", number=97)
    printing()
    set_key("attic-a", number=98)
    told = run("number", SOURCE).output
    assert "attic-a  98  (was 97)" in told and sorted(told.partition("again: ")[2].partition(".")[0].split(", ")) == [
        "attic",
        "attic-a",
    ]


def test_a_rename_tells_of_a_new_deal_that_it_records():
    printing()
    old = facts()["attic-lock.1"]
    deal_again("attic", "another")
    assert (
        f"its answer was {old}, and is now {facts()['attic-lock.1']}"
        in run("rename", SOURCE, "attic-red", "rose").output
    )


def test_a_renamed_card_that_is_printed_again_replaces_the_old_one():
    printing()
    run("rename", SOURCE, "attic-found", "attic-note")
    set_key("attic-note", text="More.")
    set_key("attic-red", title="A ladder")
    printing("--changed", "--cards", "attic-note")
    told = printing("--changed")
    assert "1 card (attic-red)" in told and str(facts()["attic-note"]) not in told.partition("Wrote")[0]
