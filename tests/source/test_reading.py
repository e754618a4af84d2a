import os
import unicodedata

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.source.search import find_sources
from tests.support import checked, marked, only, pack_bytes, rules_of, run, spawn, write

CLEAN = """\
title: Prüfung
start: café
cards:
  café:
    type: place
    text: Écoute – “bien”.
    shows: [clé, no]
  clé: {type: blue, number: 010}
  no: {type: code, number: N, hints: Zero., solutions: {answer: 0420, wins: true}}
"""
HEAD = "title: T\nstart: room\ncards:\n  room:\n    wins: true\n"


def compiled(path, warned=()):
    result = check(path, Options())
    assert [finding.rule for finding in result.findings] == list(warned)
    return pack_bytes(result.pack)


def test_scalars_are_read_as_typed(tmp_path):
    game = checked(tmp_path, CLEAN + "minutes: 60:00\n").pack.editions[0]
    assert [(card.name, card.number) for card in game.cards] == [("café", None), ("clé", 10), ("no", "N")]
    assert (game.steps[0].answers, game.seconds) == (["0420"], 3600)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
        CLEAN.replace("type: place", "TYPE: Place").replace("[clé, no]", "CLÉ, No").replace("true", "YES").encode(),
        CLEAN.replace("Prüfung", "“Prüfung”").replace("0420", "‘0420’").encode(),
        f"---\n{CLEAN}author:\n...\n".encode(),
    ],
    ids=["bom", "utf-16", "cp1252", "crlf", "nbsp", "nfd", "case", "curly", "markers"],
)
def test_files_as_people_save_them(data, tmp_path):
    (tmp_path / "deck.yml").write_bytes(data)
    warned = ["encoding"] if data == CLEAN.encode("cp1252") else []
    assert compiled(tmp_path / "deck.yml", warned) == compiled(write(tmp_path, CLEAN))


def test_a_foreign_folder_under_an_ascii_locale(tmp_path):
    write(tmp_path, CLEAN, "Prüfung 鍵/scenario.yaml")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = spawn("build", ".", "--out", ".a", env=ascii_only)
    assert (result.returncode, "Prüfung 鍵" in result.stdout) == (0, True), result.stderr
    assert (tmp_path / ".a/Prüfung 鍵/Prüfung 鍵.pack").read_bytes() == compiled(tmp_path / "Prüfung 鍵/scenario.yaml")


@pytest.mark.parametrize(
    ("line", "rule", "cause"),
    [
        ("\ttext: x", "syntax", "tab"),
        ("    text: Code: four digits", "syntax", "colon"),
        ("    text: “Code: four digits”", "syntax", "curly"),
        ("    text: {room} is here", "syntax", "opens with `{`"),
        ("    text: {room}", "schema", "opens with `{`"),
        ("    text: *Loud* noise", "syntax", "opens with `*`"),
        ("    text: !boom now", "syntax", "opens with `!`"),
        ("    text: &c and so on", "yaml-slip", "label"),
        ('    text: "Hello," she said', "syntax", "closing quote"),
        ('    art: "art\\key.png"', "syntax", "backslash"),
        ("    hints: [Add {room} now]", "syntax", "`{name}`"),
        ("    hints: [Look up, then down.]", "yaml-slip", "comma"),
        ("    hints:\n      - Look: up", "schema", "colon"),
        ("  other: {text: Dusty, dark}", "schema", "comma"),
        ("    text: Take card #12", "yaml-slip", "comment"),
        ("    hides: {room: {colour: #f00}}", "syntax", "comment"),
        (
            "    type: machine\n    widget: {kind: toggles, rows: 2, columns: 3}\n    solutions: {answer: [2, 5]}",
            "yaml-slip",
            "separate",
        ),
        ("    WINS: false", "schema", "twice"),
        ("    wins: false", "schema", "twice"),
        ("    shows: [room", "syntax", "not closed"),
    ],
)
def test_a_slip_is_named_by_its_cause(line, rule, cause, tmp_path):
    finding = only(checked(tmp_path, f"{HEAD}{line}\n"), rule)
    assert cause in finding.message
    assert finding.line >= 6
    assert finding.hint


def test_what_only_looks_like_a_slip(tmp_path):
    lines = "    text: Fine  # a comment\n    hints: [First, Second]\n    shows:\n      room:\n        colour: #f00\n"
    result = checked(tmp_path, HEAD + lines)
    assert result.findings == []
    assert result.pack.editions[0].cards[0].shows[0].colour == "#ff0000"


def test_anchors_and_merges(tmp_path):
    result = checked(
        tmp_path, HEAD + "    shows: [a1, a2]\n  a1: &tool {type: blue, title: One}\n  a2: {<<: *tool, title: Two}\n"
    )
    assert [(card.type, card.title) for card in result.pack.editions[0].cards[1:]] == [("blue", "One"), ("blue", "Two")]


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        (b"", "schema"),
        (b"- a list", "schema"),
        (b"format: 2\ntitle: T", "schema"),
        (bytes(range(256)), "syntax"),
        (b"a: 1\n---\nb: 2", "syntax"),
        (b"#" * 9_000_000, "limit"),
        (b"a: " + b"[" * 100_000, "limit"),
        (
            b"a0: &a0 [x, x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(25)),
            "limit",
        ),
        (b"cards:\n" + b"".join(b"  c%d:\n" % n for n in range(10_001)), "limit"),
    ],
    ids=["empty", "list", "newer", "binary", "two-documents", "size", "depth", "aliases", "cards"],
)
def test_unreadable_files(data, rule, tmp_path):
    (tmp_path / "deck.yaml").write_bytes(data)
    result = check(tmp_path / "deck.yaml", Options())
    assert (rules_of(result), result.solvable) == ([rule], None)


def test_findings_point_into_included_files(tmp_path):
    write(tmp_path, "cards:\n  key: {shows: [rooom]}\n", "rooms/a.yaml")
    finding = only(checked(tmp_path, HEAD + "include: rooms\\*.yaml\n"), "unknown-name")
    assert (finding.file.endswith("rooms/a.yaml"), finding.line, marked(finding)) == (True, 2, "rooom")


def test_the_search_for_sources(tmp_path):
    for name in ("a/scenario.yaml", "a/deeper/x.yaml", ".hidden/x.yaml", "parts/p.yaml", "lone.fr.yaml", "z.YML"):
        write(tmp_path, "cards:", name)
    write(tmp_path, "include: parts/*.yaml", "lone.yaml")
    assert [path.relative_to(tmp_path).as_posix() for path in find_sources([tmp_path])] == [
        "lone.yaml",
        "z.YML",
        "a/scenario.yaml",
    ]


@pytest.mark.parametrize("path", ["../secret.svg", "link.svg", "/secret.svg", "C:\\secret.svg"])
def test_no_path_leaves_the_folder(path, tmp_path):
    secret = write(tmp_path, "<svg xmlns='http://www.w3.org/2000/svg'/>", "secret.svg")
    source = write(tmp_path, f"{HEAD}    art: {path}\n", "game/scenario.yaml")
    (source.parent / "link.svg").symlink_to(secret)
    result = check(source, Options())
    assert "leads out" in only(result, "asset").message
    assert result.solvable is True
    assert run("build", source, "--force").exit_code == 1
    assert not (tmp_path / "build").exists()


def test_an_included_file_is_no_translation(tmp_path):
    write(tmp_path, "cards: {end: {}}", "deck.end.yaml")
    assert checked(tmp_path, HEAD + "    shows: end\ninclude: deck.end.yaml\n").findings == []
