import json
import random
import shutil
from pathlib import Path

import pdfplumber
import pytest

from lockwright.deadline import Deadline
from lockwright.deduction.simulation import simulate
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.views import graph_of
from lockwright.runtime.deduction.round import deal
from tests.support import ATTIC, attic_with_twins, checked, only, rules_of, run, write

THREE_LINES = "game: deduction\ntitle: Pictures\ngallery: art\n"


def gallery(tmp_path, count):
    (tmp_path / "art").mkdir(exist_ok=True)
    for file in sorted((ATTIC / "art").iterdir(), reverse=True)[:count]:
        shutil.copy(file, tmp_path / "art")
    return write(tmp_path, THREE_LINES)


def test_twenty_one_pictures_make_a_game(tmp_path):
    assert rules_of(check(gallery(tmp_path, 20), Options())) == ["deck-too-small"]
    result = run("build", gallery(tmp_path, 21))
    assert (result.exit_code, "simulation was not run" in result.output) == (0, True)


def test_a_new_picture_moves_no_number(tmp_path):
    source = gallery(tmp_path, 21)
    run("number", source)
    before = check(source, Options()).pack.numbers()
    assert before.items() < check(gallery(tmp_path, 22), Options()).pack.numbers().items()


def test_the_same_picture_twice(tmp_path):
    source = gallery(tmp_path, 21)
    assert checked(tmp_path, THREE_LINES + "cards: {yarn: {art: art/wool.svg}}").cards == 21
    shutil.copy(tmp_path / "art/wool.svg", tmp_path / "art/wool (copy).svg")
    assert set(only(check(write(tmp_path, THREE_LINES, source.name), Options()), "duplicate-art").names) == {
        "wool",
        "wool-copy",
    }


def test_the_simulation(tmp_path):
    attic = check(ATTIC / "scenario.yaml", Options())
    assert attic.simulation.interval[0] > 0.4
    assert "no proof" in attic.summary()
    chance = random.Random(5)
    blind = simulate(attic.pack.editions[0], Deadline(), 3000, 1, leader=lambda clue, key: chance.randrange(3))
    alike = checked(
        tmp_path, {"game": "deduction", "title": "T", "cards": {f"c{n}": {"tags": "a, b"} for n in range(30)}}
    )
    assert len(only(alike, "twin-cards").names) == 30
    assert [blind.win_rate, alike.simulation.win_rate] == pytest.approx([1 / 11] * 2, abs=0.02)


def play(script, *options):
    return run("play", ATTIC, "--script", "-", *options, stdin=script.replace("; ", "\n"))


def test_either_side_can_be_a_person_or_the_model():
    watched = [play("", "--travelers", "model", "--seed", seed).stdout for seed in (1, 1, 2)]
    assert watched[0] == watched[1] != watched[2]
    assert "The Key was" in watched[0]
    assert "The Key is" in play("rate g; expect clues 1", "--leader", "human", "--travelers", "model").stdout
    assert "The Key is" not in play("table; help").stdout
    assert play("peek").exit_code == 1


def test_a_whole_game_by_script_with_a_save():
    cards = check(ATTIC / "scenario.yaml", Options(prove=False)).pack.editions[0].cards
    key, *others = (cards[card].name for card in deal(84, 3)[:11])
    first = f"expect key {key}; sort {key} green; remove {others[0]}; clock +0:20; "
    first += "expect turn 2; pick 1 2; expect bonus 0; save game.save"
    assert play(first, "--seed", "3").exit_code == 0
    rest = "; next; pick 3; ".join(f"remove {' '.join(others[a:b])}" for a, b in ((1, 3), (3, 6), (6, 10)))
    assert play(f"{rest}; expect won", "--resume", "game.save").exit_code == 0
    assert "Time ran out" in play("clock +3:00; expect lost").stdout


@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts", "backs", "single"])
def test_every_component_is_printed(layout, tmp_path):
    assert run("print", gallery(tmp_path, 21), "-o", "out.pdf", "--layout", layout).exit_code == 0
    with pdfplumber.open("out.pdf") as pdf:
        text = "".join(c["text"] for page in pdf.pages for c in page.chars)
    wanted = ["Remove 4", "Stand the screen"] * (layout != "backs") + ["21/21", "They share"] * (layout != "fronts")
    assert all(part in text for part in ["Slight link", *wanted])


def test_exports_rules_and_graph(tmp_path):
    source = gallery(tmp_path, 21)
    run("export", source, "--to", "png", "-o", "png")
    backs = [path.read_bytes() for path in Path("png").glob("*-token-*-?-back.png")]
    assert (len(backs), len(set(backs)), len(list(Path("png").iterdir()))) == (9, 1, 2 * (21 + 3 + 9 + 2 + 3))
    run("export", source, "--to", "tts", "-o", "tts")
    assert [
        len(each.get("DeckIDs", [0])) for each in json.loads(Path("tts/deck.json").read_text())["ObjectStates"]
    ] == [21, 3, 9, 1, 1, 1, 1, 1]
    run("print", source, "-o", "rules.pdf", "--part", "rules")
    with pdfplumber.open("rules.pdf") as pdf:
        assert "Without the app" in pdf.pages[0].extract_text()
    assert graph_of(check(ATTIC / "scenario.yaml", Options(prove=False))).has_edge("guitar", "violin")


def test_a_misspelt_card_and_a_picture_named_like_a_number(tmp_path):
    source = gallery(tmp_path, 21)
    run("number", source)
    before = check(source, Options()).pack.numbers()
    shutil.copy(ATTIC / "art/bell.svg", tmp_path / "art/3.svg")
    result = checked(tmp_path, THREE_LINES + "cards: {woool: {}}")
    assert before.items() < result.pack.numbers().items()
    assert "`wool`" in only(result, "no-picture").hint


def test_only_keys_that_really_are_harder_are_named(tmp_path):
    assert len(check(ATTIC / "scenario.yaml", Options()).simulation.hardest_keys) <= 1
    hard = checked(tmp_path, attic_with_twins()).simulation.hardest_keys
    assert [key.name.startswith(("twin", "accordion")) for key in hard] == [True] * 5  # whose tags the twins have
    assert "its clues most often fit" in hard[0].why


def test_the_terminal_says_what_a_picture_shows(tmp_path):
    cards = {f"c{n}": {"tags": "a", "alt": f"Sketch {n}"} for n in range(21)}
    played = run(
        "play", write(tmp_path, {"game": "deduction", "title": "T", "cards": cards}), "--script", "-", stdin=""
    )
    assert played.stdout.count("(Sketch") >= 11
