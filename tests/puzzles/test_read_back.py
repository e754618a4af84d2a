"""Every kind of puzzle is read back from its printed cards, and solved. It must give its lock's answer."""

from pathlib import Path

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.puzzles.wording import puzzle_words
from lockwright.source.model.puzzle import ALPHABETS, DEALT_KINDS
from tests.puzzles.making import KNOWN, crowded, one_puzzle
from tests.puzzles.player import Player
from tests.support import FAULTS, own_copy, run, write

HEBREW_WORDS = {"שמש": "מאירה ביום", "לימון": "פרי צהוב", "מים": "שותים אותם", "סוס": "דוהר בשדה"}
IN_HEBREW = {
    "look": "הביטו {cards}.",
    "part": "חלק {position} מתוך {of}.",
    "logic_rule": "בכל בית יש אחד מכל קבוצה.",
    "logic_rule_more": "עובדות על הבתים.",
    "logic_same": "{first} באותו בית עם {second}.",
    "logic_differ": "{first} אינו עם {second}.",
    "logic_same_at": "{first} נמצא בבית {second}.",
    "logic_differ_at": "{first} אינו בבית {second}.",
    "logic_before": "{first} משמאל אל {second}.",
    "logic_beside": "{first} שכן של {second}.",
}


def read_back(source, *options, knows=KNOWN, words=None):
    """The answers that were proved, and for each puzzle on paper all that fit it."""
    result = run("print", source, "--layout", "single", "-o", "out.pdf", *options)
    assert result.exit_code == 0, result.output
    proved = sorted([placed.answer.upper()] for placed in check(source, Options(prove=False)).analysis.placed)
    return proved, sorted(Player(words or puzzle_words("en"), knows).answers(Path("out.pdf").read_bytes()))


def with_puzzle(kind, seed=1, answer=None, language="en", **keys):
    deck = one_puzzle(kind, seed) | {"language": language}
    [solution] = deck["cards"]["lock"]["solutions"]
    solution["puzzle"] |= keys
    if answer:
        deck["cards"]["lock"] |= {"type": "machine", "widget": "text"}
        solution["answer"] = answer
    return deck


@pytest.mark.parametrize("language", ["en", "he"])
@pytest.mark.parametrize("kind", DEALT_KINDS)
def test_each_kind(kind, language, tmp_path):
    proved, on_paper = read_back(write(tmp_path, with_puzzle(kind, 1 + (language == "he"), language=language)))
    assert on_paper == proved


@pytest.mark.parametrize("answer", [None, "harbour"])
@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_each_alphabet(alphabet, answer, tmp_path):
    proved, on_paper = read_back(write(tmp_path, with_puzzle("cipher", answer=answer, alphabet=alphabet)))
    assert on_paper == proved


@pytest.mark.usefixtures("world_fonts")
@pytest.mark.parametrize("kind", ["cipher", "overlay", "maze", "words"])
def test_a_word_that_runs_from_the_right(kind, tmp_path):
    more = {"words": HEBREW_WORDS, "level": 1} if kind == "words" else {}
    deck = with_puzzle(kind, answer="שלם" if kind == "words" else "שלום", language="he", **more)
    proved, on_paper = read_back(write(tmp_path, deck), knows={clue: word for word, clue in HEBREW_WORDS.items()})
    assert on_paper == proved


@pytest.mark.usefixtures("world_fonts")
@pytest.mark.parametrize("is_translated", [False, True])
def test_facts_about_names_that_run_from_the_right(is_translated, tmp_path):
    source = write(tmp_path, (FAULTS / "puzzles/right-to-left.yaml").read_text("utf-8"))
    english, words = puzzle_words("en"), IN_HEBREW if is_translated else {}
    texts = {f"lockwright.puzzle.{key}": {"from": english[key], "to": text} for key, text in words.items()}
    write(tmp_path, {"format": 1, "texts": texts}, "deck.he.yaml") if texts else None
    assert read_back(source, words=english | words) == ([["1234"]], [["1234"]])


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("letter-case", "5341"),
        ("list-is-the-solution", "4132"),
        ("maze-corners", "1234"),
        ("maze-in-two-storeys", "1234"),
        ("sharp-s", "BEV"),
    ],
)
def test_what_was_misread(name, answer):
    words = puzzle_words("de" if name == "sharp-s" else "en")
    knows = {"Spiel": "Fußball", "Autos": "Straße", "Vater": "Großvater"}
    assert read_back(own_copy(FAULTS / f"puzzles/{name}.yaml"), knows=knows, words=words) == ([[answer]], [[answer]])


MAZES = {
    "no outer wall": [{"rows": [">.1.#9.", "###.#..", ".8#2.3#", "..###4<"]}],
    "corners on a seam": [
        {"rows": ["#####", ">.9..", "#.###", "#1##.", "#..2.", "#####"], "left": 1},
        {"rows": ["######", "#8...<", "..##.#", "###4.#", ".3..##", "######"], "left": 6},
    ],
    "four parts, out of order": [
        {"rows": [".4.<", "####"], "top": 4, "left": 5},
        {"rows": ["####", ">1..", "#.##"], "top": 1, "left": 1},
        {"rows": ["#9#8", "####"], "top": 4, "left": 1},
        {"rows": ["####", "2..#", "##3#"], "top": 1, "left": 5},
    ],
}


@pytest.mark.parametrize("name", MAZES)
def test_mazes_of_other_shapes(name, tmp_path):
    pieces = {f"piece{n}": data for n, data in enumerate(MAZES[name])}
    deck = {"title": "T", "start": "pad", "cards": {card: {"allow": "needless-piece"} for card in pieces}}
    solution = {"wins": True, "puzzle": {"kind": "maze", "given": pieces}}
    deck["cards"]["pad"] = {"type": "machine", "shows": list(pieces), "solutions": solution}
    proved, on_paper = read_back(write(tmp_path, deck))
    assert on_paper == proved


@pytest.mark.parametrize("name", ["two-keys-on-one-card", "two-overlays-on-the-table"])
def test_two_puzzles_on_one_table(name):
    proved, on_paper = read_back(own_copy(FAULTS / f"puzzles/{name}.yaml"))
    assert (len(proved), on_paper) == (2, proved)


@pytest.mark.parametrize("seed", range(2 * len(DEALT_KINDS), 3 * len(DEALT_KINDS)))
def test_a_crowded_table(seed, tmp_path):
    """The benchmark `read-back` does this for 500 games."""
    proved, on_paper = read_back(write(tmp_path, crowded(seed)), "--card", "tarot")
    assert on_paper == proved
