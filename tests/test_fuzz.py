"""Seeded damage to each kind of file that users hand us. Any exception fails. LOCKWRIGHT_FUZZ=N makes N tries each."""

import io
import json
import os
import random
import re
import resource
import zipfile
from pathlib import Path

import pytest

from tests.hostile import HOSTILE
from tests.support import DECKS, ROOT, run, spawn, write, zip_bytes

TRIES = int(os.environ.get("LOCKWRIGHT_FUZZ", "120"))
WORKSHOP = (DECKS / "workshop.yaml").read_text("utf-8")
CLUES = (ROOT / "templates/starters/deduction/scenario.yaml").read_text(
    "utf-8"
) + "rules: {explore: 11, remove: [1, 2, 3, 4]}\n"
SCRIPT = "take 31\nmachine 5 s 2\n10+11\nhint K\nhidden\nclock +6:00\n"
SCRIPT += "button radio 1\nundo\nexpect table coin\nlog\ntable\nsolve K 1\n"
PIECES = [
    *"[]{}:,#&*!|>'\"-+\n\t\\\0²é",
    "",
    "",
    "-1",
    "0",
    "9" * 30,
    "[]",
    "{}",
    "null",
    "room",
    "K.1",
    "1e999",
    "{x}",
    "true",
]


def damaged(text, rng):
    tokens = re.findall(r"\w+|\s+|.", text, re.DOTALL)
    for _ in range(rng.choice([1, 1, 2, 4])):
        words = [n for n, token in enumerate(tokens) if token[:1].isalnum()]
        tokens[rng.choice(words) if rng.random() < 0.7 else rng.randrange(len(tokens))] = rng.choice(
            [rng.choice(PIECES), tokens[rng.choice(words)]]
        )
    return "".join(tokens).encode()


def reshaped(text, rng):
    """Still JSON, with one value of another kind or size."""
    node = data = json.loads(text)
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        key = next(
            (k for k in ("editions", "moves") if isinstance(node, dict) and k in node and rng.random() < 0.9), key
        )
        if not (node[key] and isinstance(node[key], dict | list)) or rng.random() < 0.05:
            node[key] = rng.choice([None, -1, 0, 1, 999, 1.5, "", "x", [], [0], [999], {}, True, 10**30])
            return json.dumps(data).encode()
        node = node[key]


def flipped(data, rng):
    at = rng.randrange(len(data))
    return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + 1 :]


def in_zip(data, name, change):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return zip_bytes(
            {n: change(archive.read(n).decode()) if n == name else archive.read(n) for n in archive.namelist()}
        )


@pytest.mark.parametrize("kind", ["source", "clues", "translation", "csv", "xlsx", "lock", "pack", "save", "script"])
def test_no_reader_crashes(kind, tmp_path):
    source = write(
        tmp_path, CLUES if kind == "clues" else WORKSHOP.replace("number: 3", "title: x") + "allow: unprinted-number\n"
    )
    play = ("play", "deck.pack" if kind == "pack" else source, "--script", "script.txt")
    write(tmp_path, SCRIPT.replace("take 31", "find coin") + "save game.save\n" * (kind == "save"), "script.txt")
    prepare, file, command = {
        "translation": (("translate", source, "--language", "fr"), "deck.fr.yaml", ("check", source)),
        "csv": (("export", source, "--to", "csv", "-o", "."), "deck.csv", ("import", "deck.csv", "-o")),
        "xlsx": (("export", source, "--to", "xlsx", "-o", "."), "deck.xlsx", ("import", "deck.xlsx", "-o")),
        "lock": (("number", source), "deck.lock", ("check", source)),
        "pack": (("build", source, "--force", "--out", "."), "deck/deck.pack", ("play", "deck/deck.pack", *play[2:])),
        "save": (play, "game.save", ("play", source, "--resume", "game.save")),
        "script": (play, "script.txt", play),
    }.get(kind, (("explain",), "deck.yaml", ("check", source, "--games", "5", "--format", "json")))
    run(*prepare)
    good, statuses = Path(file).read_bytes(), set()
    for seed in range(TRIES):
        rng = random.Random(seed)
        if seed % 8 == 0:
            data = flipped(good, rng)
        elif kind == "pack":
            data = in_zip(good, "pack.json", lambda text, rng=rng: reshaped(text, rng))
        elif kind == "xlsx":
            data = in_zip(good, "xl/worksheets/sheet1.xml", lambda text, rng=rng: damaged(text, rng))
        else:
            data = (reshaped if kind == "save" else damaged)(good.decode(), rng)
        Path(file).write_bytes(data)
        statuses.add(run(*command, *[f"out{seed}"] * (command[0] == "import")).exit_code)
    assert statuses == {0, 1}


@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_files_are_refused_in_little_memory(name, tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    result = spawn(*HOSTILE[name](tmp_path), preexec_fn=cap)
    assert (result.returncode, "limit" in result.stdout + result.stderr, "Traceback" in result.stderr) == (
        1,
        True,
        False,
    )
