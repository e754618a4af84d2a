import random
import shutil
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest

from tests.changes.making import (
    PICTURE,
    SOURCE,
    add_card,
    commit,
    deal_again,
    diff,
    edit,
    facts,
    git,
    set_key,
    start_game,
)
from tests.support import run


def rendered():
    """Each card's two printed faces, by name. The count at the foot of a back is cut off."""
    numbers = {str(number): name for name, number in facts().items() if "." not in name}
    shutil.rmtree("copy", ignore_errors=True)
    shutil.copytree("game", "copy")
    assert run("print", "copy", "-o", "all.pdf", "--layout", "single", "--force").exit_code in (0, 1)
    names = ["hall", *(numbers[number] for number in sorted(numbers, key=int))]
    with pypdfium2.PdfDocument("all.pdf") as pdf:
        assert len(pdf) == 2 * len(names)
        pages = [page.render(scale=1.5, crop=(0, 20 * (n % 2), 0, 0)).to_pil().tobytes() for n, page in enumerate(pdf)]
    return {name: pages[2 * n : 2 * n + 2] for n, name in enumerate(names)}


def theme(**keys):
    edit("scenario", lambda data: data.update(theme=keys))


EDITS = [
    lambda: set_key("attic-found", text="Something else."),
    lambda: set_key("attic-found", text="Something.\n"),
    lambda: set_key("cellar-a", title="A *torn* scrap"),
    lambda: set_key("cellar-lock", hints=["Look at the scraps."]),
    lambda: set_key("cellar-b", number=98),
    lambda: set_key("attic-red", type="red", landscape=True),
    lambda: set_key("attic-b", alt="A scrap of paper."),
    lambda: add_card("kite", "attic"),
    lambda: deal_again("attic", "anew"),
    lambda: Path("game/art.svg").write_text(PICTURE.format("<!-- saved again -->", "red")),
    lambda: Path("game/art.svg").write_text(PICTURE.format("", "green")),
    lambda: theme(colours={"blue": "#003366"}),
    lambda: theme(colours={"machine": "#003366"}),
    lambda: edit("scenario", lambda data: data.update(intro="It is dark.", minutes=45)),
]


@pytest.mark.parametrize("seed", range(7))
def test_reprint_is_exactly_the_cards_that_look_different(seed):
    start_game()
    before = rendered()
    for change in [*EDITS[2 * seed : 2 * seed + 2], random.Random(seed).choice(EDITS[:7])]:
        change()
    differing = {name for name, faces in rendered().items() if before.get(name) != faces}
    assert set(diff(SOURCE, "--against", "HEAD")["reprint"]) == differing


def test_every_kind_of_side_gives_the_same_account():
    start_game()
    before = facts()
    shutil.copytree("game", "old")
    run("build", "old")
    run("export", "old", "--to", "game", "-o", "old.lockwright")
    add_card("kite", "cellar")
    set_key("cellar-b", number=198)
    deal_again("attic", "anew")
    status = git("status", "-s", "--ignored", "game").stdout
    reports = [diff(old, "game") for old in ("old", "old.lockwright", "build/old/old.pack")]
    reports.append(diff("game", "--against", "main"))
    assert git("status", "-s", "--ignored", "game").stdout == status
    assert [report.pop("findings") is None for report in reports] == [False, False, True, False]
    assert all(report == reports[0] for report in reports)
    assert (reports[0]["format"], reports[0]["added"], reports[0]["removed"]) == (1, ["kite"], [])
    assert reports[0]["renumbered"] == {"cellar-b": [before["cellar-b"], 198]}
    assert reports[0]["answers"] == {"attic-lock.1": [before["attic-lock.1"], facts()["attic-lock.1"]]}
    assert diff("game", "old")["removed"] == ["kite"]


def test_a_renamed_card_is_not_printed_again():
    start_game()
    run("rename", SOURCE, "attic-red", "ladder")
    report = diff(SOURCE, "--against", "HEAD")
    assert (report["renamed"], report["reprint"], report["findings"]) == (
        {"attic-red": "ladder"},
        [],
        {"new": [], "gone": []},
    )
    assert "Play" not in run("diff", SOURCE, "--against", "HEAD").stdout


def test_the_account_names_what_depends_on_an_answer_and_new_findings():
    start_game()
    old = facts()["attic-lock.1"]
    set_key("cellar-lock", hints=[f"The attic's code is {old}."])
    commit()
    deal_again("attic", "anew")
    edit("cellar", lambda data: data["cards"].update(lost={"title": "<img src=x> @all [a](b)"}))
    set_key("cellar-a", title="Torn")
    result = run("diff", SOURCE, "--against", "HEAD", "--format", "markdown", "--sheet", "sheet.pdf")
    assert (
        f"- `attic-lock.1` was {old}, and is now {facts()['attic-lock.1']}. Its clues are on `attic-a` and `attic-b`."
        in result.stdout
    )
    assert "still stands in a text or a hint of `cellar-lock`" in result.stdout
    assert "`unreachable-card`" in result.stdout.partition("### Findings")[2]
    with pdfplumber.open("sheet.pdf") as pdf:
        words = " ".join(page.extract_text() for page in pdf.pages)
        assert sum(len(page.images) for page in pdf.pages) == 3 * 4 + 2
    assert "cellar-a" in words and "new card" in words
    shutil.copytree("game", "with-lost")
    git("checkout", "game")
    back = run("diff", "with-lost", "game", "--format", "markdown").stdout
    assert "No longer found, `unreachable-card`" in back and r"\<img src=x\> @all \[a\](b)" in back


def test_a_change_to_a_translation_alone(first_steps):
    shutil.copytree(first_steps, "old")
    file = first_steps / "scenario.fr.yaml"
    file.write_text(file.read_text("utf-8").replace("Une clé", "Une petite clé"), "utf-8")
    report = diff("old", first_steps)
    assert (report["reprint"], report["languages"]["fr"]["reprint"]) == ([], ["key"])
    assert diff("old", first_steps, "--language", "fr")["reprint"] == ["key"]


def test_printing_what_has_changed_since_a_revision():
    start_game()
    set_key("attic-found", text="More.")
    Path("game/art.svg").write_text(PICTURE.format("<!-- saved again -->", "red"))
    assert "1 card (attic-found)" in run("print", SOURCE, "--changed", "--against", "HEAD", "-o", "out.pdf").stdout


def test_what_cannot_be_compared():
    start_game()
    for revision in ("nowhere", "--output=x"):
        result = run("diff", SOURCE, f"--against={revision}")
        assert (result.exit_code, f"git has no revision `{revision}`" in result.stderr) == (1, True)
    assert run("diff", SOURCE).exit_code == 2
    shutil.copytree("game", "second")
    assert "This game is new" in run("diff", ".", "--against", "HEAD").stdout.partition("second/")[2]
    SOURCE.write_text("cards: [")
    commit()
    git("checkout", "HEAD^", "game")
    assert "in `HEAD`, " in run("diff", SOURCE, "--against", "HEAD").stderr


def test_a_renamed_modifier_is_still_compared():
    start_game()
    set_key("attic-b", modifiers={"spark": "red +200"})
    commit()
    set_key("attic-b", modifiers={"volt": "red +300"})
    assert diff(SOURCE, "--against", "HEAD")["renumbered"] == {"volt": [200, 300]}
