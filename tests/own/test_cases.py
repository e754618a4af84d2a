"""A designer's own puzzles, machines, counters and answers, each through the commands that carry it."""

import json
import re
import shutil

import pytest

import lockwright
from tests.own import making
from tests.support import CASES, DECKS, checked, rules_of, run, write

OWN = CASES / "own"
ANSWERS = {"round-table": "5426", "liars": "cook", "weights": "15104", "finale": "7406"}
BASES = {"finale": "answers"}


def report_of(source):
    return json.loads(run("check", source, "--format", "json").stdout)["scenarios"][0]


def text_of(name):
    return (OWN / f"{name}.yaml").read_text("utf-8")


@pytest.mark.parametrize("case", sorted(OWN.glob("*.yaml")), ids=lambda case: case.stem)
def test_each_case_gives_the_findings_and_the_answer_in_its_first_lines(case):
    report = report_of(case)
    wanted = text_of(case.stem).splitlines()[0].removeprefix("# Finds: ")
    assert ([finding["rule"] for finding in report["findings"]] or ["none"]) == [wanted]
    if case.stem in ANSWERS:
        last = report["answers"][-1]
        assert (last["answer"], last["basis"]) == (ANSWERS[case.stem], BASES.get(case.stem, "rules"))


def test_findings_name_the_clash_and_the_purchases():
    [clash] = report_of(OWN / "round-table-clash.yaml")["findings"]
    assert re.findall("`(.*?)`", clash["message"]) == [
        "(Countess - Doctor) % 6 == 3",
        "Doctor == 1",
        "Countess % 2 == 1",
    ]
    [spent] = report_of(OWN / "coins-spent.yaml")["findings"]
    assert "1 on “Tea” at the steward" in spent["message"]
    assert len(report_of(OWN / "lift.yaml")["puzzles"][0]["presses"]) == 9


def test_a_grid_and_eight_weights_have_one_answer(tmp_path):
    for deck, answer in ((making.grid_deck(), "2767"), (making.weights_deck(), "31459268")):
        result = checked(tmp_path, deck)
        assert (rules_of(result), result.analysis.placed[0].answer) == ([], answer)


@pytest.mark.parametrize(
    ("case", "old", "new", "rule", "column", "words"),
    [
        ("round-table", "Banker < Countess", "Banker < Countes", "unknown-name", 32, "did you mean `Countess`"),
        ("round-table", "Doctor == 1", "Doctor-Nun == 1", "unknown-name", 23, "`Doctor - Nun`"),
        ("round-table", "Doctor == 1", "Doctor / 2 == 1", "expression", 30, "`//`"),
        ("round-table", "values: 1-6", "values: 1-2000000", "limit", 78, "smaller"),
        ("liars", "thief != gardener", "thief > gardener", "expression", 23, "compare words"),
        ("lift", "if: floor <= 2, ", "", "limit", 7, "give its button an `if`"),
        ("lift", "{loaded: 1}", "{laden: 1}", "unknown-name", 53, "did you mean `loaded`"),
        ("lift", "floor - 2", "4 // (floor - 3)", "expression", 9, "rules that out"),
        ("finale", "scales[3]", "scales[4]", "expression", 48, "from 1"),
        ("finale", "answer: 7453", 'answer: "{=brake}"', "expression", 72, "an answer of its own"),
        ("coins", "earns: {coins", "earns: {coin", "unknown-name", 38, "did you mean `coins`"),
    ],
)
def test_a_fault_is_located_and_has_a_remedy(case, old, new, rule, column, words, tmp_path):
    assert old in text_of(case)
    [finding] = checked(tmp_path, text_of(case).replace(old, new)).findings
    assert (finding.rule, finding.column) == (rule, column)
    assert words in finding.hint


def test_an_unknown_key_gets_no_far_fetched_guess(tmp_path):
    [finding] = checked(tmp_path, "title: T\nstart: a\ncounts: 2\nfountains: 1\ncards: {a: {wins: true}}").findings[1:]
    assert "did you mean" not in finding.hint


def test_the_time_limit_binds_the_solver(tmp_path):
    deck = making.weights_deck()
    puzzle = deck["cards"]["lock"]["solutions"]["puzzle"]
    puzzle["unknowns"][0]["values"] = "1-1000000"
    puzzle["given"]["lock"]["clues"] = [{"rule": "a * a * a + b * b * b == c * c * c"}]
    assert "unproved" in run("check", write(tmp_path, deck), "--time-limit", "1").output


def test_a_finale_follows_what_it_is_made_of(tmp_path):
    source = write(tmp_path, text_of("finale").replace("answer: Danube", "answer: [Nile, Donau]"))
    assert run("rename", source, "mail-cage", "cage").exit_code == 0
    assert "{=cage[1]}{=cage[2]}" in source.read_text("utf-8")
    result = lockwright.check(source)
    assert result.solution[-1] == "solve brake 1"
    assert len(result.solution) == 4
    assert checked(tmp_path, source.read_text("utf-8")).pack.editions[0].steps[3].answers == ["7404", "7405"]


def test_the_terminal_keeps_the_purse(tmp_path):
    played = run(
        "play", OWN / "coins-spent.yaml", stdin="machine 12 Tea\nmachine 12 Key\nmachine 12 Gossip\ntable\n"
    ).output
    assert "Coins: you pay 1, and have 0." in played
    assert "You cannot pay for that yet. Coins: it costs 1, and you have 0." in played


def test_solve_sets_each_text_beside_its_rule():
    told = " ".join(run("solve", OWN / "round-table.yaml").output.split())
    assert "“The Doctor has seat 1, by the window.” means Doctor == 1." in told


@pytest.fixture
def barge(tmp_path):
    return shutil.copytree(DECKS / "barge", tmp_path / "barge")


def test_the_new_keys_go_through_packs_sheets_translations_and_diff(barge, tmp_path):
    assert run("check", "--strict", "--cards", barge).exit_code == 0
    assert run("build", barge).exit_code == 0
    assert run("export", barge, "--to", "xlsx", "-o", "barge.xlsx").exit_code == 0
    assert run("import", "barge.xlsx", "-o", "again").exit_code == 0
    for other in ("again", next(tmp_path.rglob("*.pack"))):
        assert json.loads(run("diff", barge, other, "--format", "json").stdout)["reprint"] == []
    run("translate", barge, "--language", "fr")
    file = barge / "scenario.fr.yaml"
    wanted = ("counters.coins.title", "cards.sluice.widget.titles", "given.purser.clues.1.text", "puzzle.place-name")
    assert [path for path in wanted if path not in file.read_text("utf-8")] == []
    assert run("rename", barge, "coins", "pence").exit_code == 0
    assert lockwright.check(barge).ok


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("at: [0.5, 0.62]", "at: [0.9, 0.62]", "runs off the card"),
        ("size: 0.72", "size: 0.2", "too small to be read"),
        ("angle: -6}", "angle: -6, ground: black}", "too dark"),
        ("at: [0.5, 0.62]", "at: [0.5, 0.2]", "cover each other"),
    ],
)
def test_a_placed_piece_that_cannot_be_read_is_an_error(barge, old, new, words):
    source = barge / "scenario.yaml"
    source.write_text(source.read_text("utf-8").replace(old, new), "utf-8")
    result = run("check", "--cards", barge)
    assert result.exit_code == 1
    assert words in " ".join(result.output.split())


@pytest.mark.parametrize("card", ["bow", "flag"])
def test_the_proof_knows_of_halves_and_backs(barge, card):
    source = barge / "scenario.yaml"
    source.write_text(source.read_text("utf-8").replace("says: It is stale.", f"discards: {card}"), "utf-8")
    assert "dead-end" in [finding.rule for finding in lockwright.check(barge).findings]


def test_a_template_moves_a_placed_piece_but_not_off_its_card(barge):
    source = barge / "scenario.yaml"
    source.write_text("theme: {template: own.typ}\n" + source.read_text("utf-8"), "utf-8")
    for down, status in ((70, 0), (105, 1)):
        write(
            barge,
            f'#let place-of-piece(card, position) = if card.name == "cuff" {{ (at: (30, {down}), angle: 90) }}',
            "own.typ",
        )
        assert run("check", "--cards", barge).exit_code == status
