import os
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pdfplumber
import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.views import graph_of
from lockwright.publishing.graphs import graphviz_program
from lockwright.publishing.graphs.drawing import draw
from tests.mixing import mixed
from tests.support import CASES, DECKS, FIRST_STEPS, ROOT, checked, program, run, write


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


def test_the_puzzle_chart_holds_what_is_worked_out_and_no_implied_arrow():
    chart = graph_of(check(FIRST_STEPS / "scenario.yaml", Options()), "puzzles")
    assert len(chart) == 6
    assert nx.shortest_path_length(chart, "combine key chest", "solve door 1") == 4
    clock = graph_of(check(ROOT / "packs/drowned-clock/scenario.yaml", Options()), "puzzles")
    assert clock.has_edge("combine ringing handset", "solve derrick 1")  # the teams must be able to talk
    assert clock.has_edge("combine poker flame", "combine poker cabinet")  # the poker must be red
    faulty = graph_of(check(CASES / "hidden-then-discarded.yaml", Options()), "puzzles")
    assert [node for node, fatal in faulty.nodes(data="fatal") if fatal] == ["combine key box"]


@pytest.mark.parametrize("sample", ["lighthouse", "drowned-clock"])
def test_sixty_cards_can_be_read_on_a_screen_and_a_page(sample):
    for form in ("svg", "pdf", "dot", "mmd"):
        assert run("graph", ROOT / "packs" / sample, "--view", "puzzles", "-o", f"g.{form}").exit_code == 0
    svg = ElementTree.parse("g.svg").getroot()
    assert 12 * min(1300 / float(svg.get("width")), 650 / float(svg.get("height"))) > 9  # pixels
    with pdfplumber.open("g.pdf") as pdf:
        [page] = pdf.pages
        assert (round(page.width), min(char["size"] for char in page.chars) > 7) == (595, True)


def test_logs_colour_the_chart(first_steps):
    run("play", first_steps, "--script", "-", stdin="clock +4:05\n11+35\nsave team.save\n")
    run("graph", first_steps, "--view", "puzzles", "--logs", "team.save", "-o", "g.svg")
    assert ">4:05<" in Path("g.svg").read_text()


def test_graphviz_is_stopped_when_its_time_is_up(tmp_path, monkeypatch):
    write(tmp_path, "#!/bin/sh\necho $$ > pid\nexec /bin/sleep 600\n", "bin/dot").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(graphviz_program, "TIME_LIMIT_SECONDS", 1)
    assert "red object or modifier" in drawn(DECKS / "workshop.yaml")
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid").read_text()), 0)


def test_any_deck_has_a_chart_that_runs_downwards(tmp_path):
    for seed in range(60):
        chart = graph_of(checked(tmp_path, mixed(seed, True)), "puzzles")
        assert all(chart.nodes[a]["stage"] < chart.nodes[b]["stage"] for a, b in chart.edges())
        assert draw(chart, "svg").count(b'class="node"') == len(chart)
