import random
import shutil

import pytest

import lockwright
from lockwright.editing.editable_source import EditableSource
from lockwright.editing.naming import dependents, names_of, remove, rename
from lockwright.editing.repairs import repaired
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.source.disk.snapshot import Snapshot
from tests.editing.styles import Styled, as_text
from tests.mixing import mixed
from tests.support import ATTIC, CASES, DECKS, RECORDS, ROOT, run, without_repairs, write


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_fix_repairs_until_nothing_is_left(tmp_path):
    file = shutil.copy(CASES / "hidden-then-discarded.yaml", tmp_path / "deck.yaml")
    before = file.read_text()
    shown = run("fix", file, "--dry-run")
    assert file.read_text() == before
    made = run("fix", file)
    assert (made.exit_code, shown.stdout.partition("3 repairs")[0]) == (0, made.stdout.partition("Made")[0])
    assert sum(old != new for old, new in zip(before.split("\n"), file.read_text().split("\n"), strict=True)) == 2
    assert "No repair" in run("fix", file).stdout
    assert run("fix", shutil.copy(CASES / "key-inside-its-box.yaml", tmp_path)).exit_code == 1


def test_every_repair_can_be_made_in_any_style(tmp_path):
    file, kinds = tmp_path / "deck.yaml", set()
    for seed in range(160):
        file.write_bytes(Styled(random.Random(seed)).saved(as_text(mixed(seed, True))))
        before = check(file, Options())
        for finding, repair in [(each, repair) for each in before.findings for repair in each.repairs]:
            (change := repaired(Snapshot(), file, repair)).make(tmp_path)
            with without_repairs():
                after = check(file, Options())
            same = [
                [(f.rule, f.names) for f in each.findings].count((finding.rule, finding.names))
                for each in (before, after)
            ]
            assert after.pack and same[1] < same[0], (seed, repair)
            change.undone.make(tmp_path)
            kinds.update(edit["edit"] for edit in repair["edits"])
    assert {"drop-discard", "add-discard", "show", "renumber", "drop-before"} <= kinds


@pytest.mark.parametrize("game", ["packs/first-steps", "packs/lighthouse", "tests/decks/mechanics"])
def test_every_name_can_be_changed_and_changed_back(game, tmp_path):
    folder = shutil.copytree(ROOT / game, tmp_path / "game")
    file, options = folder / "scenario.yaml", Options(scripts=True)
    run("number", folder)
    before, original = check(file, options), contents(folder)
    names = [
        (space, name) for space, name, _ in names_of(EditableSource(file)) if len(name) > 1 and not name.isdecimal()
    ]
    for space, name in names[:: 1 + len(names) // 20]:
        rename(file, name, "Größe_2", space).make(folder)
        after = check(file, options)
        assert [f.rule for f in after.findings] == [f.rule for f in before.findings], name
        assert list(after.pack.numbers().values()) == list(before.pack.numbers().values())
        rename(file, "größe_2", name, space).make(folder)
        assert contents(folder) == original, name


def test_rename_follows_texts_translations_and_scripts(tmp_path):
    cards = {
        "room": {"shows": "Key, 11", "text": "Take { key }, {#KEY}, not {{key}} or key."},
        "key": {"type": "red", "title": "key"},
        "11": {"type": "blue"},
        "out": {"from": "key+11", "wins": True},
    }
    file = write(tmp_path, {"title": "T", "start": "room", "cards": cards}, "game/scenario.yaml")
    script = write(tmp_path, "look key  # key\nkey + 11\nexpect won\n", "game/tests/win.txt")
    run("translate", file, "--language", "fr")
    numbers = lockwright.load(file).numbers
    assert run("rename", file, "key", "clef").exit_code == run("rename", file, "11", "box").exit_code == 0
    assert "Take { clef }, {#clef}, not {{key}} or key." in file.read_text()
    assert script.read_text() == "look clef  # key\nclef + 11\nexpect won\n"
    assert lockwright.load(file).numbers == {"clef": numbers["key"], "box": 11, "out": numbers["out"]}
    assert "stale" not in run("check", file).stdout
    for old, new, cause in (
        ("clef", "BOX", "already"),
        ("clev", "x1", "`clef`?"),
        ("clef", "a b", "not a name"),
        ("box", "12", "number"),
    ):
        refused = run("rename", file, old, new)
        assert (refused.exit_code, cause in refused.stderr) == (1, True)


def test_a_gallery_card_is_renamed_with_its_picture(tmp_path):
    folder = shutil.copytree(ATTIC, tmp_path / "attic", ignore=RECORDS)
    write(folder, "game: deduction\ntitle: T\ngallery: art\ncover: art/anchor.svg\n", "scenario.yaml")
    (folder / "scenario.lock").unlink()
    numbers = lockwright.load(folder).numbers
    assert "removed file" in run("rename", folder, "anchor", "zebra").stdout
    numbers["zebra"] = numbers.pop("anchor")
    assert (lockwright.load(folder).numbers, list(folder.rglob("anchor.*"))) == (numbers, [])
    assert "cover: art/zebra.svg" in (folder / "scenario.yaml").read_text()


def test_rename_does_not_overwrite_a_leftover_translation(first_steps):
    french = first_steps / "scenario.fr.yaml"
    french.write_text(french.read_text() + "  cards.brass.title: {from: Old, to: Vieux}\n")
    assert "already mentioned" in run("rename", first_steps, "key", "brass").stderr


@pytest.mark.parametrize("source", [DECKS / "mechanics", ROOT / "packs/first-steps"])
def test_removing_a_card_leaves_it_only_in_conditions(source, tmp_path):
    folder = shutil.copytree(source, tmp_path / "game")
    file = folder / "scenario.yaml"
    game = check(file, Options(prove=False)).pack.editions[0]
    for card in (card for index, card in enumerate(game.cards) if index not in game.starts):
        waiting = [each for each in dependents(EditableSource(file), ["cards", card.name]) if each.is_condition]
        remove(editable := EditableSource(file), ["cards", card.name])
        (change := editable.change()).make(folder)
        rules = [finding.rule for finding in check(file, Options(prove=False)).findings]
        assert (rules.count("unknown-name"), "stale-translation" in rules) == (len(waiting), False), card.name
        change.undone.make(folder)


def test_removing_a_solution_moves_the_later_ones_up(tmp_path):
    solutions = [{"answer": 1}, {"answer": 2}, {"answer": 3, "after": "box.1, box.2"}]
    editable = EditableSource(write(tmp_path, {"title": "T", "cards": {"box": {"solutions": solutions}}}))
    remove(editable, ["cards", "box", "solutions", 0])
    assert editable.get(["cards", "box", "solutions"]) == [
        {"answer": ["2"]},
        {"answer": ["3"], "after": ["box.3", "box.1"]},
    ]


def test_rename_follows_a_clue_decks_script(tmp_path):
    folder = shutil.copytree(ATTIC, tmp_path / "attic")
    for old in ("drum", "fishing-rod"):
        assert run("rename", folder, old, f"old-{old}").exit_code == 0
    assert lockwright.check(folder).ok
