"""GitHub, editors, Tabletop Simulator, and files as other systems leave them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from lockwright.pipeline.starting import workflow
from lockwright.resources import TEMPLATES
from tests.support import checked, plain_deck, run, write


def test_the_workflow_goes_where_github_reads_it_and_runs_as_written(tmp_path):
    (tmp_path / ".git").mkdir()
    output = run("new", "games/my game").output
    [file] = Path(".github/workflows").iterdir()
    assert "set one thing: LOCKWRIGHT" in output and file.name in output
    flow = yaml.safe_load(file.read_text())
    assert "vars." not in file.read_text()
    env = os.environ | flow["env"] | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = flow["jobs"]["check"]["steps"][-2]["run"]
    assert "--cards --locked" in command
    assert (
        b"1 source checked, none failed" in subprocess.run(["bash", "-c", command], env=env, capture_output=True).stdout
    )


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("https://example.org/lw.git", "git+https://example.org/lw.git@abc"),
        ("https://me:secret@example.org/lw.git", ""),
        ("file:///lw", ""),
    ],
)
def test_the_workflow_installs_what_is_installed(url, address, monkeypatch):
    origin = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc"}})
    monkeypatch.setattr(workflow.metadata.PathDistribution, "read_text", lambda self, name: origin)
    assert ("set one thing" in run("new", "game").output) == (not address)
    assert yaml.safe_load(Path("game/.github/workflows/check.yml").read_text())["env"]["LOCKWRIGHT"] == address


def test_other_yaml_is_no_game_but_a_broken_game_is(tmp_path):
    write(tmp_path, plain_deck(1), "game.yaml")
    write(tmp_path, "site_name: Docs\nnav: [a]\nx: !!python/name:y", "mkdocs.yml")
    write(tmp_path, "title: Blog\ntheme: minima", "_config.yml")
    write(tmp_path, "title: Home\ncards:\n  - type: light", "ui/dash.yaml")
    write(tmp_path, "a: {{ .Values.b }}\n---\nb: 1", "chart/pod.yaml")
    assert run("check", ".").exit_code == 0
    write(tmp_path, "title: Broken\ncards:\n  a: [", "broken.yaml")
    assert "2 sources checked, 1 failed" in run("check", ".").output


def test_every_annotation_has_its_place_in_its_message(tmp_path):
    lines = run(
        "check",
        write(tmp_path, plain_deck(1) | {"cards": {"c0": {"wins": True}} | {f"c{n}": {} for n in range(1, 13)}}),
        "--format",
        "github",
    ).stdout.splitlines()[:-1]
    assert len(lines) == 12
    assert all(f"deck.yaml:{line.split('line=')[1].split(',')[0]}:" in line.split("::", 2)[2] for line in lines)


def test_sarif_doubles_braces(tmp_path):
    [sarif] = json.loads(run("check", write(tmp_path, plain_deck(1, text="a } b")), "--format", "sarif").stdout)["runs"]
    assert "write `{{name}}`" in sarif["results"][0]["message"]["text"]
    texts = [rule[key]["text"] for rule in sarif["tool"]["driver"]["rules"] for key in ("help", "fullDescription")]
    assert not any(set(text.replace("{{", "").replace("}}", "")) & set("{}") for text in texts)


def test_the_schema_accepts_what_the_reader_accepts(tmp_path):
    source = """
        Title: 1984
        Minutes: "45"
        GAME: Escape
        start: room
        numbers: 1-50
        theme: {colors: {ink: 111}}
        events: {bell: {At: 1}}
        cards:
          room: {Type: Place, text: "", presses: "0", hides: {exit: {color: red, size: "7"}}, hints: [a, ~]}
          exit: {wins: "Yes", type: machine, widget: Text, solutions: {Answer: a}}
    """
    assert checked(tmp_path, source).ok
    validator = jsonschema.Draft202012Validator(json.loads(run("schema").stdout))
    validator.validate(yaml.safe_load(source))
    validator.validate({"Game": "Deduction", "Gallery": "art"})
    assert not validator.is_valid({"events": {"bell": {"says": "No time"}}})


@pytest.mark.parametrize("spec", ['"@local/mine:0.1.0"', '"@" + "local/mine:0.1.0"'])
def test_a_template_imports_no_package(spec, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    package = tmp_path / "data/typst/packages/local/mine/0.1.0"
    write(package, '[package]\nname = "mine"\nversion = "0.1.0"\nentrypoint = "lib.typ"', "typst.toml")
    write(package, "#let word = [Secret]", "lib.typ")
    write(tmp_path, f"#import ({spec}): word\n#let front(..all) = word", "own.typ")
    result = run("print", write(tmp_path, plain_deck(1) | {"theme": {"template": "own.typ"}}), "-o", "out.pdf")
    assert (result.exit_code, "package" in result.stderr) == (1, True)


def test_tabletop_simulator_gets_raw_paths(tmp_path):
    run("export", write(tmp_path, plain_deck(2)), "--to", "tts", "-o", "my é game")
    [deck] = json.loads(Path("my é game/deck.json").read_text())["ObjectStates"]
    assert Path(deck["CustomDeck"]["1"]["FaceURL"]).is_file()


def test_macos_twins_and_letter_case(tmp_path):
    write(tmp_path, "junk", "Fonts/._Own.ttf")
    shutil.copy(TEMPLATES / "fonts/IBMPlexSans-Bold.ttf", tmp_path / "Fonts/Own.TTF")
    write(tmp_path, "cards: {a: {wins: true}}", "Rooms/Deep/One.YAML")
    for fonts, include in (("fonts", "rooms/*/*.yaml"), ("fonts/*.ttf", "**/o*.yaml")):
        result = checked(tmp_path, {"title": "T", "start": "a", "fonts": fonts, "include": include})
        assert (result.findings, len(result.pack.editions[0].fonts)) == ([], 1)
