"""What a team at a table can do that no step describes. docs/proof.md lists it."""

import random
from collections import Counter

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.escape.facts import bits
from lockwright.runtime.escape.session import Session
from lockwright.runtime.record import Move
from tests.generate import tangled, tempting
from tests.support import FAULTS, checked, marked, only, rules_of, run, without_repairs, write


@pytest.mark.parametrize(
    ("deck", "rule", "play"),
    [
        ("code-before-card", "early-answer", ("solve safe 1",)),
        ("sibling-discard", "discard-order", ()),
        ("says-number", "text-reveals-card", ("solve pad 1",)),
        ("late-event", "late-event", None),
    ],
)
def test_a_sound_deck_that_strands_a_team(deck, rule, play):
    result = check(FAULTS / "verdicts" / f"{deck}.yaml", Options())
    assert (rules_of(result), only(result, rule).play) == ([rule], play)


def variant(tmp_path, deck, *changes):
    text = (FAULTS / "verdicts" / f"{deck}.yaml").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return rules_of(checked(tmp_path, text))


def test_a_machine_can_be_worked_early_only_once_its_number_is_known(tmp_path):
    machine = ("type: code", "type: machine")
    assert variant(tmp_path, "code-before-card", machine) == []
    assert "early-answer" in variant(tmp_path, "code-before-card", machine, ("The safe's", "Machine {safe}'s"))


@pytest.mark.parametrize("change", [("needs: note", "needs: [note, safe]"), ("room, note, safe]", "note]")])
def test_an_early_code_that_is_impossible_or_harmless(change, tmp_path):
    assert variant(tmp_path, "code-before-card", change) == []


def test_discards_whose_order_is_no_matter(tmp_path):
    assert variant(tmp_path, "sibling-discard", ("[alarm, desk]", "[alarm, desk, door]")) == []
    assert variant(tmp_path, "sibling-discard", ("[alarm, desk]", "[desk]"), ("[door]", "[door, alarm]")) == []


def test_a_late_event_that_nobody_needs(tmp_path):
    assert variant(tmp_path, "late-event", ("{type: place}", "{hides: exit}")) == []
    assert variant(tmp_path, "late-event", ("600", "10")) == []


@pytest.mark.parametrize(
    "keys",
    [
        {"intro": "See {exit}."},
        {"inserts": {"text": "See {exit}."}},
        {"inserts": {"title": "See {exit}."}},
        {"events": {"bell": {"at": 1, "says": "See {exit}."}}},
        {"buttons": {"bell": {"title": "See {exit}."}}},
        {"buttons": {"bell": {"replies": {"answer": 1, "says": "See {exit}."}}}},
    ],
)
def test_every_text_that_players_meet_unasked(keys, tmp_path):
    deck = {"title": "T", "start": "room", "cards": {"room": {"hides": "exit"}, "exit": {"wins": True}}}
    assert marked(only(checked(tmp_path, deck | keys), "text-reveals-card")) == "{exit}"


def test_a_text_may_name_what_comes_with_it(tmp_path):
    assert "text-reveals-card" not in variant(tmp_path, "says-number", ("1234,", "1234, reveals: hall,"))


def test_covered_numbers(tmp_path):
    result = check(FAULTS / "verdicts/same-spot.yaml", Options())
    assert [(finding.rule, marked(finding)) for finding in result.findings] == [
        ("covered-number", "a1"),
        ("covered-number", "a2"),
    ]
    assert variant(tmp_path, "same-spot", ("a1: {at: [0.5", "a1: {at: [0.2"), ("a2: {at: [0.5", "a2: {at: [0.8")) == []


def test_typesetting_finds_what_only_the_picture_decides(tmp_path):
    write(tmp_path, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 9'/>", "strip.svg")
    room = {"art": "strip.svg", "shows": {"a1": {"at": [0.5, 0.3], "size": 11}, "a2": {"at": [0.5, 0.7], "size": 11}}}
    room["hides"] = {"exit": {"at": [0.1, 0.5], "size": 40}}
    source = write(
        tmp_path, {"title": "T", "start": "room", "cards": {"room": room, "a1": {}, "a2": {}, "exit": {"wins": True}}}
    )
    assert run("check", source).exit_code == 0
    output = run("check", source, "--cards").output
    assert ("`a1` is covered by that of `a2`" in output, "`exit` is larger than the picture" in output) == (True, True)


def invited_moves(session):
    """What the cards and the rules sheet invite. Nobody guesses, and nobody uses what has been discarded."""
    state, cards, held = session.state, session.cards, session.held()
    moves = [Move("take", hidden.name) for hidden in session.hidden()]
    pile = {card.number for index, card in enumerate(cards) if state.in_deck(index)}
    moves += [
        Move("sum", answer=f"{red.number}+{blue.number}")
        for red in held
        for blue in held
        if (red.colour, blue.colour) == ("red", "blue") and red.number + blue.number in pile
    ]
    for index, step in enumerate(session.steps):
        if step.kind != "solve":
            continue
        puzzle = session.puzzles[step.names[0]]
        is_code = getattr(puzzle, "type", "") == "code"
        if session.rules.possible(state, index) or (is_code and clues_are_out(session, index)):
            if step.is_riddle:
                moves.append(Move("take", cards[step.reveals[0]].name))
            else:
                moves.append(
                    Move("code", answer=step.answers[0]) if is_code else Move("machine", puzzle.name, step.answers[0])
                )
    return moves


def clues_are_out(session, index):
    """A code can be typed before its card has been seen."""
    state, step, solution = session.state, session.steps[index], session.solutions[index]
    own, needs = step.names[0], solution.get("needs", [])
    return (
        bool(needs or solution.get("after"))
        and own not in needs
        and not state.turned >> session.index[own] & 1
        and not state.done >> index & 1
        and all(state.on_table(session.index[card]) for card in needs)
        and all(state.turned >> card & 1 for card in step.requires("turned") if card != step.card)
        and set(step.requires("done")) <= set(bits(state.done))
    )


class BelievingApp(Session):
    """Beside printed cards, a team can say that it has any card."""

    def _has_reached(self, puzzle):
        return True


def team_wins(session, deck, rng):
    game = session.adventure
    parts = deck["cards"] | deck.get("buttons", {})
    session.solutions = {
        index: parts[step.names[0]]["solutions"][int(step.names[1]) - 1]
        for index, step in enumerate(game.steps)
        if step.kind == "solve"
    }
    while not session.ending:
        moves = invited_moves(session)
        if moves and rng.random() < 0.9:
            session.play(rng.choice(moves))
            session.tick()
        elif not session.tick(60) and not moves and session.timer.left <= 0:
            return False
    return session.ending == "won"


def test_a_team_never_gets_stuck_in_a_sound_deck_unless_it_gives_up_waiting(tmp_path):
    seen = Counter()
    for seed in range(300):
        deck = (tempting if seed % 3 else tangled)(seed) | {"minutes": 30}
        for card in deck["cards"].values():
            card["allow"] = ["unreachable-card"]
        with without_repairs():
            result = checked(tmp_path, deck)
        if set(rules_of(result, "error")) <= {"early-answer"}:
            told = set(rules_of(result, "error")) | {"late-event"} & set(rules_of(result))
            game = result.pack.editions[0]
            stuck = not all(team_wins(BelievingApp(game), deck, random.Random(run)) for run in range(12))
            if stuck and "late-event" not in told:
                assert all(team_wins(Session(game), deck, random.Random(run)) for run in range(12)), seed
            assert told or not stuck, seed
            seen.update(["sound", *(told if stuck else ())])
    assert seen["sound"] > 100
    assert seen["early-answer"] and seen["late-event"], seen
