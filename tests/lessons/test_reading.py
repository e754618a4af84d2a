import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image

from tests.support import ROOT, run

LISTS = ROOT / "tests/lessons/lists"
RIGHT = [
    "Nucleus",
    "20",
    "Mercury",
    "100 °C",
    "5 < 7",
    "Boyle",
    "Newton",
    "Heart",
    "2,500",
    "Solid",
    "Pollen",
    "Mercury",
]


def read(source, *options):
    if not isinstance(source, Path):
        Path("list").write_bytes(source if isinstance(source, bytes) else source.encode())
    result = run("compose", source if isinstance(source, Path) else "list", "--dry-run", "--format", "json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("file", sorted(LISTS.iterdir()), ids=lambda file: file.name)
def test_each_sample_gives_its_twelve_questions_however_it_was_saved(file):
    listed = read(file)
    assert [each["right"] for each in listed["questions"]] == [[answer] for answer in RIGHT]
    assert listed["questions"][5]["text"] == "Who found the law p × V = constant?"
    assert listed["left_out"] == []
    if file.suffix != ".xlsx":
        windows = file.read_text("utf-8-sig").replace("\n", "\r\n")
        assert [read(windows.encode(code)) for code in ("utf-8-sig", "utf-16", "cp1252")] == [listed] * 3


@pytest.mark.parametrize(
    "text",
    [
        "1.\tWhat is 2*3*4?\na.\t9\nb.\t{1, 2} *\n",
        "Q1: What is 2*3*4?\n(a) 9\n*(b) {1, 2}\n",
        "1) What is 2*3*4? a) 9 b) {1, 2} ✓\n",
        "What is 2*3*4?\n- 9\n- {1, 2} (correct)\n",
        "What is 2*3*4?\n[ ] 9\n[x] {1, 2}\n",
        "Sets\n\nQuestion 1. What is 2*3*4?\nA: 9\nB: {1, 2}\nCorrect answer: B) {1, 2}\n",
        "1. What is 2*3*4?\n\na) 9\n\nb) {1, 2}\n\nAnswer key\n1. b\n",
        'Question,A,B,Correct\nWhat is 2*3*4?,9,"{1, 2}",b\n',
        "What is 2*3*4? {~9 =\\{1, 2\\}#Yes}",
    ],
)
def test_the_usual_ways_of_writing_a_choice(text):
    listed = read(text)
    assert [(each["text"], each["right"], each["wrong"]) for each in listed["questions"]] == [
        ("What is 2*3*4?", ["{1, 2}"], ["9"])
    ]
    assert listed["left_out"] == []


def test_every_kind_of_gift():
    listed = read(
        "The Moon is a star.{F}\n\nTwo and {=two =2 =%50%too} make four.\n\nPi? {#3.141..3.143}\n\n"
        "Match. {=cat -> chat =dog -> chien}\n\nEven? {~%50%2 ~%50%4 ~%-100%3}\n\nDiscuss. {}\n"
    )
    truth, word, number, match, several = listed["questions"]
    assert (truth["kind"], truth["right"], truth["wrong"]) == ("true-false", ["false"], ["true"])
    assert (word["kind"], word["text"], word["right"]) == ("word", "Two and _____ make four.", ["two", "2"])
    assert (number["right"], number["within"], number["line"]) == (["3.142"], 0.001, 5)
    assert match["pairs"] == [["cat", "chat"], ["dog", "chien"]]
    assert several["right"] == ["2", "4"]
    assert listed["left_out"] == [{"line": 11, "why": "it is an essay"}]


def moodle(html):
    Image.new("RGB", (600, 400), "red").save(png := io.BytesIO(), "PNG")
    return f"""<quiz><question type="multichoice"><questiontext format="html"><text><![CDATA[{html}]]></text>
    <file name="a b.png" encoding="base64">{base64.b64encode(png.getvalue()).decode()}</file></questiontext>
    <answer fraction="100"><text>007</text></answer><answer fraction="0"><text>7</text></answer></question></quiz>"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Derivative of sin(x)?\nA. cos(x)\nB. 1\nANSWER: A\n", [("Derivative of sin(x)?", ["cos(x)"])]),
        ("10 - 4 = ?\nA. 6\nB. 4\nANSWER: A\n", [("10 - 4 = ?", ["6"])]),
        ("12 : 4 = ?\nA. 3\nB. 4\nANSWER: A\n", [("12 : 4 = ?", ["3"])]),
        ("cat\tchat\nfront\tback\nright\trichtig\n", [("cat", ["chat"]), ("front", ["back"]), ("right", ["richtig"])]),
        ("Question,Answer,Answer explanation\nRed planet?,Mars,Iron oxide\n", [("Red planet?", ["Mars"])]),
        ("German for wrong? {=falsch}\n\nSix? {=2*3}", [("German for wrong?", ["falsch"]), ("Six?", ["2*3"])]),
    ],
)
def test_what_looks_like_a_mark_a_number_or_a_header(text, expected):
    assert [(each["text"], each["right"]) for each in read(text)["questions"]] == expected


@pytest.mark.parametrize(
    "text",
    [
        "A string in C?\nA. char*\nB. int\nANSWER: A\n",
        "Who? {=Wash*ton}",
        "Cobalt? {=Co =%0%CO}",
        '"To be\tHamlet\ncat\tchat\nfoot\t12"\n',
        moodle('Listen. <a href="@@PLUGINFILE@@/bird.mp3">Play</a>'),
        moodle('<img src="@@PLUGINFILE@@/other/a%20b.png">Which?'),
        moodle("The <u>dog</u> runs."),
        moodle('<span class="multilang" lang="en">Red?</span><span class="multilang" lang="de">Rot?</span>'),
    ],
    ids=range(8),
)
def test_what_would_change_on_its_way_is_left_out(text):
    listed = read(text)
    assert (listed["questions"], len(listed["left_out"])) == ([], 1)


def test_moodle_keeps_formulas_powers_and_pictures():
    source = moodle(r'<p>Is \(\frac{1}{2}\) &lt; 10<sup>2</sup>?</p><img src="@@PLUGINFILE@@/a%20b.png" alt="Red">')
    assert read(source)["questions"][0]["text"] == "Is 1/2 < 10²?"
    assert run("compose", "list", "-o", "game").exit_code == 0
    assert r"Is {$\frac{1}{2}$} < 10²?" in Path("game/scenario.yaml").read_text()
    with Image.open(next(Path("game/art").glob("*.png"))) as picture:
        assert picture.size == (600, 400)
    assert run("check", "--strict", "--cards", "game").exit_code == 0


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1. Which?\na) x\nb) y\n", "no right answer is marked"),
        ("1. Which?\na) x *\nb) y\nAnswer: b\n", "not clear"),
        ("Which?\nA. x\nB. y\nANSWER: C\n", "not one of its choices"),
        ("Which?\tx\ty\tz\n", "no header"),
        ("Question,Option 1,Option 2,Correct,Correct letter\nWhich?,x,y,2,A\n", "not clear"),
        ("Question,Answer,Wrong 1,Wrong 2\nWhich?,Both A and B,x,y\n", "letters"),
        ("1. What is \\(\\nonsense\\)?\nAnswer: x\n", "formula"),
        (f"1. {'Very long. ' * 120}\nAnswer: x\n", "too long"),
        (moodle('<table><tr><td colspan="2">1</td></tr></table>'), "cannot show"),
        (moodle('Where? <img src="https://example.org/a.png">'), "not in the file"),
    ],
    ids=range(10),
)
def test_a_right_answer_is_never_guessed(text, why):
    listed = read(text)
    assert listed["questions"] == []
    assert [why in each["why"] for each in listed["left_out"]] == [True]


def test_a_long_list_is_refused_or_picked_from():
    Path("long.txt").write_text("".join(f"What is {n} and one?\t{n + 1}\n" for n in range(501)))
    assert "more than 500 questions" in run("compose", "long.txt", "--dry-run").output
    Path("long.txt").write_text("".join(f"What follows {n}?\t{n + 1}\n" for n in range(200)))
    assert "--pick" in run("compose", "long.txt", "-o", "game").output
    assert "3 questions" in run("compose", "long.txt", "-o", "game", "--pick", "2-3,200").output
    Path("bomb.xml").write_text('<!DOCTYPE q [<!ENTITY a "aa">]><quiz>&a;</quiz>')
    assert "entity" in run("compose", "bomb.xml", "--dry-run").output
