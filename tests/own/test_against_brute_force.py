"""Seeded puzzles and machines against brute force. LOCKWRIGHT_RULES=2000 runs that many, and 500 machines."""

import os
import random
import re
from collections import Counter

from lockwright.runtime.escape.session import Session
from lockwright.runtime.record import Move
from lockwright.source.expressions.evaluating import NoValue, value_of
from lockwright.source.expressions.parsing import parse
from lockwright.source.expressions.resolving import Scope
from lockwright.source.expressions.tree import BadExpression
from tests.own import making
from tests.support import checked, rules_of

RULES = int(os.environ.get("LOCKWRIGHT_RULES", "120"))


def test_rules_agree_with_brute_force(tmp_path):
    seen = Counter()
    for seed in range(RULES):
        deck, every, rules, ask = making.rules_deck(seed)
        answers = making.answers_of(every, rules, ask)
        result = checked(tmp_path, deck)
        seen[min(2, len(answers))] += 1
        assert rules_of(result) == [["impossible-puzzle"], [], ["ambiguous-puzzle"]][min(2, len(answers))], seed
        message = "".join(finding.message for finding in result.findings)
        if not answers:
            clash = re.findall("`([^`]+)`", message)
            assert not making.answers_of(every, clash, ask), seed
            assert all(making.answers_of(every, clash[:n] + clash[n + 1 :], ask) for n in range(len(clash))), seed
        elif len(answers) > 1:
            assert set(re.search(r"(\d+) and (\d+) both fit", message).groups()) <= answers, seed
        else:
            [placed] = result.analysis.placed
            assert {placed.answer} == answers, seed
            assert_steps_follow(placed.report, every, rules, seed)
    assert len(seen) == 3, seen


def assert_steps_follow(report, every, rules, seed):
    """Each step's clues settle its unknown, given the steps before it."""
    for step in (step for step in report["steps"] if step["settles"]):
        fitting = [way for way in every if all(making.is_true(rules[clue - 1], way) for clue in step["clues"])]
        if any(not other["settles"] for other in report["steps"][: report["steps"].index(step)]):
            return
        assert {way[step["settles"]] for way in fitting} == {step["value"]}, seed
        every = [way for way in every if way[step["settles"]] == step["value"]]


def test_machines_agree_with_brute_force(tmp_path):
    seen = Counter()
    for seed in range(RULES // 4):
        deck = making.machine_deck(seed)
        widget = deck["cards"]["lock"]["widget"]
        fewest = making.fewest_presses(widget)
        result = checked(tmp_path, deck)
        seen[bool(fewest)] += 1
        assert rules_of(result) == ([] if fewest else ["impossible-puzzle"]), seed
        if fewest:
            run = result.analysis.placed[0].report["presses"]
            assert len(run) == fewest, seed
            wandering = random.Random(seed).choices(list(widget["buttons"]), k=25)
            assert_plays_alike(Session(result.pack.editions[0]), widget, run, must_win=True)
            assert_plays_alike(Session(result.pack.editions[0]), widget, wandering, must_win=False)
    assert len(seen) == 2, seen


def assert_plays_alike(session, widget, labels, must_win):
    state = widget["state"]
    compiled = session.cards[0].widget
    for label in labels:
        state = making.pressed(widget, state, label)
        session.play(Move("machine", "lock", label))
        looks = compiled.table.states[session.standing["lock"]]
        shown = {gauge.title: gauge.looks[look].value for gauge, look in zip(compiled.gauges, looks, strict=True)}
        assert shown == {name: str(value) for name, value in state.items()}
        assert session.state.won == making.is_true(widget["goal"], state)
        if session.state.won:
            return
    assert not must_win


def test_any_text_is_an_expression_or_a_located_fault():
    chance = random.Random(1)
    parts = [
        *"()[],+-*%<>=\"'.!/0179 é\u0301\0",
        " and ",
        " or ",
        "not ",
        " if ",
        " else ",
        " in ",
        "//",
        "a",
        "b",
        "abs(",
    ]
    scope = Scope({"a": frozenset(), "b": frozenset()})
    seen = Counter()
    for _ in range(50 * RULES):
        text = making.condition(chance, ["a", "b"], [])
        for _ in range(chance.randint(0, 3)):
            at = chance.randrange(len(text) + 1)
            text = (
                text[:at] + chance.choice(parts) * chance.choice([0, 1, 1, 1, 300]) + text[at + chance.randint(0, 2) :]
            )
        try:
            assert isinstance(value_of(scope.number(parse(text)), {"a": 3, "b": -2}), int)
            seen["value"] += 1
        except NoValue:
            seen["no value"] += 1
        except BadExpression as fault:
            seen["fault"] += 1
            is_located = 0 <= fault.start <= fault.end <= len(text)
            assert is_located, text
    assert len(seen) == 3
