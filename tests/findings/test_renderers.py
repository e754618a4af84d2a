import json

from tests.support import CASES, run, write

DEAD_END = CASES / "hidden-then-discarded.yaml"


def test_a_finding_as_text():
    lines = run("check", DEAD_END).output.splitlines()
    assert lines[0] == "error[dead-end]: players can lose the coin (7) for good"
    assert lines[1].endswith("hidden-then-discarded.yaml:11:55")
    assert lines[2:7] == [
        "   |",
        "11 |   note: {number: 31, from: key + box, discards: [key, box]}",
        "   |                                                       ^^^ the coin (7) is hidden on this card",
        "   = play: combine the key (10) with the box (21). The door (57) can now never be reached.",
        "   = hint: show the coin (7) on the note (31) too; or take `box` out of the discards of `note` (each proved)",
    ]


def test_json():
    [report] = json.loads(run("check", DEAD_END, "--format", "json").stdout)["scenarios"]
    assert (report["game"], report["cards"], report["solvable"], report["numbers"]["coin"]) == ("escape", 7, True, 7)
    finding = report["findings"][0]
    assert (finding["names"], finding["play"], finding["line"], finding["column"]) == (
        ["coin", "note"],
        ["combine key box"],
        11,
        55,
    )


def test_sarif_has_the_play_as_a_code_flow(tmp_path):
    (tmp_path / ".git").mkdir()
    source = write(tmp_path, DEAD_END.read_text(), "my packs/deck.yaml")
    [sarif] = json.loads(run("check", source, "--format", "sarif").stdout)["runs"]
    result = sarif["results"][0]
    place = result["locations"][0]["physicalLocation"]
    assert place["artifactLocation"]["uri"] == "my%20packs/deck.yaml"
    assert place["region"] == {"startLine": 11, "startColumn": 55, "endLine": 11, "endColumn": 58}
    assert result["codeFlows"][0]["threadFlows"][0]["locations"][0]["location"]["message"]["text"].startswith(
        "combine the key"
    )
    rules = {rule["id"]: rule for rule in sarif["tool"]["driver"]["rules"]}
    assert all(rules[result["ruleId"]][key]["text"] for key in ("shortDescription", "fullDescription", "help"))


def test_annotations_are_escaped(tmp_path):
    source = write(tmp_path, 'title: T\nstart: a\ncards: {a: {wins: true}}\n"50%\\n::error::x": 1', "a,b.yaml")
    first, last = run("check", source.name, "--format", "github").stdout.splitlines()
    assert first.startswith("::error file=a%2Cb.yaml,line=4,col=1,")
    assert "50%25%0A::error::x" in first
    assert last == "1 source checked, 1 failed."


def test_colour_only_where_it_is_wanted(monkeypatch, tmp_path):
    source = write(tmp_path, 'title: T\nstart: a\ncards: {a: {wins: true}}\n"\\e[2Jx": 1')
    assert "\x1b" not in run("check", source).output
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[31" in run("check", source).output
    assert "\x1b[2J" not in run("check", source).output
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in run("check", source).output
