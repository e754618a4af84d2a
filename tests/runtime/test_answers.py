import json
import shutil
from itertools import combinations
from pathlib import Path

import pdfplumber
import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.answers import quantities
from lockwright.runtime.answers.quantities import quantity, thousands_in
from lockwright.runtime.answers.spelling import is_respelling, letters_and_signs
from lockwright.runtime.escape.session import Session
from lockwright.runtime.record import Move, Refusal
from lockwright.runtime.stored.pack import unpack
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.widget import Widget
from tests.support import FAULTS, ROOT, checked, only, pack_bytes, run, spawn, write

# Language, the source's answer, what wins and what does not. The app is given the same table.
TABLE = json.loads((ROOT / "tests/answers.json").read_bytes())

SAME = [
    ("Crème brûlée!", "creme-brulee"), ("l’été", "L'ete", "lʼete", "l´ete", "l`ete"),
    ("-5", "−5", "– 5", "－５", "-٥"),
    ("3/4", "¾", "3 ÷ 4", "３／４"),
    ("3.14", "3,14", "٣٫١٤", "3.14."),
    ("1000", "1,000", "1 000"), ("0.5", ".5", "0,5"),
    ("Na+", "Na⁺", "na ＋"), ("H2O", "H₂O"),
    ("x^2", "x²"), ("10^2", "10²"), ("2*3", "2×3"), ("1, 2, 3", "1,2,3"),
    ("R2-D2", "r2-d2"), ("COVID-19", "covid 19"), ("5", "+5"), ("یک", "يك"), ("1 1/2", "1½"), ("ＫＥＹ", "key"),
]  # fmt: skip
DIFFERENT = [
    ("-5", "5"), ("3/4", "34"), ("Na+", "Na-", "Na"), ("3.14", "314", "31.4"), (".5", "5"), ("10²", "102"), ("5%", "5"),
    ("$5", "€5", "5"), ("x>3", "x<3", "x=3", "x≠3"), ("1:2", "12", "1-2"), ("C#", "C", "C++"), ("m/s", "ms"),
    ("2(3+4)", "23+4"), ("1½", "11/2"), ("... ---", "--- ..."), ("10⁻³", "10³"), ("a+b-c", "a+bc"), ("↑↓", "↓↑"),
]  # fmt: skip


@pytest.mark.parametrize("spellings", SAME)
def test_one_answer(spellings):
    assert len({letters_and_signs(spelling, ",") for spelling in spellings}) == 1


@pytest.mark.parametrize("answers", DIFFERENT)
def test_signs_that_carry_meaning(answers):
    spelt = [letters_and_signs(answer, ",") for answer in answers]
    assert not any(is_respelling(first, second) for first, second in combinations(spelt, 2))


def machine(kind, language, answer, folder):
    widget = {"kind": kind} | ({"unit": "kg"} if kind == "number" else {})
    card = {"type": "machine", "hints": "x", "widget": widget, "solutions": {"answer": answer, "wins": True}}
    return checked(folder, {"title": "T", "language": language, "start": "lock", "cards": {"lock": card}}, prove=False)


@pytest.mark.parametrize("kind", ["number", "text"])
def test_the_table_of_answers(kind, tmp_path):
    for language, answer, right, wrong in TABLE[kind]:
        result = machine(kind, language, answer, tmp_path)
        assert result.findings == [], answer
        game = unpack(pack_bytes(result.pack), "").editions[0]
        for typed in (answer, *right, *wrong):
            try:
                outcome = Session(game).play(Move("machine", "lock", typed)).result
            except Refusal:
                outcome = "no answer"
            assert (outcome == "right") == (typed not in wrong), (language, answer, typed)


def test_what_is_no_number():
    assert [text for text in TABLE["no number"] if quantity(text, ",") is not None] == []


def test_thousands_are_marked_as_unicode_says():
    from babel import Locale, localedata, numbers

    ours = [code for code in quantities._THOUSANDS if localedata.exists(code.replace("-", "_"))]
    for code in [*ours, "fr", "fr-CA", "pl", "sv", "ru", "cs", "fi", "hu", "nb", "uk", "pt-BR", "en-GB", "de-DE"]:
        mark = numbers.get_group_symbol(Locale.parse(code, sep="-"))
        assert thousands_in(code) == (mark if mark in ",." else " ") or code == "en-za", code


@pytest.mark.parametrize(
    ("language", "answer", "taken", "other"),
    [("fr", "1.500", "1.5", "1500"), ("de", "3.142", "3142", "3.142"), ("fr", "10.000", "10000", "10")],
)
def test_a_number_that_can_be_read_two_ways(language, answer, taken, other, tmp_path):
    finding = only(machine("number", language, answer, tmp_path), "ambiguous-number")
    assert finding.message.endswith(f"taken as {taken}, and not as {other}")


def test_an_answer_keeps_the_language_that_it_was_written_in(tmp_path):
    machine("number", "en", "2,500", tmp_path)
    write(tmp_path, {"texts": {}}, "deck.fr.yaml")
    texts = {"cards.lock.solutions.1.answer": {"from": "2,500", "to": "2.500"}}
    write(tmp_path, {"texts": texts}, "deck.de.yaml")
    editions = check(tmp_path / "deck.yaml", Options(prove=False)).pack.editions
    assert [(game.language, game.steps[0].answers) for game in editions] == [(c, ["2500"]) for c in ("en", "de", "fr")]


def test_an_answer_spelt_just_so_comes_before_a_respelling(tmp_path):
    source = lock(tmp_path, "10:30")
    source.write_text(source.read_text().replace('"hints"', '"replies": {"answer": "1030", "says": "No."}, "hints"'))
    assert play(source, "machine 20 1030\nexpect playing\nmachine 20 10.30\nexpect won").exit_code == 0


def test_other_keyboards_on_every_widget():
    assert controls_of(Widget()).canonical("۴２") == "42"
    assert (
        controls_of(Widget(kind="sequence", columns=2, labels=["l’eau", "Air"])).canonical("L'eau ａｉｒ ١") == "1 2 1"
    )


@pytest.mark.parametrize("deck", sorted(folder.name for folder in (FAULTS / "answers").iterdir()))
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
    assert controls_of(Widget(kind="text")).canonical("-3.5") == "35"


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
