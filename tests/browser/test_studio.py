"""The studio. The first test is docs/designers.md, step by step, and takes its pictures."""

import os
import re
import shutil
from pathlib import Path

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.browser.phone import TIMELINE, card, chip
from tests.studio.running import Running
from tests.support import ATTIC, FIRST_STEPS, ROOT, run

ART = FIRST_STEPS / "art"


@pytest.fixture
def laptop(device):
    return device(1366, 768)


@pytest.fixture
def designer(laptop, first_steps):
    with Running(first_steps) as studio:
        designer = Designer(laptop, studio.link)
        designer.studio, designer.file = studio, first_steps / "scenario.yaml"
        designer.verdict("Cannot get stuck")
        yield designer


def test_from_an_empty_folder_to_a_game_that_is_printed_and_won(laptop, tmp_path):
    laptop.add_init_script(TIMELINE)
    with Running(tmp_path / "game") as studio:
        me = Designer(laptop, studio.link)
        expect(laptop.get_by_role("heading", name="Samples")).to_be_visible()
        me.look("first-page")
        me.new_game("An escape adventure", "The Archive")
        me.fill("Text", "The door has slammed behind you.")
        me.upload("Add a picture", ART / "archive.svg")
        for title, kind, art in (
            ("A key", "Blue", "key"),
            ("A chest", "Red", "chest"),
            ("A slot machine", "Red", "screen"),
            ("A poster", "Clue", None),
            ("The door", "Code", "door"),
        ):
            me.add_card(title, kind)
            if art:
                me.upload("Add a picture", ART / f"{art}.svg")
        me.open("A poster")
        me.fill("Text", "The year, then the day.")
        me.open("The room")
        for name, at in (
            ("A key", (0.33, 0.6)),
            ("A chest", (0.62, 0.6)),
            ("A slot", (0.65, 0.42)),
            ("A poster", (0.5, 0.25)),
            ("The door", (0.33, 0.4)),
        ):
            me.drag(laptop.get_by_role("button", name=re.compile(f"^Number of {name}")), *me.point(*at))
        me.look("studio-cards")

        me.open("A chest")
        expect(laptop.locator(".easel img")).to_have_js_property("complete", True)
        laptop.mouse.click(*me.point(0.25, 0.68))
        me.field("Title").fill("A coin")
        me.choose("Kind of card", "Blue")
        me.tick("Hidden: players must hunt for it")
        me.confirm()
        laptop.get_by_role("button", name="Hidden number of A coin").click()
        me.fill("Turn", "-20")
        me.fill("Size", "9")
        me.combine("A key", "A chest", "A diary")
        me.fill("Text", "Born in '62.")
        me.combine("A coin", "A slot machine", "A ticket")
        me.fill("Text", "Lucky day: 07")
        me.add_card("Outside", how="By solving", on="The door")
        me.tick("This wins the game")
        me.open("The door")
        me.fill("Answer", "6207")
        me.choose("Clues that players need", "A diary")
        me.choose("Clues that players need", "A ticket")
        me.fill("Hints", "Read the poster.")

        me.verdict("To mend: 1")
        me.click(re.compile("can lose the coin"))
        me.card.get_by_text("Step through the play").click()
        me.click("Last step")
        expect(laptop.locator(".node.lost")).to_contain_text("A coin")
        me.look("studio-dead-end")
        me.click(re.compile("^Repair: show the coin"))
        me.verdict("Cannot get stuck")

        me.click("Print and share")
        expect(laptop.get_by_alt_text("Page 2")).to_be_visible()
        me.look("studio-print")
        with laptop.expect_download() as download:
            laptop.get_by_role("button", name="Download").click()
        with pdfplumber.open(download.value.path()) as pdf:
            assert "A ticket" in " ".join(page.extract_text() for page in pdf.pages)

        me.click("Play")
        app = laptop.frame_locator("iframe")

        def tap(*names):
            for name in names:
                app.locator("body").evaluate("() => { window.hurried = (window.hurried ?? 0) + 1000; }")
                top = app.locator("main, dialog[open]").last
                top.get_by_role("button", name=name, exact=True).first.click()

        chips = [re.compile(rf"{title}, (red|blue)$") for title in ("A key", "A chest", "A coin", "A slot machine")]
        tap(
            "Start",
            *chips[:2],
            "OK",
            *chips[2:],
            "OK",
            "Code",
            *"6207",
            "OK",
            "OK",
        )
        expect(app.locator("main")).to_contain_text("You have won!")
    assert Path("game/the-archive/scenario.yaml").read_text() == Path(__file__).with_name("tutorial.yaml").read_text()
    assert run("check", "--strict", "--cards", "game").exit_code == 0


def test_a_text_editor_and_a_second_tab(designer, device):
    me, file, original = designer, designer.file, designer.file.read_text()
    expect(me.page.locator(".node").first).to_be_visible()
    me.look("map")
    other = Designer(device(1366, 768), me.studio.link)
    for each in (me, other):
        each.click("Game")
    me.field("Title").press_sequentially(" again", delay=30)
    expect(other.field("Title")).to_have_value(re.compile("again"))
    me.settle()
    me.click("Undo")
    expect(other.field("Title")).to_have_value("First Steps")
    assert file.read_text() == original
    file.write_text(original.replace("title: First Steps", "title: Mine"))
    expect(me.field("Title")).to_have_value("Mine")
    file.write_text(original.replace("title: First Steps", "title: First: Steps"))
    me.verdict("To mend")
    me.field("Title").blur()  # a field that is being typed in stays
    line = original[: original.index("title: First")].count("\n") + 1
    expect(me.page.locator(".gutter")).to_contain_text(f"▶ {line}\n")
    me.look("broken")
    expect(me.field("Source")).to_have_value(re.compile("First: Steps"))
    me.field("Source").fill(original)
    me.verdict("Cannot get stuck")
    assert file.read_text() == original
    me.studio.process.kill()
    me.verdict("Stopped")


def test_cards_are_renamed_copied_and_deleted_and_all_is_undone(designer):
    me, original = designer, designer.file.read_bytes()
    me.click("Cards")
    me.open("A brass key")
    me.click("Rename")
    me.field("Title").fill("Old key")
    me.confirm()
    expect(me.card.locator("h2")).to_have_text("11 Old key")
    assert "old-key + chest" in designer.file.read_text()
    me.click("Copy")
    expect(me.page.locator(".tile", has_text="Old key")).to_have_count(2)
    me.page.locator(".tile[aria-pressed=true]").press("ArrowUp")
    me.open("A dark screen")
    me.page.get_by_role("button", name="Delete").dblclick()
    me.click("Delete", within=me.page.locator("dialog"))
    expect(me.page.get_by_text("Undo brings it back")).to_be_in_viewport()
    me.verdict("To mend")
    for _ in range(3):
        me.page.keyboard.press("Control+z")
    me.verdict("Cannot get stuck")
    assert designer.file.read_bytes() == original
    expect(me.page.get_by_role("button", name="Undo")).to_be_disabled()


def test_the_map_links_plays_and_hosts(designer):
    me = designer
    me.click("All cards", "Fit")
    node = lambda name: me.page.locator(f".node[data-step={name}]")  # noqa: E731
    node("door").drag_to(node("key"), steps=4)
    me.look("link")
    me.click(re.compile("discards"))
    me.verdict("To mend")
    me.click("Undo")
    me.verdict("Cannot get stuck")
    me.page.locator(".node", has_text="The lid lifts").click()
    me.click("Play from here")
    app = me.page.frame_locator("iframe")
    app.get_by_role("button", name="Start").click()
    expect(app.get_by_role("button", name=card("46"))).to_be_visible()
    expect(app.get_by_role("button", name=chip("11"))).to_have_count(0)
    me.look("play")
    me.click("Print and share", "Host a class", "Try it on this computer only")
    with me.page.expect_popup() as board:
        me.page.get_by_role("link", name="Open the board").click()
    expect(board.value.locator("main")).to_contain_text("No team has joined yet")


def test_a_theme_a_crop_and_a_translation(designer):
    me = designer
    me.click("Cards")
    me.open("A brass key")
    me.fill("Zoom", "2")
    me.drag(me.page.locator(".easel img"), *me.point(0.8, 0.5))
    expect(me.page.get_by_role("button", name="Undo the crop")).to_be_visible()
    assert re.search(r"focus: \[0\.[0-4]", me.file.read_text())
    me.click("Game")
    before = me.page.locator(".samples img").last.get_attribute("src")
    me.choose("Theme", "Station")
    expect(me.page.locator(".samples img").last).not_to_have_attribute("src", before)
    me.look("settings")
    me.click("Translate", "German")
    expect(me.field("Title")).to_have_value("")
    me.fill("Title", "Erste Schritte")
    me.look("translate")
    assert "    to: Erste Schritte\n" in me.file.with_name("scenario.de.yaml").read_text()


def test_a_clue_deck_from_pictures(laptop, tmp_path):
    with Running(tmp_path / "game") as studio:
        me = Designer(laptop, studio.link)
        me.new_game("A clue game from pictures", "Things")
        with laptop.expect_file_chooser() as chooser:
            me.click("Add pictures")
        chooser.value.set_files(
            sorted((ATTIC / "art").glob("[a-d]*.svg"))[:21] + sorted((ATTIC / "art").glob("s*.svg"))
        )
        expect(me.tile("sword")).to_be_visible()
        me.verdict("Can be played")
        me.open("anchor")
        me.fill("Tags, the main one first", "sea, iron")
        me.look("clue-deck")
        me.click("Delete")
        expect(me.tile("anchor")).to_have_count(0)
        assert Path("game/things/removed/anchor.svg").exists()
        me.click("Undo")
        expect(me.field("Tags, the main one first")).to_have_count(1)
        expect(me.tile("anchor")).to_have_count(1)
    assert (
        Path("game/things/scenario.yaml")
        .read_text()
        .endswith("gallery: pictures\ncards:\n  anchor: {tags: [sea, iron]}\n")
    )


@pytest.mark.parametrize("locale", ["fr-FR", "de-DE", "es-ES"])
def test_every_form_opens_in_every_language(locale, device, tmp_path):
    page = device(1366, 768, locale=locale)
    with Running(shutil.copytree(ROOT / "tests/decks/mechanics", tmp_path / "mill")) as studio:
        me = Designer(page, studio.link)
        unfold = "() => document.querySelectorAll('.form details').forEach((fold) => (fold.open = true))"
        for tab in ("game", "translate", "text", "cards"):
            page.locator(f"[data-tab={tab}]").click()
            for _ in range(3):
                page.evaluate(unfold)
        for tile in page.locator(".tile").all():
            tile.click()
            page.evaluate(unfold)
        page.locator(".tile[data-card=levers]").click()
        me.look(f"forms-{locale}")
        assert page.locator(".bar").bounding_box()["height"] < 60
        assert page.evaluate("document.documentElement.lang") == locale[:2]


def test_the_showpiece_opens_on_its_puzzles(laptop, tmp_path):
    """It takes the README's pictures."""
    with Running(tmp_path / "game") as studio:
        me = Designer(laptop, studio.link)
        me.click("The Drowned Clock")
        expect(laptop.locator(".node", has_text="The derrick")).to_be_in_viewport()
        me.verdict("Cannot get stuck")
        me.look("showpiece-map")
        me.click("Cards")
        me.look("studio-showpiece")
        me.open("The diving bell")
        me.open("Odile's workshop")
        me.click("Enlarge")
        me.look("enlarged")
        if os.environ.get("LOCKWRIGHT_PICTURES"):
            laptop.locator(".large img").screenshot(path=ROOT / "docs/pictures/card.jpg", quality=88)


def test_a_newcomers_slips(laptop, tmp_path):
    with Running(tmp_path / "game") as studio:
        me = Designer(laptop, studio.link)
        me.new_game("An escape adventure", "Slips")
        me.add_card("A lever", "Machine")
        me.add_card("Out", how="By solving", on="A lever")
        me.tick("This wins the game")
        me.verdict("To mend: 1")  # the lever has no answer
        me.open("A lever")
        me.fill("Answer", "1")
        for controls in ("Switches", "Buttons in order", "Keypad"):
            me.choose("Players answer with", controls)
            me.verdict("Cannot get stuck")
        me.fill("Text", "Take card 99.")
        expect(me.card).to_contain_text("Numbers can change")
        before = Path("game/slips/scenario.yaml").read_text()
        me.card.get_by_role("combobox", name="Discards").press("ArrowDown")
        laptop.keyboard.press("Escape")
        me.click("Game")
        assert Path("game/slips/scenario.yaml").read_text() == before
        laptop.locator(".side").get_by_text("More", exact=True).last.click()
        me.click("Add: Timed events")
        me.field("Name").fill("Alarm")
        me.confirm()
        expect(me.field("After so many minutes")).to_be_in_viewport()
        me.verdict("Cannot get stuck")


def drop(page, target, *paths):
    """As from a file manager."""
    box, browser = target.bounding_box(), page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 20, "y": box["y"] + 20, "data": data})


def test_a_picture_is_dropped_or_pasted_and_a_folder_becomes_a_clue_deck(laptop, tmp_path):
    (folder := tmp_path / "My things").mkdir()
    for file in sorted((ATTIC / "art").iterdir())[:21]:
        shutil.copy(file, folder)
    (folder / "notes.txt").write_text("No picture")
    with Running(tmp_path / "game") as studio:
        me = Designer(laptop, studio.link)
        me.new_game("An escape adventure", "Drops")
        drop(laptop, laptop.locator(".easel"), ART / "key.svg")
        expect(me.field("Picture")).to_have_value("art/key.svg")
        paste = """(svg) => {
            const clipboardData = new DataTransfer();
            clipboardData.items.add(new File([svg], "image.png"));
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }"""
        laptop.evaluate(paste, (ART / "door.svg").read_text())
        expect(me.field("Picture")).to_have_value("art/room.svg")
        laptop.go_back()
        drop(laptop, laptop.get_by_role("heading", name="Your games"), folder)
        expect(laptop.locator(".tile")).to_have_count(21)
        me.verdict("Can be played")
        expect(laptop.get_by_role("heading", level=1)).to_have_text("My things")
