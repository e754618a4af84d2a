"""Each question of these lists reaches the pupil as it was written, or is left out whole."""

from pathlib import Path

import pytest

from tests.lessons.test_reading import read
from tests.support import FAULTS, run

LISTS = FAULTS / "questions"
RIGHT = {
    "csv-counts-from-zero.csv": ["Trout", "Heron", "Otter", "Frog"],
    "gift-no-blank-line.gift": ["Trout", "Heron", "Moth", "Oak"],
    "one-line.txt": ["150p", "4", "3", "1/2"],
    "aiken-loose-choices.txt": ["Heron", "Trout"],
    "numbered-by-word.txt": ["Paris", "8", "Mars"],
    "dash.txt": ["dog", "cat", "horse", "mouse"],
    "star-is-text.txt": [],
    "order.txt": ["2; 5; 7", "atom; molecule; cell; organ", "Mercury; Venus; Earth", "potassium; zinc; copper"],
    "parts.txt": ["£3; 6", "12", "7", "5", "oxygen"],
    "excel.xlsx": ["£2.50", "5/7", "15:15", "25%", "6.02E+23", "0.33", "5:15 PM", "1000", "10⁶"],
    "vocab.xlsx": ["dog", "year", "cat"],
    "gift-sum-true-false.gift": ["true", "false"],
    "anki-html.txt": ["carbon dioxide", "Lima"],
    "markdown-quiz.md": ["The Nile", "5"],
    "lesson-primary.txt": ["9", "15", "3/6", "5/7", "15:15", "5:15 pm", "120", "false", "£2.65", "60p", "150p", "£8"],
}
TEXTS = {
    "stem-blank-line.txt": "Ann has three pears. Ben has twice as many.\n\nHow many has Ben?",
    "code-indent.txt": "How many lines does this print?\nfor n in [1, 2, 3]:\n    total = n\nprint(total)",
    "parts.txt": "Sam has £5 and buys a comic for £2.\n(a) How much change does he get?\n(b) How many "
    "50p stickers can he buy with the change?",
    "gift-passage.gift": "Mira keeps bees on her roof. She has four hives, and sells the honey on "
    "Fridays.\n\nAccording to the text, when does Mira sell honey?",
    "gift-latex.gift": "Is 3 ≠ 4?",
    "anki-html.txt": "Which gas is CO₂?",
    "xml-mlang.xml": "Which is red?",
    "xml-markdown.xml": "Which shape is not shown?",
    "markdown-quiz.md": "Which river flows through Cairo?",
}


@pytest.mark.parametrize("name", RIGHT)
def test_the_right_answers(name):
    assert ["; ".join(each["right"]) for each in read(LISTS / name)["questions"]] == RIGHT[name]


@pytest.mark.parametrize("name", TEXTS)
def test_the_first_question_is_whole(name):
    assert read(LISTS / name)["questions"][0]["text"] == TEXTS[name]


@pytest.mark.parametrize("name", ["choices-by-letter.txt", "choices-above.txt"])
def test_the_teachers_order_and_letters_are_kept(name):
    lines = [line.removesuffix(" *") for line in (LISTS / name).read_text().split("\n") if line[1:2] == ")"]
    assert [f"{c['letter']}) {c['text']}" for each in read(LISTS / name)["questions"] for c in each["choices"]] == lines


def test_what_a_question_has_besides_its_text():
    [match] = read(LISTS / "gift-match-decoys.gift")["questions"]
    assert (match["asked"], match["wrong"]) == ("match", ["foal", "cub"])
    assert [read(LISTS / name)["questions"][0]["picture"] for name in ("xml-old-picture.xml", "xml-markdown.xml")] == [
        True
    ] * 2
    assert {each["kind"] for each in read(LISTS / "order.txt")["questions"]} == {"order"}
    sheet = read(LISTS / "cols.xlsx")
    assert [(each["hint"], each["explanation"]) for each in sheet["questions"]] == [("Double", "Three and three")]
    assert (sheet["skipped"], "x.png" in sheet["left_out"][0]["why"]) == ([{"line": 1, "text": "Level"}], True)
    assert read(LISTS / "lesson-german.txt")["skipped"] == [{"line": 1, "text": "English, German"}]


def test_a_short_answer_stays_one():
    questions = read(LISTS / "lesson-chemistry.txt")["questions"]
    assert [each["number"] for each in questions if each["asked"] != "typed"] == ["1", "4", "5", "8", "10"]
    assert [each["unit"] for each in questions if "unit" in each] == ["mol", "g/dm³"]


@pytest.mark.parametrize(
    ("text", "kind", "right"),
    [
        (
            "Question #,Question Text,Answer 1,Answer 2,Correct Answer(s),\n1,Red planet?,Mars,,1,typing\n",
            "word",
            ["Mars"],
        ),
        ("Question,Answer\nWhat does {=SUM(A1)} give?,8\n", "number", ["8"]),
        ("1. What is {=2}?\na) x *\nb) y\n", "choice", ["x"]),
        ("1. Vrai ou faux : la Lune est une étoile.\nRéponse : F\n", "true-false", ["false"]),
        ("1. What is the symbol of fluorine?\nAnswer: F\n", "word", ["F"]),
        ("1. Whales are fish.\nAnswer: False. They are mammals.\n", "true-false", ["false"]),
        ("1. Which are true?\n1. Ice floats.\n2. Lead floats.\na) 1 only *\nb) 2 only\n", "choice", ["1 only"]),
        ("question,choices,answer\nRed planet?,\"['Venus', 'Mars']\",B\n", "choice", ["Mars"]),
    ],
    ids=range(8),
)
def test_what_looks_like_something_else(text, kind, right):
    assert [(each["kind"], each["right"]) for each in read(text)["questions"]] == [(kind, right)]


@pytest.mark.parametrize(
    ("text", "option", "readings"),
    [
        ("Question,A,B,C,Correct\nWhich?,x,y,z,1\nAnd?,p,q,r,2\n", "--answers", {"from-0": ["y"], "from-1": ["x"]}),
        ("Question,Option 1,Option 2,Answer\nWhich?,2,1,1\n", "--answers", {"text": ["1"], "from-1": ["2"]}),
        (
            "1. Which gases are noble?\nAnswer: neon, argon\n",
            "--commas",
            {"either": ["neon", "argon"], "all": ["neon, argon"]},
        ),
        ("Beast\tYoung\n" + "cow\tcalf\n" * 5, "--header", {"yes": ["calf"], "no": ["Young"]}),
    ],
    ids=range(4),
)
def test_where_two_readings_fit_it_asks(text, option, readings):
    Path("doubt").write_text(text)
    result = run("compose", "doubt", "-o", "game")
    assert (result.exit_code, Path("game").exists()) == (1, False)
    for value, right in readings.items():
        assert f"{option} {value}: " in result.output
        assert read(text, option, value)["questions"][0]["right"] == right


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        (
            'Source A\n"He landed."\n\n1. Who?\n\nSource B\n"It was 1085."\n\n2. When?\n\nAnswers\n1. Odo\n2. 1085\n',
            {'Source A\n"He landed."\n\nWho?': ["Odo"], 'Source B\n"It was 1085."\n\nWhen?': ["1085"]},
        ),
        (
            "Use x = 2 for the next two questions.\n\n1. x+1?\nAnswer: 3\n2. x+2?\nAnswer: 4\n3. 5+1?\nAnswer: 6\n",
            {f"Use x = 2 for the next two questions.\n\nx+{n}?": [str(n + 2)] for n in (1, 2)} | {"5+1?": ["6"]},
        ),
        (
            "1. Red?\nA. Mars\nB. Io\nAnswer: A\n\nOption B is a moon.\n2. Cold?\nAnswer: ice\n\nIt "
            "melts.\n3. Hot?\nAnswer: fire",
            {"Red?": ["Mars"], "Cold?": ["ice"], "Hot?": ["fire"]},
        ),
        (
            "# Quiz\n\nAll about me.\n\n---\n\n## 1. Red?\n\n- A: Io\n- B: Mars\n\n#### Answer: B\n\nIt rusts.\n",
            {"Red?": ["Mars"]},
        ),
        (
            "# Quiz\n\n1. Which name?\nclass A:\n    def f():\n        pass\nAnswer: __init__\n",
            {"Which name?\nclass A:\n    def f():\n        pass": ["__init__"]},
        ),
        (
            "Red? (Pick two.)\n\na. Mars\n\nb. rust\n\nc. ice\n\nab\n\nCold?\n\nA. fire\n\nB. ice\n\nB\n",
            {"Red? (Pick two.)": ["Mars", "rust"], "Cold?": ["ice"]},
        ),
        ("1. Red?\nA. Mars\nB. Io\nAnswer: A\nSolution:\nIt rusts.\n", {"Red?": ["Mars"]}),
        ("1. What is 1\\(\\frac{1}{2}\\) doubled?\nAnswer: 3\n", {"What is 1 1/2 doubled?": ["3"]}),
        (
            "1. Red?\nA. Mars\nB. Io\nAnswer: A\nx = 2 + 2;\n2. Above, what is x?\nAnswer: 4\n3. Cold?\nAnswer: ice\n",
            {"Red?": ["Mars"], "x = 2 + 2;\n\nAbove, what is x?": ["4"], "Cold?": ["ice"]},
        ),
        (
            "Round each.\n1) 47\n\nDouble these.\n2) 16\n\nAnswers: 1) 50 2) 32\n",
            {"Round each.\n\n47": ["50"], "Double these.\n\n16": ["32"]},
        ),
        (
            "Read this.\n\nOwl, owl,\nwho are you?\n\n1. Which bird?\nAnswer: owl\n",
            {"Read this.\nOwl, owl,\nwho are you?\n\nWhich bird?": ["owl"]},
        ),
        ("1. Article?\na) dog\nb) A\nAnswer: A\n2. Red?\na) Io\nb) Mars\nAnswer: B\n", {"Red?": ["Mars"]}),
        (
            "écrire\tto write ([sth] to/for [sb])/note [sth]\nlire\tread\n",
            {"écrire": ["to write", "to write (to/for)", "note"], "lire": ["read"]},
        ),
        (
            "Part A\n1. Red?\nPart B\n1. Two?\n\nAnswers\nPart B\n1. 2\nPart A\n1. Mars\n",
            {"Red?": ["Mars"], "Two?": ["2"]},
        ),
        (
            "Write the plural.\nox - oxen\nelf - elves\n\nWrite the opposite.\nhot - cold\nup - down\n",
            {f"Write the plural.\n\n{one}": [more] for one, more in (("ox", "oxen"), ("elf", "elves"))}
            | {f"Write the opposite.\n\n{one}": [other] for one, other in (("hot", "cold"), ("up", "down"))},
        ),
        (
            "I play\tje joue au foot/tennis\ncat\tchat\n",
            {"I play": ["je joue au foot", "je joue au tennis"], "cat": ["chat"]},
        ),
        ("Correct,Option C,Option B,Option A,Question\nA,Io,Moon,Mars,Red?\n", {"Red?": ["Mars"]}),
        ("::One::Red?{\n\t~Io\n\t=Mars\n}\n", {"Red?": ["Mars"]}),
        (
            "causer\tto chat/cause\nlever\tto get up/lift\n",
            {"causer": ["to chat", "cause"], "lever": ["to get up", "lift"]},
        ),
        ("enonce,reponseA,reponseB,bonne_reponse\nRouge ?,Io,Mars,B\n", {"Rouge ?": ["Mars"]}),
    ],
    ids=range(20),
)
def test_each_line_goes_with_its_own_question(text, asked):
    assert {each["text"]: each["right"] for each in read(text)["questions"]} == asked
