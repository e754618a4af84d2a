"""From a teacher's questions to paper, and what lets every pupil play."""

import json
import re

import pypdfium2
from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.browser.phone import Phone
from tests.lessons.test_composing import composed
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
        me.click("Change 13")
        me.field("Right 2").check()
        me.click("Keep this question")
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
        expect(page.locator(".questions .accepted").last).to_have_text("b) 7")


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
    page.add_init_script("speechSynthesis.getVoices = () => [{}]")
    page.add_init_script("window.said = []; speechSynthesis.speak = (it) => said.push([it.text, it.lang])")
    page.add_init_script(f"localStorage['lockwright:settings'] = {json.dumps(json.dumps({'large': True}))}")
    phone = Phone(page, source)
    phone.tap("Play on screen", "Start")
    page.locator(".table .card, [data-card=hall]").first.click()
    phone.tap("Read aloud")
    assert page.evaluate("said") == [["Hall", "en"], ["A cold hall.", "en"]]
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "20px"
    phone.look("large-text")


def test_a_teacher_settles_a_doubt_tries_an_answer_and_edits_her_lesson(device, tmp_path):
    with Running(tmp_path / "empty") as studio:
        page = device(1366, 768)
        me = Designer(page, studio.link)
        me.click(re.compile("^From my questions"))
        page.locator("textarea").fill(
            "Gases\n\n1. Which gases are noble?\nAnswer: neon, argon\n\n2. Half of £16?\nAnswer: £8\n"
        )
        me.look("studio-doubt")
        me.click("each is a right answer by itself")
        expect(me.top).to_contain_text("Skipped, since they are no questions: “Gases”")
        for typed, result in (("Argon", "Right"), ("argom", "Almost"), ("iron", "Wrong")):
            me.field("Try an answer 1").fill(typed)
            expect(page.locator("output").first).to_have_text(result)
        me.click("Change 2")
        me.field("Right answers, one to a line").fill("eight pounds")
        expect(page.locator(".preview")).to_contain_text("Typed words")
        me.look("studio-question")
        me.click("Keep this question")
        me.click("Make the game")
        me.verdict("✓ Cannot get stuck")
        page.locator("[data-tab=questions]").click()
        me.click("Add a question")
        me.field("Question").fill("Which is in {1, 2}?")
        me.choose("Pupils answer by", "choosing")
        me.field("Choice 1").fill("1")
        me.field("Choice 2").fill("3")
        me.field("Right 1").check()
        me.click("Keep this question")
        me.click("Remove 1")
        expect(page.locator(".questions tbody th")).to_have_text(["2", "3"])
        expect(page.locator(".as-seen").last).to_contain_text("Which is in {1, 2}?")
        me.verdict("✓ Cannot get stuck")
        me.look("studio-lesson")


def test_pupils_type_their_answers_and_mend_only_the_wrong_one(device):
    source = composed(
        "1. Beautiful?\nAnswer: schön\n2. Left?\nAnswer: £8\n3. When?\nAnswer: 5:15 pm\n", "--seed", 1, "--minutes", 5
    )
    phone = Phone(device(360, 640), source)
    phone.tap("Play with printed cards", "Start", "Machine")
    phone.type(re.search(r"lock-1: (\d+)", source.with_suffix(".lock").read_text())[1])
    fields = phone.page.locator(".answer-box input")
    for position, typed in enumerate(("schon", "8", "17:15")):
        fields.nth(position).fill(typed)
    phone.tap("OK")
    phone.told("Almost: check the spelling in question 1.")
    fields.first.fill("sch")
    phone.tap("ö")
    phone.page.keyboard.type("n")
    phone.look("questions")
    phone.tap("OK")
    phone.sees("That works!")
    expect(phone.page.locator("main")).to_contain_text("5:00")
