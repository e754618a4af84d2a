import json
import os
import re
from pathlib import Path

import click
import pdfplumber
import pytest
import yaml
from PIL import Image, ImageChops

import lockwright
from lockwright.cli import COMMANDS
from lockwright.cli import lockwright as tool
from lockwright.source.model.puzzle import DEALT_KINDS
from lockwright.source.model.schema import json_schema
from tests.support import ROOT, plain_deck, run, write

DOCS = {file.stem: file.read_text("utf-8") for file in ROOT.glob("docs/*.md")}


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", DOCS[page], re.DOTALL)


def test_every_key_is_documented():
    pages = DOCS["format"] + DOCS["printing"] + DOCS["clue-games"] + DOCS["puzzles"] + DOCS["lessons"]
    pages += DOCS["own-puzzles"]
    keys = {key for model in json_schema()["$defs"].values() for key in model["properties"]}
    assert {key for key in keys if f"`{key}`" not in pages} == set()


def test_every_example_of_a_mechanic_is_sound(tmp_path):
    examples = [text for _, text in blocks("cookbook")]
    assert len(examples) == DOCS["cookbook"].count("\n## ")
    examples += [text for kind, text in blocks("own-puzzles") if kind == "yaml"]
    assert [text for text in examples if run("check", "--strict", write(tmp_path, text)).exit_code] == []


@pytest.mark.parametrize("kind", DEALT_KINDS)
def test_each_puzzle_is_proved_and_looks_like_its_picture(kind, tmp_path):
    deck, *examples = (yaml.safe_load(text) for kind, text in blocks("puzzles") if kind == "yaml")
    lock, [example] = deck["cards"]["lock"], [each for each in examples if each["puzzle"]["kind"] == kind]
    lock["solutions"] |= example
    lock |= {"type": "machine", "widget": "text"} if kind == "words" else {}
    deck["theme"] = ["manor", "classic", "playground", "station"][DEALT_KINDS.index(kind) % 4]
    deck["cards"] |= {name: {"number": n, "title": f"Clue {n - 70}"} for name, n in (("first", 71), ("second", 72))}
    proved = 0 if kind in ("words", "quiz") else 1
    assert f"{proved} of 1 answer is proved" in run("check", "--strict", source := write(tmp_path, deck)).stdout
    assert "warning" not in run("export", source, "--to", "png", "-o", "faces").output
    both, file = Image.new("RGB", (470, 423), "white"), ROOT / f"docs/pictures/puzzle-{kind}.jpg"
    for left, number in ((0, 71), (239, 72)):
        with Image.open(next(Path("faces").glob(f"*-{number}-front.png"))) as face:
            both.paste(face.resize((231, 423), Image.Resampling.LANCZOS), (left, 0))
    if os.environ.get("LOCKWRIGHT_PICTURES"):
        both.save(file, quality=88)
    with Image.open(file) as shown:
        assert ImageChops.difference(both, shown).convert("L").reduce(8).getextrema()[1] < 24


def test_the_example_of_a_list_is_read():
    Path("list.txt").write_text(dict(blocks("lessons"))["text"])
    read = json.loads(run("compose", "list.txt", "--dry-run", "--format", "json").stdout)
    assert [(each["kind"], each["right"]) for each in read["questions"]] == [("choice", ["Mars"]), ("number", ["8"])]


def test_every_rule_is_documented():
    assert DOCS["findings"] == run("explain", "--markdown").stdout


def test_every_option_is_documented():
    for name in COMMANDS:
        row = next(line for line in DOCS["commands"].splitlines() if re.match(rf"\| `{name}\b", line))
        options = [param for param in tool.get_command(None, name).params if isinstance(param, click.Option)]
        assert [
            flag for option in options for flag in option.opts + option.secondary_opts if f"`{flag}" not in row
        ] == []
    assert all(f"`{name}" in DOCS["api"] for name in lockwright.__all__)


def test_links_lead_somewhere():
    for file in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        links = re.findall(r'(?:\]\(|src=")(?!https:|#)([^)#"]+)', file.read_text("utf-8"))
        assert [link for link in links if not (file.parent / link).exists()] == []
        for page, anchor in re.findall(r"\]\((?!https:)([^)#]*)#([^)]+)\)", file.read_text("utf-8")):
            headings = re.findall(r"(?m)^#+ (.*)", (file.parent / page if page else file).read_text("utf-8"))
            assert anchor in (re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings), file


def test_the_path_through_yaml_works_as_written():
    source, output = Path("classroom/scenario.yaml"), ""
    for kind, text in blocks("writing"):
        if kind == "sh":
            results = [run(*line.split()[1:]) for line in text.splitlines()]
            output = "".join(result.output for result in results)
            assert all(result.exit_code == ("dead-end" in result.output) for result in results)
            assert "warning" not in output
        elif kind == "output":
            assert text.strip() in output
        elif kind == "diff":
            old, new = (line[1:] for line in text.splitlines())
            source.write_text(source.read_text().replace(old, new))
        else:
            (source if kind == "yaml" else Path("classroom/tests/win.txt")).write_text(text)
    assert Path("folded.pdf").exists()
    assert Path("build/classroom/cards.pdf").exists()


def test_the_example_template(tmp_path):
    write(tmp_path, blocks("templates")[0][1], "own.typ")
    run("print", write(tmp_path, plain_deck(1) | {"theme": {"template": "own.typ"}}), "-o", "out.pdf")
    with pdfplumber.open("out.pdf") as pdf:
        assert all(text in pdf.pages[0].extract_text() for text in ("Face100", "Year 5"))


def test_the_example_of_a_lesson_is_played(tmp_path):
    [source] = [write(tmp_path, text) for kind, text in blocks("lessons") if kind == "yaml"]
    [answer] = json.loads(run("check", "--strict", source, "--format", "json").stdout)["scenarios"][0]["answers"]
    script = f"machine safe {answer['answer'].replace('£8', '8.00')}\nexpect won"
    assert run("play", source, "--script", "-", stdin=script).exit_code == 0
