import pytest

from lockwright.deadline import OutOfTime
from lockwright.escape import proving
from lockwright.memory import forget_everything
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from tests.support import CASES, DECKS, checked, marked, only, rules_of

HEAD = "title: T\nstart: room\ncards:\n"


@pytest.mark.parametrize("case", sorted(CASES.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_case_gives_exactly_its_errors(case):
    expected = case.read_text().splitlines()[0].removeprefix("# Errors:").replace("none", "").split()
    assert sorted(f.rule for f in check(case, Options()).findings if f.severity == "error") == expected


@pytest.mark.parametrize(
    ("case", "rule", "names", "text"),
    [
        ("clue-discarded", "unsolvable", ("note", "door"), "note"),
        ("key-inside-its-box", "unreachable-card", ("key", "open-box"), "key"),
        ("one-key-two-locks", "dead-end", ("key", "empty"), "key"),
        ("stray-sum", "accidental-combination", ("exit", "box", "spoon"), "33"),
        ("slips", "unknown-name", ("open-box", "kye"), "kye"),
        ("slips", "wrong-sum", ("open-box", "key", "box"), "key + box"),
        ("slips", "duplicate-number", ("box", "lamp"), "21"),
    ],
)
def test_names_and_places(case, rule, names, text):
    finding = only(check(CASES / f"{case}.yaml", Options()), rule)
    assert (finding.names, marked(finding)) == (names, text)


def test_the_large_decks():
    assert all(check(DECKS / f"{name}.yaml", Options()).ok for name in ("manor-66", "wide-61"))
    finding = only(check(DECKS / "campaign-673.yaml", Options()), "dead-end")
    assert (finding.names, finding.play[-1]) == (("tool11-1-2", "snapped"), "combine tool11-1-2 lock11-0-2")


def test_a_proof_that_does_not_finish_says_so():
    result = check(DECKS / "manor-66.yaml", Options(time_limit=0))
    assert (rules_of(result, "error"), result.solvable, result.solution) == (["unproved"], None, None)


def test_warnings_that_were_cut_short_are_owned_up_to(monkeypatch):
    def too_slow(*arguments):
        raise OutOfTime

    assert "Time ran out" not in check(DECKS / "manor-66.yaml", Options()).summary()
    forget_everything()
    monkeypatch.setattr(proving, "report_leftover_objects", too_slow)
    assert "Time ran out" in check(DECKS / "manor-66.yaml", Options()).summary()


def test_a_dead_end_behind_another_is_found_too(tmp_path):
    result = checked(
        tmp_path,
        HEAD
        + """\
  room: {hides: [coin, hall]}
  coin:
  hall: {discards: room, hides: [gem, vault]}
  gem:
  vault: {discards: hall, solutions: {needs: [coin, gem], reveals: out}}
  out: {wins: true}
""",
    )
    assert [f.names for f in result.findings if f.rule == "dead-end"] == [("coin", "hall"), ("gem", "vault")]


def test_a_dead_end_with_no_discard(tmp_path):
    result = checked(
        tmp_path,
        HEAD
        + """\
  room: {hides: key, solutions: [{reveals: key}, {after: room.1, reveals: out}]}
  key: {number: 1}
  out: {number: 2, wins: true}
""",
    )
    assert only(result, "dead-end").play == ("find key",)


def test_allow_covers_only_its_own_card(tmp_path):
    result = checked(
        tmp_path, HEAD + "  room: {wins: true}\n  decoy: {shows: behind, allow: unreachable-card}\n  behind:\n"
    )
    assert only(result, "unreachable-card").names == ("behind",)


@pytest.mark.parametrize(
    ("cards", "rule", "text"),
    [
        ("  x1: {type: bleu}", "schema", "bleu"),
        ("  x1: {type: red, number: F}", "schema", "F"),
        ("  11: {number: 12}", "schema", "12"),
        ("  x1: {number: 3, keypad: 120}", "schema", "120"),
        ("  F: {keypad: 120}\n  x1: {number: 120}", "duplicate-number", "120"),
        ("  x1: {modifiers: {ROOM: red +1}}", "schema", "ROOM"),
        ("  x1: {text: 'See {nobody}.'}", "unknown-name", "{nobody}"),
        ("  x1: {text: 'Open { brace'}", "schema", "{"),
        ("  x1: {modifiers: {m1: red}, discards: m1}", "unknown-name", "m1"),
        ("  x1: {solutions: {answer: 12}}", "schema", "12"),
        ("  x1: {solutions: {reveals: room, says: Hello}}", "schema", "Hello"),
        ("  x1: {solutions: {reveals: room, after: x1.2}}", "unknown-name", "x1.2"),
        ("  x1: {type: machine, widget: {kind: toggles, columns: 3}, solutions: {answer: 4}}", "schema", "4"),
        (
            "  x1: {type: machine, widget: {kind: dials, dials: [[a, b], [a, b]]}, solutions: {answer: a}}",
            "schema",
            "a",
        ),
        ("  x1: {type: code, solutions: {answer: 1234}, replies: {answer: 1234}}", "duplicate-code", "1234"),
        ("  x1: {type: machine, solutions: [{answer: 12, after: room}, {answer: 1 2}]}", "duplicate-answer", "1 2"),
        (
            "  x1: {type: machine, widget: text, solutions: {answer: -5}, replies: {answer: −5}}",
            "duplicate-answer",
            "−5",
        ),
        ("  x1: {type: machine, widget: {kind: sequence, labels: [a, A]}, solutions: {answer: A}}", "schema", "A"),
        ("  x1: {hides: {room: {hint: a}, ROOM: {hint: b}}}", "schema", "ROOM"),
        ("  F: {number: G}", "schema", "G"),
        ("  x1: {from: room + room}", "golden-rule", "room + room"),
    ],
)
def test_one_static_error_raises_no_false_alarms(cards, rule, text, tmp_path):
    [finding] = checked(tmp_path, f"{HEAD}  room: {{wins: true}}\n{cards}\n").findings
    assert (finding.rule, marked(finding)) == (rule, text)


def test_a_misspelt_key_does_not_hide_other_errors(tmp_path):
    result = checked(
        tmp_path, HEAD + "  room: {shows: kye}\n  key: {typ: red}\n  box: {type: blue}\n  out: {from: key + box}\n"
    )
    assert [finding.rule for finding in result.findings] == ["unknown-name", "schema"]


def test_mentions_that_reveal_nothing(tmp_path):
    result = checked(
        tmp_path,
        HEAD
        + """\
  room: {text: "See {key}, or choose {out}. {{Braces}}", shows: key, solutions: {reveals: out}}
  key: {number: 4, text: "Back in {room}."}
  out: {number: 5, wins: true}
""",
    )
    assert result.findings == []
    assert result.pack.editions[0].cards[0].text == "See 4, or choose 5. {Braces}"


def test_a_comma_ends_a_label(tmp_path):
    machine = (
        "{type: machine, hints: x, widget: {kind: sequence, labels: [up, down, up down]}, solutions: {answer: %s}}"
    )
    answers = [
        checked(tmp_path, HEAD + "  room: " + machine % text).pack.editions[0].steps[0].answers
        for text in ("'up, down'", "up down")
    ]
    assert answers == [["1 2"], ["3"]]
