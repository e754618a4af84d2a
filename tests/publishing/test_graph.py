from pathlib import Path
from xml.etree import ElementTree

import pytest

from lockwright.pipeline.checking import Options, check
from lockwright.pipeline.views import graph_of
from tests.support import CASES, DECKS, program, run, write


@pytest.fixture(params=["with dot", "without dot"])
def graphviz(request, monkeypatch):
    if request.param == "with dot":
        return bool(program("dot"))
    monkeypatch.setenv("PATH", "")
    return False


def drawn(source):
    assert run("graph", source, "-o", "g.svg").exit_code == 0
    return [text.text for text in ElementTree.parse("g.svg").iter("{http://www.w3.org/2000/svg}text")]


def test_the_graph_has_every_kind_of_link():
    graph = graph_of(check(DECKS / "workshop.yaml", Options()))
    links = set(graph.edges(data="kind"))
    assert {
        ("room", "door", "shows"),
        ("room", "coin", "hides"),
        ("volt", "spark", "combines"),
        ("sand", "sphinx", "discards"),
    } <= links
    assert {
        ("solve safe 1", "gem", "solves"),
        ("gem", "solve door 1", "needs"),
        ("wait flood", "tide", "solves"),
    } <= links


def test_faults_are_marked(graphviz):
    assert any("leads to a dead end" in text for text in drawn(CASES / "hidden-then-discarded.yaml"))
    assert drawn(CASES / "key-inside-its-box.yaml").count("UNREACHABLE") == 2
    sound = drawn(DECKS / "manor-66.yaml")
    assert not any("dead end" in text or "UNREACHABLE" in text for text in sound)
    assert "red object or modifier" in sound
    assert ("graphviz" in Path("g.svg").read_text()) == graphviz


@pytest.mark.parametrize(
    ("form", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF"), ("dot", b"digraph"), ("mmd", b"flowchart")]
)
def test_formats(form, start, graphviz):
    result = run("graph", DECKS / "workshop.yaml", "-o", f"g.{form}")
    assert Path(f"g.{form}").read_bytes().startswith(start)
    assert ("Graphviz" in result.stderr) == (not graphviz and form in ("png", "pdf"))


def test_text_stays_text(graphviz, tmp_path):
    title = '<b>"\\N&amp;</b>\\'
    source = write(tmp_path, {"title": title, "start": "node", "cards": {"node": {"title": title, "wins": True}}})
    assert title in drawn(source)
    run("graph", source, "-o", "g.mmd")
    assert "<b>" not in Path("g.mmd").read_text()
    assert run("build", source).exit_code == 0
    assert "\\<b\\>" in Path("build/deck/walkthrough.md").read_text()
