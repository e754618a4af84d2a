"""Word documents, written here as Word writes them."""

import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests.lessons.test_reading import read
from tests.support import run

SCHEMAS = "http://schemas.openxmlformats.org"
NAMESPACES = f"""xmlns:w="{SCHEMAS}/wordprocessingml/2006/main" xmlns:m="{SCHEMAS}/officeDocument/2006/math"
    xmlns:r="{SCHEMAS}/officeDocument/2006/relationships" xmlns:a="{SCHEMAS}/drawingml/2006/main"
    xmlns:wp="{SCHEMAS}/drawingml/2006/wordprocessingDrawing"
    xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape" """
LEVELS = "".join(
    f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
    for n, (form, text) in enumerate([("decimal", "%1."), ("lowerLetter", "%2)")])
)
NUMBERING = f"""<w:numbering {NAMESPACES}><w:abstractNum w:abstractNumId="7">{LEVELS}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num></w:numbering>"""
PICTURE = '<w:r><w:drawing><wp:docPr descr="A square"/><a:blip r:embed="one"/>{}</w:drawing></w:r>'
HALF = "<m:oMath><m:f><m:num><m:r><m:t>x+1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>"


def text(words, looks=""):
    return f"<w:r><w:rPr>{looks}</w:rPr><w:t>{words}</w:t></w:r>"


def line(*runs, level=None):
    listed = "" if level is None else f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>'
    return f"<w:p><w:pPr>{listed}</w:pPr>{''.join(each if each[:1] == '<' else text(each) for each in runs)}</w:p>"


def table(*rows):
    return (
        "<w:tbl>"
        + "".join(f"<w:tr>{''.join(f'<w:tc>{line(cell)}</w:tc>' for cell in row)}</w:tr>" for row in rows)
        + "</w:tbl>"
    )


def document(*blocks):
    output, picture = io.BytesIO(), io.BytesIO()
    Image.new("RGB", (700, 500), "red").save(picture, "PNG")
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr(
            "word/document.xml", f"<w:document {NAMESPACES}><w:body>{''.join(blocks)}</w:body></w:document>"
        )
        archive.writestr("word/numbering.xml", NUMBERING)
        archive.writestr(
            "word/_rels/document.xml.rels",
            '<Relationships><Relationship Id="one" Target="media/1.png"/></Relationships>',
        )
        archive.writestr("word/media/1.png", picture.getvalue())
    return output.getvalue()


@pytest.mark.parametrize("mark", ["<w:b/>", '<w:highlight w:val="yellow"/>', '<w:color w:val="FF0000"/>'])
def test_the_right_choice_is_marked_by_its_looks(mark):
    listed = read(
        document(
            line("Which is ", text("not", "<w:b/>"), " a fish?", level=0),
            line("Cod", level=1),
            line(text("Otter", mark), level=1),
        )
    )
    assert [(each["right"], each["wrong"]) for each in listed["questions"]] == [(["Otter"], ["Cod"])]
    run("compose", "list", "-o", "game")
    assert "Which is **not** a fish?" in Path("game/scenario.yaml").read_text()


def test_numbers_raised_text_equations_tables_and_pictures():
    listed = read(
        document(
            line("What is 10", text("3", '<w:vertAlign w:val="superscript"/>'), "?", level=0),
            line("103", level=1),
            line("1000", level=1),
            line("Solve ", HALF, " = 4.", level=0),
            line("Which shape is this?", level=0),
            line(PICTURE.format("")),
            line("Which is heavier?", level=0),
            table(["Metal", "Mass"], ["Zinc", "7"]),
            line("Answers"),
            *(line(each) for each in ("1. b", "2. 7", "3. square", "4. zinc")),
        )
    )
    texts = [
        "What is 10³?",
        "Solve (x + 1)/2 = 4.",
        "Which shape is this?",
        "Which is heavier?\n| Metal | Mass |\n|---|---|\n| Zinc | 7 |",
    ]
    assert [each["text"] for each in listed["questions"]] == texts
    assert [each["right"] for each in listed["questions"]] == [["1000"], ["7"], ["square"], ["zinc"]]
    assert run("compose", "list", "-o", "game").exit_code == run("check", "--strict", "--cards", "game").exit_code == 0
    assert len(list(Path("game/art").glob("*.png"))) == 1


def test_a_table_of_questions():
    listed = read(document(line("Pets"), table(["French", "English"], ["le chat", "cat"], ["le chien", "dog"])))
    assert [(each["text"], each["right"]) for each in listed["questions"]] == [
        ("le chat", ["cat"]),
        ("le chien", ["dog"]),
    ]


@pytest.mark.parametrize(
    "run_",
    [
        PICTURE.format('<a:srcRect l="5000"/>'),
        "<w:r><w:drawing><wps:wsp/></w:drawing></w:r>",
        "<w:r><w:object/></w:r>",
        "<m:oMath><m:phant/></m:oMath>",
        text("cat", '<w:u w:val="single"/>'),
    ],
    ids=range(5),
)
def test_what_a_card_cannot_show_is_left_out(run_):
    listed = read(document(line("What is this ", run_, "?", level=0), line("Answer: 8")))
    assert (listed["questions"], len(listed["left_out"])) == ([], 1)
