import json
import shutil
from pathlib import Path

import pdfplumber
import pytest

from lockwright.runtime.adventure import Widget
from lockwright.runtime.answers import canonical
from lockwright.runtime.spelling import letters_and_signs
from tests.support import FAULTS, ROOT, run, spawn, write

SAME = [
    ("Crème brûlée!", "creme-brulee"), ("l’été", "L'ete", "lʼete", "l´ete", "l`ete"),
    ("-5", "−5", "– 5", "－５", "-٥"),
    ("3/4", "¾", "3 ÷ 4", "３／４"),
    ("3.14", "3,14", "٣٫١٤", "3.14."),
    ("1000", "1,000", "1 000"), ("0.5", ".5", "0,5"),
    ("Na+", "Na⁺", "na ＋"), ("H2O", "H₂O"),
    ("x^2", "x²"), ("10^2", "10²"), ("2*3", "2×3"), ("1, 2, 3", "123", "1,2,3"),
    ("R2-D2", "r2-d2"), ("COVID-19", "covid 19"), ("5", "+5"), ("یک", "يك"), ("1 1/2", "1½"), ("ＫＥＹ", "key"),
]  # fmt: skip
DIFFERENT = [
    ("-5", "5"), ("3/4", "34"), ("Na+", "Na-", "Na"), ("3.14", "314", "31.4"), (".5", "5"), ("10²", "102"), ("5%", "5"),
    ("$5", "€5", "5"), ("x>3", "x<3", "x=3", "x≠3"), ("1:2", "12", "1-2"), ("C#", "C", "C++"), ("m/s", "ms"),
    ("2(3+4)", "23+4"), ("1½", "11/2"), ("... ---", "--- ..."), ("10⁻³", "10³"), ("a+b-c", "a+bc"), ("↑↓", "↓↑"),
]  # fmt: skip


@pytest.mark.parametrize("spellings", SAME)
def test_one_answer(spellings):
    assert len(set(map(letters_and_signs, spellings))) == 1


@pytest.mark.parametrize("answers", DIFFERENT)
def test_signs_that_carry_meaning(answers):
    assert len(set(map(letters_and_signs, answers))) == len(answers)


def test_other_keyboards_on_every_widget():
    assert canonical(Widget(), "۴２") == "42"
    assert canonical(Widget(kind="sequence", columns=2, labels=["l’eau", "Air"]), "L'eau ａｉｒ ١") == "1 2 1"


@pytest.mark.parametrize("deck", ["answer-minus", "other-digits"])
def test_the_scripts(deck):
    assert run("play", FAULTS / "answers" / deck, "--script", FAULTS / "answers" / deck / "play.txt").exit_code == 0


def lock(tmp_path, answer, **keys):
    solutions = {"answer": answer, "wins": True} | keys
    card = {"number": 20, "type": "machine", "widget": "text", "hints": "x", "solutions": solutions}
    cards = {"room": {"shows": ["lock", "note"]}, "lock": card, "note": {"number": 30}}
    return write(tmp_path, {"title": "T", "start": "room", "cards": cards})


def play(source, script, *options):
    return run("play", source, "--script", "-", *options, stdin=script)


def test_the_booklet_gives_the_answer_as_written(tmp_path):
    run("print", lock(tmp_path, "-a*b*c Été"), "--part", "solution", "-o", "out.pdf")
    with pdfplumber.open("out.pdf") as pdf:
        assert "enter -a*b*c Été" in pdf.pages[1].extract_text()


@pytest.mark.parametrize("change", [{"answer": "sun"}, {"answer": "moon", "needs": "note"}])
def test_a_save_is_refused_after_a_change_of_answer_or_condition(change, tmp_path):
    play(lock(tmp_path, "moon"), "machine 20 sun\nsave game.save")
    assert play(lock(tmp_path, "moon", says="New words."), "expect playing", "--resume", "game.save").exit_code == 0
    assert "another version" in play(lock(tmp_path, **change), "", "--resume", "game.save").stderr


def test_a_released_save_means_what_it_meant(tmp_path):
    source = write(tmp_path, (ROOT / "tests/stored/shed.yaml").read_text().replace("8620", "1111"), "shed.yaml")
    shutil.copy(ROOT / "tests/stored/shed.lock", tmp_path)
    assert play(source, "expect playing", "--resume", ROOT / "tests/stored/shed.save").exit_code == 0

    play(lock(tmp_path, "-3.5"), "machine 20 -3.5\nsave game.save")
    save = json.loads(Path("game.save").read_text())
    del save["rules"], save["moves"][0]["match"]
    save["moves"][0]["answer"] = "35"
    Path("game.save").write_text(json.dumps(save))
    assert play("deck.yaml", "expect won", "--resume", "game.save").exit_code == 0


def test_a_released_pack_holds_its_answers_without_signs():
    assert canonical(Widget(kind="text"), "-3.5") == "35"


def test_scripts_take_names_for_numbers(first_steps):
    script = "look key\nhint key\nkey + chest\nsearch open-chest\ntake wire\nmachine panel 2 5\nwire+spark\n"
    script += "clock +5\nexpect table power"
    assert play(first_steps, script).exit_code == 0
    assert "no card “pannel”" in play(first_steps, "machine pannel 2 5").stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_zipapp_reads_scripts_on_a_bare_python(encoding, tmp_path):
    run("bundle", lock(tmp_path, "été"), "-o", "play.pyz")
    Path("win.txt").write_bytes("machine 20 été\nexpect won".encode(encoding))
    assert spawn("--script", "win.txt", program=["-S", "play.pyz"]).returncode == 0
