"""Workbooks as people keep them. `kept.*` are one workbook, as LibreOffice saves it in each format."""

from pathlib import Path

import pytest
import yaml

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.source.sheets.formats import number_cell
from tests.support import FAULTS, ROOT, run

SHEETS = FAULTS / "sheets"


def cards_of(sheet, *options):
    result = run("import", sheet, "-o", "game", *options)
    assert Path("game/scenario.yaml").exists(), result.output
    return yaml.load(Path("game/scenario.yaml").read_text("utf-8"), yaml.BaseLoader)["cards"], result


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods"])
def test_each_format_gives_what_the_sheet_shows(form):
    cards, result = cards_of(ROOT / f"tests/sheets/kept.{form}")
    assert cards == {
        "room": {"type": "place", "title": "75%", "text": "Two  spaces\nand a line", "shows": ["safe", "hall"]},
        "hall": {"number": "1200", "type": "place", "title": "3.10"},
        "safe": {"type": "code", "title": "$1,234.50", "solutions": {"answer": "0420", "wins": "TRUE"}},
    }
    assert "from the sheet “Cards”" in result.stdout
    assert (result.stderr.count("warning"), "row 4, column A: this row is hidden" in result.stderr) == (1, True)


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods"])
def test_choosing_a_sheet(form):
    assert "“Draft” or “Cards”" in run("import", ROOT / f"tests/sheets/kept.{form}", "-o", "x", "--sheet", "no").stderr
    assert list(cards_of(ROOT / f"tests/sheets/kept.{form}", "--sheet", "draft")[0]) == ["old"]


def test_merged_cells():
    first, second = list(cards_of(SHEETS / "merged.xlsx")[0].values())[-2:]
    assert (first["type"], first["text"]) == (second["type"], second["text"])


@pytest.mark.parametrize(
    "name", ["empty-formula.xlsx", "checkbox-rows.xlsx", "vrai.csv", "hidden-sheet.xlsx", "number-formats.xlsx"]
)
def test_sheets_that_are_read_without_a_word(name):
    result = cards_of(SHEETS / name)[1]
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [(1, "0%", "100%"), (0.125, "0.0%", "12.5%"), (2.5, "0", "3"), (7, "000", "007"), (0.1 + 0.2, "General", "0.3"),
     (-5, "0;(0)", "(5)"), (3, '0.00" kg"', "3.00 kg"), (9.5, "#,##0.00\\ [$€-40C]", "9.50 €"), (0.5, "#.##", ".5"),
     (0.75, "# ?/?", "3/4")],
)  # fmt: skip
def test_number_formats(value, form, shown):
    cell = number_cell(value, form)
    assert (cell.text, cell.doubt) == (shown, "")


def test_a_format_that_we_cannot_follow():
    cell = number_cell(123456, "000-000")
    assert (cell.text, cell.doubt) == ("123456", "000-000")


def test_stray_quotes():
    cards, _ = cards_of(SHEETS / "quote-open.tsv")
    assert (len(cards), cards["room"]["text"]) == (4, '"Run, he said')


@pytest.mark.parametrize(
    "rows", ['a,place,"Run\nb,red,Box\n', 'a,place,"Run\nb,red,Box\nc,blue,A nail of 2"\n', 'a,place,"Run" he said\n']
)
def test_stray_quotes_between_commas(rows):
    Path("cards.csv").write_text("name,type,title\n" + rows)
    assert "row 2: a quote" in run("import", "cards.csv", "-o", "game").stderr


def test_another_encoding():
    said = cards_of(SHEETS / "cp1250.csv")[1].stderr
    assert all(part in said for part in ("warning[encoding]", "£ódŸ", "UTF-8", "--encoding"))
    assert run("import", SHEETS / "cp1250.csv", "-o", "right", "--encoding", "cp1250").stderr == ""
    assert "Łódź" in Path("right/scenario.yaml").read_text("utf-8")
    assert run("import", SHEETS / "cp1250.csv", "-o", "x", "--encoding", "rot13").exit_code == 2


def test_an_id_column():
    Path("cards.csv").write_text("ID;type;title\na;place;A\n")
    assert "rename the column `ID` to `name`" in run("import", "cards.csv", "-o", "game").stderr


def test_a_format_far_away_is_no_cell():
    assert run("import", SHEETS / "far-format.xlsx", "-o", "game").exit_code == 0


def test_an_escaped_line_break_is_a_line_break():
    assert run("import", SHEETS / "escaped-break.xlsx", "-o", "game").exit_code == 0
    texts = [card.text for card in check(Path("game/scenario.yaml"), Options()).pack.editions[0].cards]
    assert any("\n" in text for text in texts)
    assert not any("_x000" in text or "\n\n" in text for text in texts)
