"""A small game in a git repository, and the edits that its authors make."""

import json
import subprocess
from pathlib import Path

import yaml

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from tests.support import run

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}<circle cx="4" cy="4" r="3" fill="{}"/></svg>'
KINDS = ["count", "cipher", "tries"]
SOURCE = Path("game/scenario.yaml")
LOCK = Path("game/scenario.lock")


def git(*arguments, check=True):
    identity = ["-c", "user.name=Author", "-c", "user.email=author@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *identity, *arguments], capture_output=True, text=True, check=check)


def commit():
    git("add", "-A")
    git("commit", "-qm", "edit", "--allow-empty")


def room(name, kind):
    """A place with a lock, its two clues, and a sum."""
    a, b, lock, red, blue, found = (f"{name}-{part}" for part in ("a", "b", "lock", "red", "blue", "found"))
    return {
        name: {"type": "place", "title": name, "art": "art.svg", "shows": [a, b, lock, red, blue]},
        a: {"title": "A scrap"},
        b: {"title": "Another scrap"},
        lock: {
            "type": "code",
            "solutions": {"says": "Click.", "puzzle": {"kind": kind, "pieces": [a, b], "seed": name}},
        },
        red: {"type": "red"},
        blue: {"type": "blue"},
        found: {"from": f"{red} + {blue}", "discards": [red, blue], "text": "Something."},
    }


def start_game(rooms=("attic", "cellar")):
    """Each room has a file, so that the sources of two authors always merge."""
    SOURCE.parent.mkdir()
    (SOURCE.parent / "art.svg").write_text(PICTURE.format("", "red"))
    way_out = {"needs": [f"{name}-found" for name in rooms], "answer": "4711", "wins": True}
    cards = {"hall": {"shows": [*rooms, "door"]}, "door": {"type": "code", "solutions": way_out}}
    save(SOURCE, {"title": "House", "start": "hall", "include": [f"{name}.yaml" for name in rooms], "cards": cards})
    for name, kind in zip(rooms, KINDS, strict=False):
        save(SOURCE.with_stem(name), {"cards": room(name, kind)})
    numbered = run("number", SOURCE)
    assert numbered.exit_code == 0, numbered.output
    git("init", "-q", "-b", "main")
    commit()


def save(file, data):
    file.write_text(yaml.safe_dump(data, sort_keys=False))


def edit(name, change):
    file = SOURCE.with_stem(name)
    data = yaml.safe_load(file.read_text())
    change(data)
    save(file, data)


def set_key(card, **keys):
    edit(card.partition("-")[0], lambda data: data["cards"][card].update(keys))


def add_card(name, place, **keys):
    def change(data):
        data["cards"][name] = {"title": name, **keys}
        data["cards"][place]["shows"].append(name)

    edit(place, change)


def remove_card(name, place):
    def change(data):
        del data["cards"][name]
        data["cards"][place]["shows"].remove(name)

    edit(place, change)


def deal_again(place, seed):
    edit(place, lambda data: data["cards"][f"{place}-lock"]["solutions"]["puzzle"].update(seed=seed))


def facts():
    """Every number and every answer."""
    pack = check(SOURCE, Options(prove=False)).pack
    game = pack.editions[0]
    answers = {f"{card.name}.1": game.steps[card.solutions[0]].answers for card in game.cards if card.solutions}
    return pack.numbers() | {name: answer[0] for name, answer in answers.items() if answer}


def diff(*arguments):
    result = run("diff", *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
