"""The server's side of the studio's promises."""

import io
import json
import threading
import zipfile
from pathlib import Path

import openpyxl
import pdfplumber
import pytest
from PIL import Image

import lockwright
from lockwright.printing.sizes import CARD_SIZES
from tests.studio.running import Running
from tests.support import DECKS, own_copy, run, write


@pytest.fixture
def studio(first_steps):
    with Running(first_steps) as running:
        yield running


def typed(studio, *place, value, was, **more):
    return studio.edit({"do": "set", "place": place, "value": value, "was": [was]}, typed=True, **more).json()


def test_two_studios_lose_no_edit(first_steps):
    def work(studio, card):
        for n in range(20):
            assert typed(studio, "cards", card, "alt", value=f"{card} {n}", was=seen[card])["clashes"] == {}
            seen[card] = f"{card} {n}"

    with Running(first_steps) as one, Running(first_steps) as other:
        seen = {card: one.state()["data"]["cards"][card].get("alt") for card in ("key", "chest")}
        threads = [threading.Thread(target=work, args=each) for each in ((one, "key"), (other, "chest"))]
        for step in ("start", "join"):
            for thread in threads:
                getattr(thread, step)()
        assert [one.state()["data"]["cards"][card]["alt"] for card in seen] == ["key 19", "chest 19"]


def test_undo_takes_back_only_a_tab_s_own_edit(studio, first_steps):
    studio.set("title", value="Mine")
    studio.set("cards", "door", "title", value="Theirs", tab="other")
    data = studio.edit({"do": "undo"}).json()["state"]["data"]
    assert (data["title"], data["cards"]["door"]["title"]) == ("First Steps", "Theirs")
    studio.edit({"do": "redo"})
    studio.set("title", value="Theirs too", tab="other")
    assert "That work is kept" in studio.edit({"do": "undo"}).json()["problem"]


UNNUMBERED = {
    "title": "T",
    "start": "room",
    "cards": {"room": {"hides": ["door", "mat"]}, "door": {"wins": True}, "mat": {}},
}


def labels(studio):
    return {card["name"]: card["label"] for card in studio.state()["review"]["cards"]}


def test_numbers_outlast_a_restart_a_download_and_an_undo(tmp_path):
    with Running(source := write(tmp_path, UNNUMBERED)) as studio:
        first = labels(studio)
        studio.edit({"do": "rename", "space": "thing", "old": "mat", "new": "rug"})
        studio.kill()
        studio.start()
        assert labels(studio)["rug"] == first["mat"]
        studio.edit({"do": "rename", "space": "thing", "old": "door", "new": "gate"})
        studio.download()
        assert studio.edit({"do": "undo"}).status_code == 200
    assert lockwright.load(source).numbers == {"door": int(first["door"]), "rug": int(first["mat"])}


def test_versions_outlast_the_studio(studio, first_steps):
    before = (first_steps / "scenario.yaml").read_bytes()
    studio.set("title", value="Printed")
    studio.download("rules")
    studio.edit({"do": "remove_language", "language": "fr"})
    studio.kill()
    studio.start()
    versions = studio.get("versions").json()["versions"]
    assert [each["reason"] for each in versions] == ["download", "opened"]
    *_, reprints, languages = studio.get("versions", time=versions[1]["time"]).json()["sections"]
    assert (reprints["lines"][0][:9], languages["lines"]) == ("10 cards:", ["`fr` is new."])
    state = studio.edit({"do": "go_back", "time": versions[1]["time"]}).json()["state"]
    assert ((first_steps / "scenario.yaml").read_bytes(), state["languages"]) == (before, ["fr"])


def test_a_language_and_a_game_are_deleted_and_brought_back(studio, first_steps):
    french = (first_steps / "scenario.fr.yaml").read_bytes()
    assert studio.edit({"do": "remove_language", "language": "fr"}).json()["state"]["languages"] == []
    studio.edit({"do": "language", "language": "fr"})
    studio.client.post(f"games/{studio.key}/delete")
    shelf = studio.client.get("shelf").json()
    assert (first_steps.exists(), shelf["recent"]) == (False, [])
    assert studio.client.post("open", json={"bring_back": shelf["deleted"][0]["path"]}).json()["game"] == studio.key
    assert (first_steps / "scenario.fr.yaml").read_bytes() == french


FUSE = """
    title: T
    start: room
    events: {blast: {at: 5, after: case.1, says: Bang.}}
    cards:
      room: {shows: [case, clue]}
      clue: {text: Ones.}
      case: {type: code, hints: H., solutions: [{answer: 1111, needs: clue}, {answer: 2222, wins: true}]}
"""


@pytest.mark.parametrize(
    ("place", "condition"),
    [
        (["cards", "clue"], ["cards", "case", "solutions", 0, "needs"]),
        (["cards", "case", "solutions", 0], ["events", "blast", "after"]),
    ],
)
def test_a_deletion_makes_no_condition_weaker(place, condition, tmp_path):
    write(tmp_path, "solve case 2\nexpect won\n", "game/tests/win.txt")
    with Running(write(tmp_path, FUSE, "game/scenario.yaml")) as studio:
        told = studio.get("dependents", of=json.dumps({"place": place})).json()["dependents"]
        assert [each["place"] for each in told if each["is_condition"]] == [condition]
        studio.edit({"do": "remove", "place": place})
        assert studio.state()["review"]["verdict"] == "errors"
        studio.set(*condition, value=None)
        assert studio.state()["review"]["verdict"] == "sound"  # the script has followed


def test_a_script_is_recorded_again(studio):
    studio.set("cards", "door", "solutions", 0, "answer", value=["9999"])
    assert "script-failed" in [finding["rule"] for finding in studio.state()["review"]["findings"]]
    for script in (file for file in studio.state()["files"] if file.startswith("tests/")):
        studio.edit({"do": "record_script", "file": script})
    assert studio.state()["review"]["verdict"] == "sound"


def test_the_studio_and_the_command_know_what_is_on_the_table(studio, first_steps):
    studio.download()
    studio.set("cards", "door", "number", value="77")
    studio.download("rules")
    studio.download("tts")
    made = studio.make()
    assert made["out"] == ["▶ The archive", "21 A door with a keypad"]
    assert made["again"] == ["▶ The archive", "77 A door with a keypad"]
    assert studio.make(language="fr")["again"] == []
    studio.set("cards", "door", "number", value="21")
    studio.set("cards", "key", "title", value="A key")
    with pdfplumber.open(io.BytesIO(studio.download(changed=True, layout="single"))) as pdf:
        assert len(pdf.pages) == 2
    assert studio.make()["again"] == []
    studio.set("cards", "chest", "title", value="A box")
    assert studio.make()["again"] == ["35 A box"]
    assert "1 card (chest)" in run("print", first_steps, "-o", "out.pdf", "--changed").stdout


def test_the_studio_gives_backs_for_the_last_fronts_and_keeps_each_deck_apart(studio):
    studio.download(copies=2)
    studio.set("cards", "key", "title", value="A key")
    assert studio.make(large=True)["name"] == "first-steps-cards-large.pdf"
    studio.download(large=True)
    studio.download("pdf", shop="gamecrafter")
    assert studio.make()["again"] == ["11 A key"]
    studio.download(changed=True, layout="fronts")
    made = studio.make(layout="backs")
    assert (made["name"], made["again"]) == ("first-steps-cards-2-decks-changed-backs.pdf", ["11 A key"])


def test_a_version_is_told_as_what_going_back_would_do(studio):
    studio.download()
    studio.set("cards", "door", "number", value="77")
    [version, *_] = studio.get("versions").json()["versions"]
    sections = studio.get("versions", time=version["time"]).json()["sections"]
    assert sections[0] == {"title": "Cards", "lines": ["`door` moves from 77 to 21."]}


def test_an_outdated_translation_and_an_error_stop_a_download(studio, first_steps):
    hints = studio.state()["data"]["cards"]["key"]["hints"]
    studio.set("cards", "key", "hints", value=["New.", hints[0], hints[1] + " Now."])
    rows = [row for row in studio.get("translation", language="fr").json()["rows"] if row["path"] == "cards.key.hints"]
    assert [(bool(row["to"]), row["stale"]) for row in rows] == [(False, False), (True, False), (True, True)]
    studio.edit(
        {"do": "translate", "language": "fr", "path": "cards.key.hints", "item": 2, "value": "Vite {key} {chest}"}
    )
    assert (first_steps / "scenario.fr.yaml").read_text().count("New.") == 1  # as an original, and not as French
    assert studio.get(f"made/{studio.make(language='fr')['made']}").status_code == 409
    assert "cards.key.hints" in run("print", first_steps, "-o", "out.pdf", "--language", "fr").stderr
    assert not Path("out.pdf").exists()
    studio.set("cards", "door", "solutions", 0, "wins", value=None)
    assert studio.get(f"made/{studio.make()['made']}").status_code == 409


def files_in(folder):
    return {file.relative_to(folder): file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


def test_a_game_is_handed_over_whole(first_steps):
    run("number", first_steps)
    assert run("export", first_steps, "--to", "game", "-o", "game.lockwright").exit_code == 0
    with zipfile.ZipFile("mac.zip", "w") as archive:
        archive.writestr("__MACOSX/Game/._scenario.yaml", "x")
        for path, data in files_in(first_steps).items():
            archive.writestr(f"Game/{path}", data)
    for n, game_file in enumerate(("game.lockwright", "mac.zip", first_steps)):
        assert run("import", game_file, "-o", f"copy{n}").exit_code == 0
        assert files_in(f"copy{n}") == files_in(first_steps)
    with Running("games") as studio:
        sizes = {f"Dropped/{path}": len(data) for path, data in files_in(first_steps).items()}
        body = json.dumps(sizes).encode() + b"\n" + b"".join(files_in(first_steps).values())
        studio.client.post("import", params={"name": "Dropped", "folder": ""}, content=body)
        studio.client.post("import", params={"name": "sent.lockwright"}, content=Path("game.lockwright").read_bytes())
    assert files_in("games/dropped") == files_in("games/sent") == files_in(first_steps)


@pytest.mark.parametrize("name", ["../outside.txt", "/outside.txt", "a\\..\\..\\outside.txt", "C:/outside.txt"])
def test_a_game_file_writes_only_in_its_own_folder(name):
    with zipfile.ZipFile("bad.zip", "w") as archive:
        archive.writestr("scenario.yaml", "title: T")
        archive.writestr(name, "x")
    result = run("import", "bad.zip", "-o", "game")
    assert (result.exit_code, "leads out" in result.stderr, list(Path().iterdir())) == (1, True, [Path("bad.zip")])


@pytest.mark.parametrize("form", ["xlsx", "csv"])
def test_a_spreadsheet_keeps_pictures_and_translations(form, first_steps):
    Path("far").mkdir()
    run("export", first_steps, "--to", form, "-o", f"far/cards.{form}")
    if form == "xlsx":
        openpyxl.load_workbook("far/cards.xlsx").save("far/cards.xlsx")
    assert run("import", f"far/cards.{form}", "-o", "back").exit_code == 0
    assert lockwright.load("back").languages == ["en", "fr"]
    assert run("check", "--strict", "back").exit_code == 0


def test_a_picture_pasted_into_a_workbook():
    book = openpyxl.Workbook()
    for row in (["name", "shows", "wins"], ["room", "door"], ["door", None, "yes"]):
        book.active.append(row)
    Image.new("RGB", (800, 800), "red").save("red.png")
    book.active.add_image(openpyxl.drawing.image.Image("red.png"), "D3")
    book.save("cards.xlsx")
    assert run("import", "cards.xlsx", "-o", "game").exit_code == 0
    assert "art: pasted/door.png" in Path("game/scenario.yaml").read_text()
    assert Path("game/pasted/door.png").read_bytes() == Path("red.png").read_bytes()


def test_a_shop_keeps_the_size_that_was_chosen():
    with Running(own_copy(DECKS / "mechanics")) as studio:
        assert studio.make("pdf", shop="gamecrafter", card="unlock")["size"]["cards"] == list(CARD_SIZES["unlock"])
