"""Nothing is made of a broken game, nothing outside a game is touched, and no edit is left half made."""

import json
import shutil
from pathlib import Path

import pytest

import lockwright
from lockwright.runtime.files import portable
from lockwright.source.disk import journal
from tests.support import CASES, FAULTS, run, write

MAKERS = [
    ("print", "-o", "out.pdf"),
    ("export", "--to", "png", "-o", "out"),
    ("export", "--to", "pdf", "-o", "out.pdf"),
    ("export", "--to", "tts", "-o", "out"),
    ("bundle", "-o", "out.html"),
]
UNNUMBERED = {"title": "T", "start": "room", "cards": {"room": {"hides": "door"}, "door": {"wins": True}}}


@pytest.mark.parametrize("command", [*MAKERS, ("host", "--no-browser", "--listen", "127.0.0.1", "--port", "0")])
def test_a_game_with_a_dead_end_is_not_made(command):
    result = run(command[0], shutil.copy(CASES / "hidden-then-discarded.yaml", "."), *command[1:])
    assert (result.exit_code, "dead-end" in result.stderr, "--force" in result.stderr) == (1, True, True)
    assert [file.name for file in Path().iterdir()] == ["hidden-then-discarded.yaml"]


@pytest.mark.parametrize("command", MAKERS)
def test_what_is_made_has_its_numbers_recorded(command, tmp_path):
    broken = UNNUMBERED | {"cards": UNNUMBERED["cards"] | {"lost": {}}}
    run(command[0], write(tmp_path, broken), *command[1:], "--force")
    assert Path(command[-1]).exists()
    assert f"door: {lockwright.load('deck.yaml').numbers['door']}\n" in Path("deck.lock").read_text()


def test_a_spreadsheet_is_no_game():
    assert run("export", CASES / "hidden-then-discarded.yaml", "--to", "csv", "-o", "out.csv").exit_code == 0


@pytest.mark.parametrize(
    "link",
    ["scenario.yaml", "scenario.lock", "scenario.de.yaml", "tests", "tests/a.txt", "build", "build/game/cards.pdf"],
)
def test_a_link_out_of_the_game_is_refused(link, tmp_path, monkeypatch):
    game, outside = write(tmp_path, UNNUMBERED, "game/scenario.yaml").parent, tmp_path / "outside"
    private = write(outside, "private words", "file.txt")
    (game / link).parent.mkdir(parents=True, exist_ok=True)
    (game / link).unlink(missing_ok=True)
    (game / link).symlink_to(private if "." in link else outside)
    monkeypatch.chdir(game)
    result = run("build", ".")
    assert (result.exit_code, "leads out" in result.output, "private" in result.output) == (1, True, False)
    assert [(file.name, file.read_text()) for file in outside.iterdir()] == [("file.txt", "private words")]


def templated(folder, template):
    write(folder, template, "own.typ")
    return run("print", write(folder, UNNUMBERED | {"theme": {"template": "own.typ"}}), "-o", "out.pdf")


# `local` packages are never downloaded, so these ask nothing of any server even if the guard fails.
@pytest.mark.parametrize(
    "template",
    [
        '#import "@lo" + "cal/thing:0.1.0" as thing',
        '#let name = "@" + "local/thing:0.1.0"\n#include name',
        '#import "default.typ".replace("default.typ", "@" + "local/thing:0.1.0") as thing',
        '#{ import "default.typ" // a\n .replace("default.typ", "@" + "local/thing:0.1.0") as thing }',
        r'#import "\u{40}local/thing:0.1.0"',
        '#eval("imp" + "ort \\"@" + "local/thing:0.1.0\\"")',
        '#std.eval("imp" + "ort \\"@" + "local/thing:0.1.0\\"")',
        '#let calc = "@" + "local/thing:0.1.0"\n#import calc as thing',
    ],
)
def test_a_template_cannot_work_out_an_import(template, tmp_path):
    result = templated(tmp_path, template)
    assert result.exit_code == 1
    assert "may import a package" in result.stderr or "cannot import" in result.stderr


def test_a_template_may_speak_of_imports(tmp_path):
    template = """
        #import "default.typ" // we import the usual front
        #import calc: pi
        #let front(card, w, h) = { default.front(card, w, h); place(bottom)[We include #eval("1 + 1") `import x`] }
    """
    assert templated(tmp_path, template).exit_code == 0


def test_a_renamed_card_keeps_the_picture_that_a_template_finds_by_name():
    game = Path(shutil.copytree(FAULTS / "files/template-by-name", "game"))
    assert run("rename", game, "door", "gate").exit_code == 0
    assert run("print", game, "-o", "out.pdf").exit_code == 0
    with (game / "own.typ").open("a") as template:
        template.write('#let is-last(card) = card.name == "gate"\n')
    assert "picks out `gate` by its name" in run("rename", game, "gate", "way").stderr


@pytest.mark.parametrize("files_written", range(3))
def test_a_rename_that_is_killed_is_finished_by_the_next_command_that_writes(files_written, first_steps, monkeypatch):
    def killed(files):
        for path, data in list(files.items())[:files_written]:
            path.write_bytes(data)
        raise SystemExit(137)

    with monkeypatch.context() as patch:
        patch.setattr(journal, "_write", killed)
        assert run("rename", first_steps, "key", "opener").exit_code == 137
    half_done = {file: file.read_bytes() for file in first_steps.rglob("*") if file.is_file()}
    result = run("check", first_steps)
    assert (result.exit_code, "warning[unfinished-edit]" in result.output) == (0, True)
    assert "opener" in lockwright.load(first_steps).cards
    assert {file: file.read_bytes() for file in first_steps.rglob("*") if file.is_file()} == half_done
    assert run("number", first_steps).exit_code == run("check", "--strict", first_steps).exit_code == 0
    assert "opener" in lockwright.load(first_steps).cards
    assert not (first_steps / journal.JOURNAL_FILE).exists()


@pytest.mark.parametrize("path", ["../outside.txt", ".git/hooks/pre-commit"])
def test_a_stranger_s_journal_writes_nothing_of_its_own(path, first_steps):
    entries = [{"path": path, "before": "", "after": "aGk="}]
    (first_steps / journal.JOURNAL_FILE).write_text(json.dumps({"format": 1, "entries": entries}))
    assert (run("check", first_steps).exit_code, (first_steps / path).exists()) == (1, False)


def test_names_that_windows_can_make(tmp_path):
    run("build", write(tmp_path, UNNUMBERED, "Con.yaml"))
    assert Path("build/Con_/Con_.pack").exists()
    names = ["aux.png", "COM1", "nul.tar.gz", "a:b?", "end.", "console", "con-1"]
    assert list(map(portable, names)) == ["aux_.png", "COM1_", "nul_.tar.gz", "a_b_", "end_", "console", "con-1"]
