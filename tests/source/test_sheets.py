import csv
import datetime
import io
import shutil
from pathlib import Path

import openpyxl
import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from tests.support import DECKS, ROOT, pack_bytes, run, write

CLEAN = """\
name,number,type,title,shows,answer,wins,modifiers
café,,place,"Écoute, bien","key, door",,,push: red +6
key,11,blue,Key,,,,
door,21,code,Door,,0420,yes,
"""
AWKWARD = {
    "title": "=1+1",
    "start": "-x",
    "cards": {
        "-x": {"title": "'=A1", "text": "+6\n\n@two “lines”", "hints": ["- dash", "two\nlines"], "shows": "11, yes"},
        "11": {"title": "“Quoted”", "text": "007", "hints": "[one], #1: two"},
        "yes": {"title": "1.0"},
    },
}


def compiled(source):
    pack = check(Path(source), Options(prove=False)).pack
    pack.slug = ""
    return pack_bytes(pack)


def imported(data, name="cards.csv"):
    Path(name).write_bytes(data)
    folder = f"out{len(list(Path().glob('out*')))}"
    return run("import", name, "-o", folder), Path(folder, "scenario.yaml")


@pytest.mark.parametrize("form", ["csv", "xlsx"])
@pytest.mark.parametrize("game", ["lighthouse", "attic", "workshop", "awkward"])
def test_nothing_is_lost_on_the_round_trip(game, form, tmp_path):
    source = ROOT / "packs" / game / "scenario.yaml"
    if game in ("workshop", "awkward"):
        source = DECKS / "workshop.yaml" if game == "workshop" else write(tmp_path, AWKWARD)
    else:
        shutil.copytree(source.parent / "art", "art")
    assert run("export", source, "--to", form, "-o", f"sheet.{form}").exit_code == 0
    assert run("import", f"sheet.{form}", "-o", "again").exit_code == 0
    assert compiled("again/scenario.yaml") == compiled(source)
    if form == "csv":
        assert not any(
            cell.startswith(tuple("=+-@"))
            for row in csv.reader(io.StringIO(Path("sheet.csv").read_text("utf-8-sig")))
            for cell in row
        )
    else:
        assert not any(cell.data_type == "f" for row in openpyxl.load_workbook("sheet.xlsx").active for cell in row)


def delimited(delimiter):
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter).writerows(csv.reader(io.StringIO(CLEAN)))
    return output.getvalue()


def workbook(change=lambda cell: cell):
    book, output = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in csv.reader(io.StringIO(CLEAN)):
        sheet.append([change(int(cell) if cell.isdecimal() else True if cell == "yes" else cell) for cell in row])
    book.save(output)
    return output.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        delimited(";").encode("cp1252"),
        delimited("\t").encode("utf-16"),
        f"sep=;\n{delimited(';')}".encode("utf-8-sig"),
        ("cards,,\n\n" + CLEAN.replace("\nkey", "\n,,,\nkey")).encode(),
        CLEAN.replace("name,number", " Name , NUMBER").replace(",11,", ",11.0,").replace("+6", "6").encode(),
        CLEAN.replace("0420", "420").encode(),
        workbook(),
    ],
    ids=["semicolons", "tabs", "sep", "title", "case", "zero", "xlsx"],
)
def test_sheets_as_people_save_them(data):
    result, source = imported(data)
    assert result.exit_code == 0, result.output
    assert compiled(source) == compiled(imported(CLEAN.encode())[1])
    assert ("leading zeros" in result.stderr) == (b",420" in data or data[:2] == b"PK")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (CLEAN.replace("blue", "bleu").encode(), "row 3, column C"),
        (CLEAN.replace("title", "titel").encode(), "row 1, column D"),
        (CLEAN.replace("push: red +6", "6").encode(), "row 2, column H"),
        (CLEAN.replace("Key,,,,", "Key,,,,,extra").encode(), "row 3, column I"),
        (workbook(lambda cell: datetime.date(2030, 2, 5) if cell == 420 else cell), "row 4, column F"),
        (b"a,b\n1,2", "no header row"),
    ],
    ids=["value", "header", "modifier", "stray", "date", "headless"],
)
def test_errors_give_row_and_column(data, said):
    result, source = imported(data)
    assert (result.exit_code, said in result.stderr, source.exists()) == (1, True, False)


def test_totals_and_notes_are_left_out_with_a_warning():
    result, source = imported((CLEAN.replace("modifiers", "modifiers,Remarks") + "Total,32\n").encode())
    assert result.stderr.count("warning[sheet-slip]") == 2
    assert compiled(source) == compiled(imported(CLEAN.encode())[1])


@pytest.mark.parametrize(("form", "answer", "is_named"), [("000", "042", False), ("General", "42", True)])
def test_a_machines_answer_that_may_have_lost_a_zero(form, answer, is_named):
    book, output = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["name", "type", "answer", "wins"])
    book.active.append(["pad", "machine", 42, "yes"])
    book.active["C2"].number_format = form
    book.save(output)
    result, source = imported(output.getvalue(), "cards.xlsx")
    assert check(source, Options()).pack.editions[0].steps[0].answers == [answer]
    assert ("drops any zero" in result.stderr) == is_named
