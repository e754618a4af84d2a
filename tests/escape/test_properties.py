"""Seeded random decks against the exhaustive search. LOCKWRIGHT_DECKS=5000 runs that many."""

import copy
import os
from collections import Counter

import pytest

from lockwright.deadline import Deadline
from lockwright.escape.numbering import moves
from lockwright.escape.proof import dead_ends
from lockwright.escape.proof.prover import Prover
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.source.locks.writing import write_lock
from tests.exhaustive import Exhaustive, assert_agrees, assert_pacing_agrees, named
from tests.generate import sockets, tangled
from tests.mixing import counted, fused, mixed
from tests.model import assert_same_game
from tests.support import DECKS as DECK_FILES
from tests.support import checked, rules_of, without_repairs
from tests.timed import Timed

DECKS = int(os.environ.get("LOCKWRIGHT_DECKS", "480"))
BATCHES = 4


def deck_of(seed, numbered=True):
    return (tangled if seed % 5 == 4 else mixed)(seed, numbered)


@pytest.fixture
def either_search(batch, monkeypatch):
    """Odd batches list the states of every deck, and even ones leave every deck to the solver's traps."""
    monkeypatch.setattr(dead_ends, "FEW_TRAPS", 0 if batch % 2 else 10**6)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_the_proof_agrees_with_exhaustive_search(batch, either_search, tmp_path):
    seen = Counter()
    for seed in range(batch, DECKS, BATCHES):
        result = checked(tmp_path, deck := deck_of(seed))
        search = Exhaustive(result.analysis.adventure)
        assert_same_game(deck, search)
        assert_agrees(result, search, timed := Timed(deck))
        if result.solvable:
            assert_pacing_agrees(result, search, timed)
        seen.update(rules_of(result) + ["sound"] * result.ok)
    errors = {"unsolvable", "dead-end", "unreachable-card", "unreachable-ending", "accidental-combination"}
    assert errors | {"sound", "early-discard"} <= set(seen)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_decks_with_fuses_agree_with_the_timed_search(batch, either_search, tmp_path):
    seen = Counter()
    for seed in range(batch, DECKS // 2, BATCHES):
        result = checked(tmp_path, deck := fused(seed))
        search, timed = Exhaustive(result.analysis.adventure), Timed(deck)
        assert_same_game(deck, search)
        assert_agrees(result, search, timed)
        seen["won"] += timed.solvable
        seen["the clock takes the win"] += search.solvable and not timed.solvable
        seen["the clock takes a card"] += search.unreachable() != timed.unreachable()
    assert all(seen.values()), seen


def assert_counters_agree(seed, folder):
    result = checked(folder, deck := counted(seed))
    search, timed = Exhaustive(result.analysis.adventure), Timed(deck)
    assert_same_game(deck, search)
    assert_agrees(result, search, timed)
    if result.solvable:
        assert_pacing_agrees(result, search, timed)
    return result


@pytest.mark.parametrize("batch", range(2))
def test_decks_with_counters_agree_with_exhaustive_search(batch, either_search, tmp_path):
    results = [assert_counters_agree(seed, tmp_path) for seed in range(batch, DECKS // 3, 2)]
    messages = " ".join(finding.message for result in results for finding in result.findings)
    assert "can run out of" in messages
    assert "that it costs to" in messages


def test_a_deck_whose_fuses_burn_during_a_choice_agrees_too():
    result = check(DECK_FILES / "timed-fuses-15.yaml", Options())
    proof, search = result.analysis.proving.with_solver, Exhaustive(result.analysis.adventure)
    assert proof.prover.core.listed
    fatal = {(state, step) for state, step, _ in search.moves_that_go_on() if proof.traps.is_fatal(state, step)}
    assert fatal == search.fatal_moves()
    assert {finding.names[0] for finding in result.errors} == {"fuse0", "fuse1", "fuse2", "fuse3"}


def test_decks_with_interchangeable_cards_agree_with_exhaustive_search(tmp_path):
    seen = Counter()
    for seed in range(DECKS // 12):
        result = checked(tmp_path, deck := sockets(seed))
        search = Exhaustive(result.analysis.adventure)
        assert_agrees(result, search, timed := Timed(deck))
        if result.solvable:
            assert_pacing_agrees(result, search, timed)
        seen[bool(Prover(search.adventure, Deadline()).core.symmetry.assumed), result.ok] += 1
    assert len(seen) == 4, seen


@pytest.mark.parametrize("seed", [1786, 2722])
def test_a_card_struck_from_the_deck_frees_no_place_on_the_table(seed, tmp_path):
    deck = deck_of(seed)
    for position, event in enumerate(deck.get("events", {}).values()):
        event["at"] += position  # so that the team can act between two
    result = checked(tmp_path, deck)
    assert_pacing_agrees(result, Exhaustive(result.analysis.adventure))


def assert_well_numbered(result, allowed):
    game, numbers = result.pack.editions[0], result.pack.numbers()
    cards = [card.number for card in game.cards if card.number is not None]
    assert len(set(cards)) == len(cards) == len(game.cards) - len(game.starts)
    assert set(numbers.values()) <= allowed
    for step in (step for step in game.steps if step.terms):
        terms = [divmod(numbers.get(name, 1) * times, over) for name, times, over in step.terms]
        assert [sum(column) for column in zip(*terms, strict=True)] == [game.cards[step.takes].number, 0]
    assert Exhaustive(game).strays() == set()


def test_every_numbering_passes_the_exhaustive_search(tmp_path):
    numbered = 0
    for seed in range(DECKS // 4):
        result = checked(tmp_path, deck_of(seed, numbered=False) | {"numbers": "1-24", "reserved": "7"}, prove=False)
        if result.pack:
            assert_well_numbered(result, set(range(1, 25)) - {7})
            numbered += 1
    assert numbered > DECKS // 6


def apply(deck, edits):
    deck = copy.deepcopy(deck)
    parts = deck["cards"] | deck.get("buttons", {}) | deck.get("events", {})
    for edit in edits:
        part = parts.get(edit.get("on"))
        part = part["solutions"][edit["solution"] - 1] if "solution" in edit else part
        if edit["edit"].endswith("-discard"):
            old = part.get("discards", {})
            part["discards"] = {
                card: old[card] if isinstance(old, dict) else {} for card in old if card != edit["card"]
            }
            if edit["edit"] == "add-discard":
                part["discards"][edit["card"]] = {"after": edit["after"]} if "after" in edit else {}
        elif edit["edit"] == "drop-before":
            part["before"].remove(edit["moment"])
        elif edit["edit"] == "drop-paint":
            del part["paints"][edit["card"]]
        elif edit["edit"] == "renumber" and edit["card"] in parts:
            parts[edit["card"]]["number"] = edit["number"]
        elif edit["edit"] == "renumber":
            for holder in [*parts.values(), *(s for p in parts.values() for s in p.get("solutions", ()))]:
                for modifiers in (holder.get("modifiers", {}), holder.get("gives", {})):
                    if edit["card"] in modifiers:
                        modifiers[edit["card"]] = f"{modifiers[edit['card']].split()[0]} +{edit['number']}"
        else:
            shows = "shows" if "type" in part else "reveals"
            key = {"show": shows, "add-from": "from"}[edit["edit"]]
            part.setdefault(key, []).append(edit.get("from") or edit["card"])
    return deck


def errors(result):
    found = {
        (f.rule, *f.names)
        for f in result.findings
        if f.severity == "error" and f.rule not in ("unreachable-card", "unsolvable")
    }
    return (
        found
        | {name for names in named(result, "unreachable-card") for name in names}
        | {"unsolvable"} & set(rules_of(result))
    )


@pytest.mark.parametrize("batch", range(2))
def test_every_repair_removes_its_finding_and_adds_no_error(batch, tmp_path):
    kinds = set()
    # In 5151 one step is fatal for two causes. In 9020 an early answer has a conditional discard.
    for seed in [*range(batch, DECKS if "LOCKWRIGHT_DECKS" in os.environ else 300, 2), 5151, 9020]:
        result = checked(tmp_path, deck := deck_of(seed))
        for finding in result.findings:
            for repair in finding.repairs:
                with without_repairs():
                    mended = checked(tmp_path, apply(deck, repair["edits"]))
                same = [f for f in mended.findings if (f.rule, f.names) == (finding.rule, finding.names)]
                assert len(same) < sum((f.rule, f.names) == (finding.rule, finding.names) for f in result.findings), (
                    seed,
                    repair,
                )
                # These are judged only in a deck that has no dead end.
                hidden = {(f.rule, *f.names) for f in result.findings if f.rule == "discard-order"}
                hidden |= {(f.rule, *f.names) for f in mended.findings if f.rule == "early-answer"}
                assert errors(mended) <= errors(result) | hidden, (seed, repair)
                kinds.update(edit["edit"] for edit in repair["edits"])
    assert {"drop-discard", "add-discard", "renumber"} <= kinds


@pytest.mark.parametrize("method", ["fewest moves", "nudging"])
def test_renumbering_a_locked_deck_is_as_safe(method, tmp_path, monkeypatch):
    if method == "nudging":
        monkeypatch.setattr(moves, "FEWEST_MOVES", 0)
        monkeypatch.setattr(moves, "NUMBERS_A_NUDGE", 50_000)
    moved = []
    for seed in range(DECKS // 8):
        deck, folder = tangled(seed, numbered=False) | {"numbers": "1-40"}, tmp_path / str(seed)
        first = checked(folder, deck, prove=False)
        if first.pack:
            write_lock(first.file, first.lock)
            second = checked(folder, deck | {"reserved": first.lock.numbers["c1"]}, prove=False)
            assert_well_numbered(second, set(range(1, 41)) - {first.lock.numbers["c1"]})
            moved.append(len(first.lock.numbers.items() - second.lock.numbers.items()))
    assert len(moved) > DECKS // 10
    assert sum(moved) < 2 * len(moved)
