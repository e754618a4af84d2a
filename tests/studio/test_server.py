import io
import json
import random
import re
import threading
import time
import zipfile
from pathlib import Path

import httpx
import pypdfium2
import pytest

import lockwright
from lockwright.runtime.shape import Damaged
from lockwright.source.model.games import MODELS
from lockwright.source.model.schema import json_schema
from lockwright.studio.routes import MAX_UPLOAD
from lockwright.studio.workbench import RulesAsked, rules_insight
from tests.studio.running import Running
from tests.support import FIRST_STEPS, ROOT, run, write

PICTURE = (FIRST_STEPS / "art/key.svg").read_bytes()


@pytest.fixture
def studio(first_steps):
    with Running(first_steps) as running:
        yield running


def test_it_answers_only_its_own_pages(studio):
    root, state = re.match(r"http://127\.0\.0\.1:\d+", studio.address)[0], f"games/{studio.key}/state"
    assert studio.client.get(state, headers={"Origin": root}).status_code == 200
    assert [studio.client.get(f"{root}/{path}").status_code for path in ("", state, f"guess/{state}")] == [404] * 3
    for headers in ({"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}, {"Origin": "null"}):
        assert studio.client.get(state, headers=headers).status_code == 403
        assert studio.client.post("open", json={"starter": "blank"}, headers=headers).status_code == 403


def test_it_stays_inside_the_games_that_were_opened(studio, first_steps, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (secret := outside / "secret.svg").write_bytes(PICTURE)
    (first_steps / "link.svg").symlink_to(secret)
    assert studio.get("picture", path="art/key.svg").content == PICTURE
    for path in ("../outside/secret.svg", secret, "link.svg", "scenario.yaml"):
        assert studio.get("picture", path=str(path)).status_code == 404
    assert studio.get("text", file="../outside/secret.svg").status_code == 404
    assert studio.edit({"do": "text", "file": "../outside/secret.svg", "text": "x"}).status_code == 409
    assert studio.client.get("games/000000000000/state").status_code == 404
    assert studio.client.post("open", json={"path": str(secret)}).status_code == 409
    assert studio.client.post("open", json={"sample": "../templates"}).status_code == 409
    assert studio.upload("../../outside/new.svg", PICTURE, "cover").json()["state"]["data"]["cover"] == "art/new.svg"
    (first_steps / "sounds").symlink_to(outside)
    assert "leads out" in studio.upload("tune.ogg", b"OggS", "music").json()["problem"]
    assert (list(outside.iterdir()), secret.read_bytes()) == ([secret], PICTURE)


def test_uploads_are_limited_and_recognised(studio):
    assert studio.upload("big.png", bytes(MAX_UPLOAD + 1), "cover").status_code == 413
    assert "is not a PNG" in studio.upload("notes.png", b"words", "cover").json()["problem"]


@pytest.mark.parametrize(
    "edit",
    [
        {"do": "set", "place": ["nothing"], "value": 1},
        {"do": "set", "place": [], "value": 1},
        {"do": "set", "place": ["cards", "door", "solutions", "x"], "value": {}},
        {"do": "remove", "place": ["cards", "archive"]},
        {"do": "rename", "space": "thing", "old": "door", "new": "a b"},
        {"do": "repair", "revision": 1, "finding": 5, "repair": 0},
        {"do": "language", "language": "../x"},
        {"do": "dance"},
    ],
)
def test_a_senseless_edit_is_refused(edit, first_steps):
    from lockwright.editing import CannotEdit
    from lockwright.studio.edit_requests import EditRequest
    from lockwright.studio.edits import perform
    from lockwright.studio.game import OpenGame

    game = OpenGame(first_steps / "scenario.yaml")
    game.review.is_proved.wait()
    if edit["do"] == "remove":
        edit = edit | {"place": ["cards", game.state().data["start"]]}
    with pytest.raises((CannotEdit, Damaged)):
        perform(game, EditRequest.from_json(json.dumps({"author": "test", "edits": [edit]}).encode()))
    assert game.file.read_bytes() == (FIRST_STEPS / "scenario.yaml").read_bytes()


def test_a_stale_page_overwrites_nothing(studio, first_steps):
    file = first_steps / "scenario.yaml"
    seen = file.read_text()
    file.write_text(theirs := seen.replace("First Steps", "Their Steps"))
    title = {"do": "set", "place": ["title"], "value": "Mine", "was": ["First Steps"]}
    assert "changed elsewhere" in studio.edit(title).json()["problem"]
    assert studio.edit(title, typed=True).json()["clashes"] == {"0": "Their Steps"}
    text = {"do": "text", "file": file.name, "text": seen.replace("First Steps", "Mine"), "was": [seen]}
    assert studio.edit(text, typed=True).json()["clashes"] == {"0": theirs}
    studio.edit({"do": "undo"})
    assert (file.read_text(), studio.state()["data"]["title"]) == (theirs, "Their Steps")


def test_no_verdict_outlives_an_edit_and_a_card_that_overflows_is_not_green(studio):
    assert studio.state()["review"]["verdict"] == "sound"
    assert studio.set("cards", "key", "text", value="word " * 900).json()["state"]["review"]["verdict"] != "sound"
    review = studio.state()["review"]
    assert (review["verdict"], review["findings"][0]["card"]) == ("errors", "key")
    assert studio.client.post(f"games/{studio.key}/make", json={"what": "app"}).status_code == 409


def test_numbers_are_recorded_when_a_file_leaves_and_not_before(studio, first_steps):
    studio.edit({"do": "add", "place": ["cards"], "words": "The extra", "value": {"allow": ["unreachable-card"]}})
    shown = {card["name"]: card["label"] for card in studio.state()["review"]["cards"]}
    made = studio.client.post(f"games/{studio.key}/make", json={"what": "cards", "copies": 2}).json()
    assert made["pages"] and not (first_steps / "scenario.lock").exists()
    assert studio.get(f"made/{made['made']}").content.startswith(b"%PDF")
    assert str(lockwright.load(first_steps).numbers["extra"]) == shown["extra"]
    studio.set("author", value="Me")
    assert studio.get(f"made/{made['made']}").status_code == 409


def downloaded(studio, what):
    made = studio.client.post(f"games/{studio.key}/make", json={"what": what}).json()
    return studio.get(f"made/{made['made']}").content


@pytest.mark.parametrize(
    ("what", "words"),
    [("rules", "Set up"), ("solution", "0247"), ("contact", "chest"), ("calibration", "mm"), ("pdf", "chest")],
)
def test_each_document_that_is_downloaded_has_its_words(studio, what, words):
    with pypdfium2.PdfDocument(downloaded(studio, what)) as pdf:
        assert words in " ".join(page.get_textpage().get_text_range() for page in pdf)


@pytest.mark.parametrize(("what", "ending", "least"), [("png", ".png", 20), ("site", "index.html", 1)])
def test_each_folder_that_is_downloaded_has_its_files(studio, what, ending, least):
    with zipfile.ZipFile(io.BytesIO(downloaded(studio, what))) as archive:
        assert sum(name.endswith(ending) and bool(archive.read(name)) for name in archive.namelist()) >= least


def test_the_export_for_tabletop_simulator_is_written_into_the_games_folder(studio):
    folder = Path(json.loads(downloaded(studio, "tts"))["folder"])
    [saved] = folder.glob("*.json")
    assert "DeckIDs" in saved.read_text()


def test_the_downloaded_app_and_workbook_hold_the_game(studio, first_steps):
    game = lockwright.load(first_steps)
    assert f"<title>{game.title}</title>" in downloaded(studio, "app").decode()
    Path("cards.xlsx").write_bytes(downloaded(studio, "xlsx"))
    assert run("import", "cards.xlsx", "-o", "copy").exit_code == 0
    assert lockwright.load("copy").numbers == game.numbers


def test_killing_it_leaves_every_file_whole(first_steps):
    def keep_editing(studio):
        try:
            for n in range(10_000):
                studio.edit(
                    {"do": "rename", "space": "thing", "old": ("key", "clef")[n % 2], "new": ("clef", "key")[n % 2]}
                )
                studio.set("author", value=f"Author {n}")
                began.set()
        except httpx.TransportError:
            pass

    for round_ in range(3):
        with Running(first_steps) as studio:
            began, typist = threading.Event(), threading.Thread(target=keep_editing, args=(studio,))
            typist.start()
            began.wait(30)
            time.sleep(random.Random(round_).random() / 3)
            studio.process.kill()
            typist.join()
        assert not {f.rule for f in lockwright.check(first_steps).findings if f.severity == "error"} - {"script-failed"}


def test_every_key_has_a_form_and_a_name():
    def keys(shape):
        return {*shape.keys, *(key for inner in (*shape.keys.values(), shape.item) if inner for key in keys(inner))}

    every = {key for model in json_schema()["$defs"].values() for key in model["properties"]}
    assert keys(MODELS["escape"].shape) | keys(MODELS["deduction"].shape) == every
    english = json.loads((ROOT / "templates/studio/words.json").read_bytes())
    assert {f"key_{key}" for key in every - {"format", "game"}} <= set(english)


def test_a_spreadsheet_is_imported(tmp_path):
    run("export", FIRST_STEPS, "--to", "csv", "-o", "My Cards.csv")
    with Running(tmp_path / "new") as studio:
        studio.key = studio.client.post(
            "import", params={"name": "My Cards.csv"}, content=Path("My Cards.csv").read_bytes()
        ).json()["game"]
        assert studio.state()["data"]["title"] == "First Steps"
        assert studio.client.get("shelf").json()["recent"][0]["title"] == "First Steps"


def test_a_rename_moves_no_number_that_is_only_on_screen(tmp_path):
    def numbers():
        return [card["label"] for card in studio.state()["review"]["cards"]]

    run("new", "shed")
    Path("shed/scenario.lock").unlink()
    with Running(tmp_path / "shed") as studio:
        numbers()
        studio.edit({"do": "add", "place": ["cards"], "words": "Extra", "value": {"type": "red"}})
        before = numbers()
        for old, new in (("tin", "tin"), ("tin", "can"), ("can", "zinc")):
            assert studio.edit({"do": "rename", "space": "thing", "old": old, "new": new}).status_code == 200
            assert numbers() == before
        studio.edit({"do": "undo"})
        assert (numbers(), Path("shed/scenario.lock").exists()) == (before, False)


def test_a_newer_lock_file_and_a_hidden_include_are_noticed(tmp_path):
    source = write(tmp_path, "title: T\nstart: aa\ninclude: build/more.yaml\n", "game/scenario.yaml")
    more = write(tmp_path, "cards: {aa: {hides: bb}, bb: {wins: true}}", "game/build/more.yaml")
    with Running(source) as studio:
        made = studio.client.post(f"games/{studio.key}/make", json={"what": "cards"}).json()["made"]
        lock = write(tmp_path, "format: 1\nnumbers: {bb: 77}\n", "game/scenario.lock")
        assert (studio.get(f"made/{made}").status_code, "77" in lock.read_text()) == (409, True)
        assert studio.state()["review"]["verdict"] == "sound"
        more.write_text("cards: {aa: {hides: bb}, bb: {}}")
        assert studio.state()["review"]["verdict"] == "errors"


def test_a_counter_is_renamed(tmp_path):
    door = {"type": "code", "hints": "Pay.", "solutions": {"answer": 1234, "costs": {"coins": 1}, "wins": True}}
    source = write(tmp_path, {"title": "T", "start": "door", "counters": {"coins": 1}, "cards": {"door": door}})
    with Running(source) as studio:
        data = studio.edit({"do": "rename", "space": "counter", "old": "coins", "new": "jars"}).json()["state"]["data"]
    assert (list(data["counters"]), data["cards"]["door"]["solutions"][0]["costs"]) == (["jars"], {"jars": "1"})


@pytest.mark.parametrize(("wanted", "kept"), [("", ["123", "132"]), ("312", ["312"]), ("999", [])])
def test_a_suggested_clue_keeps_the_typed_answer(wanted, kept):
    unknowns = [{"names": ["a", "b", "c"], "values": "1-3", "different": True}]
    puzzle = {"kind": "rules", "unknowns": unknowns, "ask": ["a", "b", "c"], "given": {"x": {"clues": ["a > 0"]}}}
    insight = rules_insight(RulesAsked(puzzle=puzzle, wanted=wanted)).insight
    assert [each["answer"] for each in insight["suggestions"]] == kept
