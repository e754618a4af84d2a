"""What many tests share."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner

from lockwright.cli import lockwright
from lockwright.escape.verdict.report import Verdict
from lockwright.pack import write_pack, write_zip
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.files import as_bytes

ROOT = Path(__file__).parents[1]
FIRST_STEPS = ROOT / "packs" / "first-steps"
ATTIC = ROOT / "packs" / "attic"
CASES = ROOT / "tests" / "cases"
FAULTS = ROOT / "tests" / "faults"
DECKS = ROOT / "tests" / "decks"
RECORDS = shutil.ignore_patterns(".lockwright")  # which a sample has once it has been built in this checkout
PATIENCE = int(os.environ.get("LOCKWRIGHT_PATIENCE", "30000"))  # milliseconds that a browser test waits


def write(folder, source, name="deck.yaml"):
    """`source` is YAML text, or data to be written as such."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        textwrap.dedent(source) if isinstance(source, str) else json.dumps(source, indent=1, ensure_ascii=False),
        "utf-8",
    )
    return path


def own_copy(source):
    """Making cards records their numbers, which must not happen in the repository."""
    if not isinstance(source, Path) or not source.is_relative_to(ROOT) or source.suffix == ".pack":
        return source
    if source.is_dir():
        return Path(shutil.copytree(source, Path("copies", source.name), ignore=RECORDS, dirs_exist_ok=True))
    return own_copy(source.parent) / source.name


def checked(folder, source, **options):
    return check(write(folder, source), Options(**options))


def without_repairs():
    """Finding and proving repairs is half the time of checking a broken deck."""
    return mock.patch.object(Verdict, "_proved", lambda *_: [])


def run(*arguments, stdin=None):
    """A command, in this process."""
    if arguments and arguments[0] in ("print", "export", "bundle", "host"):
        arguments = map(own_copy, arguments)
    return CliRunner().invoke(lockwright, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def spawn(*arguments, program=("-m", "lockwright"), **options):
    """A command, as a process of its own."""
    command = [sys.executable, *program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def needs(is_there, what):
    """Skips a test that needs something which is not Python's to install. CI must have it."""
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed; .ci/run installs it")


def program(name):
    needs(shutil.which(name), name)
    return shutil.which(name)


def plain_deck(count, **keys):
    """Cards numbered from 100, to be printed. An event brings them all, so no face shows another's number."""
    cards = {f"c{n}": {"number": 100 + n, "title": f"Face{100 + n}", **keys} for n in range(count)}
    if count == 1:
        return {
            "title": "Plain",
            "start": "c0",
            "cards": {"c0": {"number": 100, "title": "Face100", "wins": True, **keys}},
        }
    everything = {"at": 1, "says": "There.", "reveals": list(cards)[1:], "wins": True}
    return {"title": "Plain", "start": "c0", "events": {"everything": everything}, "cards": cards}


def attic_with_twins():
    """A third of this clue deck is cards that no clue can tell apart."""
    cards = check(ATTIC / "scenario.yaml", Options(prove=False)).pack.editions[0].cards
    tagged = {card.name: {"tags": card.tags} for card in cards[::2]}
    return {
        "game": "deduction",
        "title": "T",
        "cards": tagged | {f"twin{n}": {"tags": cards[0].tags} for n in range(20)},
    }


def rules_of(result, severity=None):
    return sorted({finding.rule for finding in result.findings if severity in (None, finding.severity)})


def only(result, rule):
    [finding] = [finding for finding in result.findings if finding.rule == rule]
    return finding


def marked(finding):
    """The source text under a finding's carets."""
    document, line, column, width = finding.span
    return document.line(line)[column - 1 : column - 1 + width]


def pack_bytes(pack):
    return as_bytes(lambda file: write_pack(pack, file))


def zip_bytes(files):
    members = [(name, data.encode() if isinstance(data, str) else data) for name, data in files.items()]
    return as_bytes(lambda file: write_zip(members, file))
