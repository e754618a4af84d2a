"""From a teacher's questions to paper, and what lets every pupil play."""

import json
import re

import pypdfium2
from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.browser.phone import Phone
from tests.studio.running import Running
from tests.support import ROOT, run, write

PASTED = (ROOT / "tests/lessons/lists/pasted.txt").read_text()


def test_from_a_paste_to_six_decks_in_few_actions(device, tmp_path):
    with Running(tmp_path / "empty") as studio:
        page = device(1366, 768)
        me = Designer(page, studio.link)
        page.evaluate("""() => {
            window.actions = 0;
            for (const kind of ["click", "input"])
                addEventListener(kind, ({ target }) => {
                    if (kind == "click" ? !target.download : target != window.last) actions++;
                    window.last = target;
                }, true);
        }""")
        me.click(re.compile("^From my questions"))
        page.locator("textarea").fill(PASTED + "\n13. Which is a prime?\na) 9\nb) 7\n")
        expect(page.locator(".questions tbody tr")).to_have_count(13)
        expect(me.top).to_contain_text("no right answer is marked")
        me.field("Right answers, one to a line 13").fill("7")
        me.click("Make the game")
        expect(me.top).to_contain_text("both right and wrong")
        me.field("Wrong choices 13").fill("9")
        page.locator(".story input").first.check()
        me.look("studio-questions")
        me.click("Make the game")
        me.verdict("✓ Cannot get stuck")
        page.locator("[data-tab=share]").click()
        me.field("Decks").fill("6")
        me.field("Decks").blur()
        expect(page.locator(".pages:not(.outdated) img").first).to_be_visible()
        with page.expect_download() as download:
            me.click("Download")
        assert 8 <= page.evaluate("actions") <= 15
        with pypdfium2.PdfDocument(download.value.path()) as pdf:
            assert " ".join(each.get_textpage().get_text_range() for each in pdf).count("prime?") == 6
        page.go_back()
        expect(me.field("Wrong choices 13")).to_have_value("9")


def test_a_french_teacher_reads_findings_and_finds_a_picture(device, tmp_path):
    (folder := tmp_path / "game").mkdir()
    source = {"title": "T", "start": "hall", "cards": {"hall": {"wins": True}, "attic": {"title": "Le grenier"}}}
    (folder / "scenario.yaml").write_text(json.dumps(source))
    with Running(folder) as studio:
        page = device(1366, 768)
        page.add_init_script("localStorage['lockwright:studio language'] = '\"fr\"'")
        me = Designer(page, studio.link)
        expect(page.locator(".findings.all")).to_contain_text("aucune partie ne retourne “Le grenier”")
        me.open("Le grenier")
        expect(page.locator(".findings.own")).to_contain_text("ajoutez-la à “Montre les numéros de”")
        page.locator("[data-focus=library]").click()
        page.locator("dialog input").fill("ancre")
        me.look("library")
        with page.expect_response(re.compile("/upload")):
            me.click("ancre")
        me.settle()
        page.locator("[data-tab=map]").click()
        page.locator("main").get_by_role("button", name="Toutes les cartes").click()
        expect(page.locator("main svg", has_text="inaccessible").first).to_be_visible()
    assert re.search(r'alt"?: "?ancre', next(folder.glob("*.yaml")).read_text())
    assert run("print", folder, "--part", "rules", "--force", "-o", "rules.pdf").output.count("Wrote") == 1
    with pypdfium2.PdfDocument("rules.pdf") as pdf:
        assert "OpenMoji" in pdf[0].get_textpage().get_text_range()
    phone = Phone(device(360, 640), folder)
    phone.tap("Settings")
    phone.sees("CC BY-SA 4.0")


def test_larger_text_and_reading_aloud(device, tmp_path):
    hall = {"title": "Hall", "text": "A **cold** hall.", "hides": "out"}
    source = write(tmp_path, {"title": "T", "start": "hall", "cards": {"hall": hall, "out": {"wins": True}}})
    page = device(360, 640)
    page.add_init_script("window.said = []; speechSynthesis.speak = (it) => said.push([it.text, it.lang])")
    page.add_init_script(f"localStorage['lockwright:settings'] = {json.dumps(json.dumps({'large': True}))}")
    phone = Phone(page, source)
    phone.tap("Play on screen", "Start")
    page.locator(".table .card, [data-card=hall]").first.click()
    phone.tap("Read aloud")
    assert page.evaluate("said") == [["Hall", "en"], ["A cold hall.", "en"]]
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "20px"
    phone.look("large-text")
