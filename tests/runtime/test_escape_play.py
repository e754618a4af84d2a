import json

import pytest

from lockwright.runtime.words import LANGUAGES, phrasebook
from tests.support import DECKS, FIRST_STEPS, run, write

WORKSHOP = DECKS / "workshop.yaml"


def play(script, *options, source=WORKSHOP):
    return run("play", source, "--script", "-", *options, stdin=script.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("machine 301 7; machine k 007; 10+3; expect table spark", "red modifier +3"),
        ("machine K 007; machine K 7", "You lose 1:00"),
        ("machine 2 4, 1", "You gain 2:00"),
        ("machine 4 1 very high 1", "Rung."),
        ("machine 5 s 2; expect table gem", "Open."),
        ("machine 5", "[2 moon]"),
        ("take 31; clock +6:00; undo; expect table tide", "taken back"),
        ("machine 5", "like this: machine 5 1 1"),
        ("button", "> button\n•  Radio  button radio"),
        ("machine 6 CREME-brulee!", "Squawk."),
        ("machine 6 cracker", "You lose 0:30"),
        ("machine 6 boom; expect lost; expect stars 0", "You have lost."),
        ("code 4321; code 1111; code 1234; expect won; expect stars 5", "2:00 (1)"),
        ("button radio 99; expect won", "Help is coming."),
        ("10+11; expect discarded ouch", "You lose 6:00"),
        ("take 30; expect discarded sphinx", "Discard 8."),
        ("search start; take 31; expect table coin", "you find 31"),
        ("hidden; hidden; log", "hides 31"),
        ("hint 301; hint K; hint K; expect stars 4; log", "• Hint 2 of 2 for K: Seven twice."),
        ("clock +4:59; expect deck tide; clock +0:01; expect table tide", "A gull cries."),
        ("pause; clock +9:00; expect deck tide; pause; penalty; penalty; expect table tide", "The water rises."),
        ("combine hook rope; expect deck tide; wait flood; wait gull", "A gull cries."),
        (
            "clock +19:00; expect stars 5; clock +0:01; expect stars 4; clock +10:00; expect stars 2; expect playing",
            "Time is up",
        ),
        ("take 31; undo; expect deck coin  # a comment; quit; nonsense", "taken back"),
    ],
)
def test_scripts(script, said):
    result = play(script)
    assert result.exit_code == 0, result.output
    assert said in result.stdout


@pytest.mark.parametrize(
    "line",
    ["take 32", "10+10", "10+99", "code 12", "machine 2 9", "machine 10 1", "look 32", "wait gull", "solve door 1",
     "find nobody", "expect won", "expect table gem", "undo", "clock soon", "tabel", "button none 1"],
)  # fmt: skip
def test_the_first_refusal_ends_a_script(line):
    result = play(f"table; {line}; code 1234")
    assert (result.exit_code, "standard input:2:" in result.stderr, "You have won" in result.stdout) == (1, True, False)


def test_save_and_resume(tmp_path):
    play("take 31; hint 2; hint 4; clock +6:00; save game.save")
    assert (
        play(
            "expect table coin; expect table tide; expect stars 4; undo; expect stars 5", "--resume", "game.save"
        ).exit_code
        == 0
    )
    assert "another game" in play("", "--resume", "game.save", source=FIRST_STEPS).stderr
    saved = json.loads((tmp_path / "game.save").read_text())
    write(tmp_path, saved | {"format": 2}, "game.save")
    assert "Upgrade" in play("", "--resume", "game.save").stderr


def test_saving_never_replaces_another_file(tmp_path):
    notes = write(tmp_path, "my notes", "notes.txt")
    assert (play("save notes.txt").exit_code, notes.read_text()) == (1, "my notes")


def test_a_person_is_not_thrown_out_for_a_slip():
    result = run("play", WORKSHOP, stdin="tabel\nfind coin\nhelp\ncode 1234\n")
    assert result.exit_code == 0
    assert all(
        text in result.stdout for text in ("Did you mean table", "no command “find”", "add a red and a blue", "★★★★★")
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_phrase(language):
    def slots(book):
        return {
            key: ({part.partition("}")[0] for part in text.split("{")[1:]}, text.count("\n"))
            for key, text in book.items()
        }

    assert slots(phrasebook(language)) == slots(phrasebook("en"))
    assert phrasebook(language)["you_won"] in play("code 1234", "--language", language).stdout
