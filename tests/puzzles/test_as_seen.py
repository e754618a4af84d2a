"""A puzzle is proved by how its things look, and together with the rest of the table."""

import ast
import json
from pathlib import Path

import pytest
import yaml
from PIL import Image, ImageDraw

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.printing.layout.contract import Box
from lockwright.printing.layout.puzzles import drawing_of
from lockwright.puzzles import search
from lockwright.puzzles.canvas import Palette
from lockwright.puzzles.wording import puzzle_words
from tests.support import FAULTS, checked, only, rules_of, run, write

PUZZLES = FAULTS / "puzzles"


def deck_of(name):
    return yaml.safe_load((PUZZLES / f"{name}.yaml").read_text("utf-8"))


def puzzle_of(deck, lock="lock"):
    return deck["cards"][lock]["solutions"]["puzzle"]


def pieces_of(result):
    return {card.name: card.pieces for card in result.pack.editions[0].cards}


def draw(file, corners, size=200):
    picture = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(picture).regular_polygon((100, 100, 80), corners, fill="navy")
    picture.resize((size, size)).save(file)


def test_one_label_for_two_things():
    assert (
        "both called “coin”" in only(check(PUZZLES / "one-label-for-two.yaml", Options()), "ambiguous-puzzle").message
    )


def test_one_label_for_two_things_in_a_translation(tmp_path):
    deck = deck_of("one-label-for-two")
    puzzle_of(deck)["labels"] = {"p": "coin", "q": "room", "r": "key", "s": "map"}
    source = write(tmp_path, deck)
    run("translate", source, "--language", "fr")
    french = yaml.safe_load(Path("deck.fr.yaml").read_text("utf-8"))
    for entry in french["texts"].values():
        entry["to"] = json.loads(json.dumps(entry["from"]).replace("coin", "pièce").replace("room", "Pièce"))
    write(tmp_path, french, "deck.fr.yaml")
    result = check(source, Options())
    assert (result.errors, only(result, "ambiguous-puzzle").language) == ([], "fr")


@pytest.mark.parametrize(
    ("name", "corners", "size", "rules"),
    [("q.png", 3, 200, ["ambiguous-puzzle"]), ("q.jpg", 3, 400, ["ambiguous-puzzle"]), ("q.png", 8, 200, [])],
)
def test_one_picture_in_two_files(name, corners, size, rules, tmp_path):
    for file, sides in (("p.png", 3), ("r.png", 4), ("s.png", 5)):
        draw(file, sides)
    draw(name, corners, size)
    deck = deck_of("one-label-for-two")
    del puzzle_of(deck)["labels"]
    puzzle_of(deck)["pictures"] = {"p": "p.png", "q": name, "r": "r.png", "s": "s.png"}
    assert rules_of(checked(tmp_path, deck), "error") == rules


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
def test_no_two_stock_things_have_one_name(language):
    names = [word.casefold() for key, word in puzzle_words(language).items() if key.startswith(("thing_", "sign_"))]
    assert len(set(names)) == len(names) > 40


def test_asking_for_a_thing_that_is_on_no_card(tmp_path):
    deck = deck_of("misspelt-thing")
    assert "`key` is asked for, and is on no card" in checked(tmp_path, deck).errors[0].message
    puzzle_of(deck)["given"]["a"]["things"]["key"] = 0
    assert checked(tmp_path, deck).analysis.placed[0].answer == "0241"


def test_stock_pictures_are_not_mixed_into_a_designers_own(tmp_path):
    pictures = {f"shape{sides}": f"{sides}.png" for sides in range(3, 7)}
    for sides in range(3, 7):
        draw(f"{sides}.png", sides)
    deck = deck_of("one-label-for-two")
    deck["cards"]["lock"]["solutions"]["puzzle"] = {"kind": "count", "pieces": ["a", "b"], "pictures": pictures}
    [placed] = checked(tmp_path, deck).analysis.placed
    assert {thing for piece in placed.report["pieces"].values() for thing in piece["things"]} == set(pictures)


@pytest.mark.parametrize("seed", range(20))
def test_two_dealt_keys_never_give_one_sign_two_meanings(seed, tmp_path):
    result = checked(tmp_path, deck_of("two-keys-on-one-card") | {"title": f"Game {seed}"})
    keys = [piece.get("key", {}) for placed in result.analysis.placed for piece in placed.report["pieces"].values()]
    meanings = {(sign, str(digit)) for key in keys for sign, digit in key.items()}
    assert (result.ok, len(meanings)) == (True, len(dict(meanings)))


def test_two_given_keys_that_clash_only_if_they_meet(tmp_path):
    deck = deck_of("two-keys-on-one-card")
    for lock, card, key in (("one", "a", {"eye": 1, "drop": 2}), ("two", "b", {"Eye": 3, "knot": 4})):
        deck["cards"][lock]["solutions"]["puzzle"] = {
            "kind": "cipher",
            "given": {card: {"message": [*key] * 2, "key": key}},
        }
    assert rules_of(checked(tmp_path, deck), "error") == ["mixed-puzzles"]
    deck["cards"]["room"]["shows"] = ["a", "c", "one"]
    deck["cards"]["one"]["solutions"]["discards"] = ["a"]
    deck["cards"]["coin"]["shows"] = ["b", "two"]
    assert rules_of(checked(tmp_path, deck), "error") == []


def test_pieces_that_belong_together_have_one_mark(tmp_path):
    deck = deck_of("two-overlays-on-the-table")
    a, b, c, d = (pieces_of(checked(tmp_path, deck))[card][0].marks for card in "abcd")
    assert [] != a == b != c == d != []
    deck["cards"]["room"]["shows"] = ["a", "b", "one"]
    deck["cards"]["one"]["solutions"]["discards"] = ["a", "b"]
    deck["cards"]["coin"]["shows"] = ["c", "d", "two"]
    assert [pieces_of(checked(tmp_path, deck))[card][0].marks for card in "abcd"] == [[]] * 4


def test_a_recorded_deal_stays_when_another_puzzle_joins_it(tmp_path):
    deck = deck_of("two-keys-on-one-card")
    later = deck["cards"]["one"]["solutions"].pop("puzzle")
    deck["cards"]["one"]["solutions"]["answer"] = "1234"
    run("number", write(tmp_path, deck))
    [printed] = checked(tmp_path, deck).analysis.placed
    deck["cards"]["one"]["solutions"]["puzzle"] = later
    result = checked(tmp_path, deck)
    assert (result.ok, result.analysis.placed[1].report) == (True, printed.report)


@pytest.mark.parametrize(("kind", "is_sound"), [("overlay", False), ("maze", False), ("cipher", True)])
def test_pieces_that_must_touch_wait_for_the_teams_to_meet(kind, is_sound, tmp_path):
    deck = deck_of("mask-with-the-other-team")
    puzzle_of(deck)["kind"] = kind
    assert checked(tmp_path, deck).ok == is_sound


def test_the_search_knows_nothing_of_the_dealers():
    imports = [
        node for node in ast.walk(ast.parse(Path(search.__file__).read_text())) if isinstance(node, ast.ImportFrom)
    ]
    assert {node.module for node in imports if node.module.startswith("lockwright")} <= {"lockwright.deadline"}


def test_things_that_cannot_be_seen_for_what_they_are(tmp_path):
    deck = deck_of("one-label-for-two")
    puzzle_of(deck)["labels"]["q"] = "7"
    assert "would be read as part of the sum" in only(checked(tmp_path, deck), "ambiguous-puzzle").message
    Image.new("RGBA", (99, 99)).save("q.png")
    puzzle_of(deck)["pictures"] = {"q": "q.png"}
    assert "shows nothing" in only(checked(tmp_path, deck), "ambiguous-puzzle").message


def test_a_designers_own_things_are_not_tilted(tmp_path):
    draw("key.png", 3)
    deck = deck_of("letter-case")
    puzzle_of(deck)["pictures"] = {"key": "key.png"}
    [piece] = pieces_of(checked(tmp_path, deck))["a"]
    drawing = drawing_of(piece, Box(0, 0, 55, 80), Palette(*["#888888"] * len(Palette._fields)), ("", ""), (3, 3))
    assert {picture["angle"] for picture in drawing["pictures"]} == {0}


def test_a_cipher_spells_the_words_on_dials(tmp_path):
    deck = deck_of("one-label-for-two")
    deck["cards"]["lock"] |= {"type": "machine", "widget": {"kind": "dials", "dials": [["red", "blue"]] * 2}}
    deck["cards"]["lock"]["solutions"] |= {"answer": "blue red", "puzzle": {"kind": "cipher", "pieces": ["a", "b"]}}
    result = checked(tmp_path, deck)
    assert (rules_of(result), result.pack.editions[0].steps[0].answers) == ([], ["2 1"])
