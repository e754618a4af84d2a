"""The slow, obvious way: visit every state with the runtime's own steps. The proof must agree with it."""

from collections import defaultdict
from functools import cached_property

from lockwright.deadline import Deadline
from lockwright.escape.proof.blame import fatal_through
from lockwright.escape.proof.prover import Prover
from lockwright.runtime.escape.facts import bits
from lockwright.runtime.escape.rules import Rules
from tests.model import position_of, spelled


class TooManyStates(Exception):
    pass


class Exhaustive:
    def __init__(self, adventure, cap=200_000):
        self.adventure, self.rules = adventure, Rules(adventure)
        self.moves = {}
        waiting = [self.rules.start]
        while waiting:
            state = waiting.pop()
            if state not in self.moves:
                self.moves[state] = [(step, self.rules.take(state, step)) for step in self.rules.options(state)]
                waiting += [after for _, after in self.moves[state]]
                if len(self.moves) > cap:
                    raise TooManyStates
        self.names = [card.name for card in adventure.cards]

    @cached_property
    def _sources(self):
        sources = defaultdict(list)
        for state, moves in self.moves.items():
            for _, after in moves:
                sources[after].append(state)
        return sources

    def leading_to(self, wanted):
        found = {state for state in self.moves if wanted(state)}
        waiting = list(found)
        while waiting:
            fresh = [state for state in self._sources[waiting.pop()] if state not in found]
            found.update(fresh)
            waiting += fresh
        return found

    @cached_property
    def winnable(self):
        return self.leading_to(lambda state: state.won)

    @property
    def solvable(self):
        return self.rules.start in self.winnable

    def unreachable(self):
        turned = 0
        for state in self.moves:
            turned |= state.turned
        return set(self.names) - {self.names[card] for card in bits(turned)}

    def fatal_moves(self):
        return {(s, step) for s, step, after in self.moves_that_go_on() if after not in self.winnable}

    def moves_that_go_on(self):
        """From the states that can be won. A lost game is no dead end."""
        return [(s, step, after) for s in self.winnable for step, after in self.moves[s] if not after.over]

    def unreachable_endings(self):
        reached = {state.ending for state in self.moves}
        return {self.adventure.endings[ending].name for ending in self.adventure.named_endings if ending not in reached}

    def strays(self):
        return {stray for state in self.moves for stray in strays_in(self.adventure, state)}

    def early_discards(self):
        found = early_in(self.rules, type(self.rules.start)(), None, self.rules.start)
        return found.union(*(early_in(self.rules, s, *move) for s, moves in self.moves.items() for move in moves))


def strays_in(adventure, state):
    held = [value for value in adventure.values() if state.satisfies(value.when) and not state.over]
    declared = {(frozenset(step.names), step.reveals[0]) for step in adventure.steps if step.kind == "combine"}
    cards = {card.number: index for index, card in enumerate(adventure.cards)}
    sums = [
        (r, b, cards.get(r.number + b.number)) for r in held for b in held if (r.colour, b.colour) == ("red", "blue")
    ]
    return {
        (adventure.cards[card].name, red.name, blue.name)
        for red, blue, card in sums
        if card is not None and state.in_deck(card) and (frozenset((red.name, blue.name)), card) not in declared
        if state.satisfies(adventure.adding(red, blue, card))
    }


def early_in(rules, before, step, after):
    discarders = [(rules.cards[card].name, rules.cards[card].effects) for card in bits(after.turned ^ before.turned)]
    if step is not None:
        discarders.append((rules.steps[step].names[0], rules.steps[step].effects))
    return {
        (rules.cards[card].name, by)
        for by, effects in discarders
        for kind, card, waited_for in effects
        if kind == "discarded" and all(after.has("turned", other) for other in waited_for)
        if before.in_deck(card) and not after.turned >> card & 1 and rules.cards[card].type != "penalty"
    }


def replay(rules, play):
    """(state before the last step, that step, the end), or None if the play is refused."""
    before, step, state = type(rules.start)(), None, rules.start
    for line in play:
        step = next((row for row in rules.named(line.split()) if rules.possible(state, row)), None)
        if step is None:
            return None
        before, state = state, rules.take(state, step)
    return before, step, state


def named(result, *rules):
    return {tuple(finding.names) for finding in result.findings if finding.rule in rules}


def assert_plays_replay(result, winnable=None, allows=lambda play: True):
    """Each reported play shows its claim and, with any step left out, does not. `winnable` judges dead ends."""
    adventure = result.analysis.adventure
    rules = Rules(adventure)

    def shows(finding, play):
        if not (end := replay(rules, play)):
            return False
        if finding is None:
            return end[2].won
        if finding.rule == "dead-end":
            return play[-1:] == finding.play[-1:] and winnable(end[0]) and not (winnable(end[2]) or end[2].over)
        if finding.rule == "early-discard":
            return tuple(finding.names) in early_in(rules, *end)
        return tuple(finding.names) in strays_in(adventure, end[2])

    proved = ("early-discard", "accidental-combination", "accidental-penalty", "dead-end")
    claims = [(finding, finding.play) for finding in result.findings if finding.rule in proved]
    if (solution := result.analysis.solution) is not None:
        claims.append((None, tuple(adventure.steps[step].notation for step in solution)))
    for finding, play in claims:
        assert shows(finding, play), (finding, play)
        for position in range(len(play)):
            shorter = play[:position] + play[position + 1 :]
            # A shorter play may end in the same fatal step for the sake of another of its discards.
            rivals = [
                o for o, p in claims if finding and o and o.rule == finding.rule == "dead-end" and p[-1] == play[-1]
            ]
            excused = any(len(rival.play) < len(play) for rival in rivals)
            excused = excused or (allows(play) and not allows(shorter))
            assert excused or not shows(finding, shorter), (finding, play, position)


def assert_agrees(result, search, timed=None):
    """The findings of a checked source say just what the exhaustive searches say: with the clock, and without."""
    proof, rules, clocked = result.analysis.proof, {finding.rule for finding in result.findings}, timed or search
    assert proof.finished
    assert proof.solvable == clocked.solvable == ("unsolvable" not in rules)
    decoys = {name for name, allowed in result.allowed.items() if "unreachable-card" in allowed}
    unreachable = [name for f in result.findings if f.rule == "unreachable-card" for name in f.names]
    assert sorted(unreachable) == sorted(clocked.unreachable() - decoys)
    assert {name for (name,) in named(result, "unreachable-ending")} == clocked.unreachable_endings()
    if clocked.solvable:
        fatal = search.fatal_moves()
        assert ("dead-end" in rules) == bool(fatal)
        assert fatal == {
            (s, step)
            for s, step, _ in search.moves_that_go_on()
            if result.analysis.proving.with_solver.traps.is_fatal(s, step)
        }
    else:
        assert "dead-end" not in rules
    assert named(result, "accidental-combination", "accidental-penalty") == search.strays()
    assert named(result, "early-discard") == search.early_discards()
    assert_plays_replay(result, search.winnable.__contains__, *([timed.allows] if timed else []))
    if timed:
        assert_plays_keep_time(result, search, timed)


def assert_plays_keep_time(result, search, timed):
    """A play that the clock forbids is reported only where no other shows the same."""
    game, proof, prover = search.adventure, result.analysis.proof, Prover(search.adventure, Deadline())
    assert result.solution is None or timed.allows(result.solution)
    made = {(at, step) for (at, _), moves in timed.graph.items() for step in moves}
    moves = [
        (state, step, after)
        for state, options in search.moves.items()
        for step, after in options
        if (position_of(game, state), spelled(game.steps[step])) in made
    ]
    states = {search.rules.start, *(after for _, _, after in moves)}
    for finding in result.findings:
        if finding.rule in ("accidental-combination", "accidental-penalty") and not timed.allows(finding.play):
            assert not any(tuple(finding.names) in strays_in(game, state) for state in states), finding
        if finding.rule == "early-discard" and not timed.allows(finding.play):
            assert not any(tuple(finding.names) in early_in(search.rules, *move) for move in moves), finding
    for dead_end in proof.dead_ends:
        if not timed.allows([game.steps[step].notation for step in dead_end.play]):
            assert not any(fatal_through(prover, dead_end)(*move) for move in moves), dead_end


def assert_pacing_agrees(result, search, timed=None):
    pacing, cards = result.analysis.pacing, range(len(search.names))
    wins = [state for state in search.moves if state.won]
    reachable = [card for card in cards if search.names[card] not in (timed or search).unreachable()]
    assert pacing.most_on_table == max(state.table.bit_count() for state in search.moves)
    assert pacing.needed == [card for card in cards if all(state.turned >> card & 1 for state in wins)]
    assert pacing.skippable == [card for card in reachable if card not in pacing.needed]
    harmless = Prover(search.adventure, Deadline()).harmless
    playing = {state for state in search.moves if not state.over}
    assert pacing.missable == [
        card for card in reachable
        if card not in harmless and playing - search.leading_to(lambda state, card=card: state.turned >> card & 1)
    ]  # fmt: skip
    taken = {step for moves in search.moves.values() for step, _ in moves}
    if timed:
        in_time = {step for moves in timed.graph.values() for step in moves}
        taken = {step for step in taken if spelled(search.rules.steps[step]) in in_time}
    assert pacing.bypassable == [
        index for index, step in enumerate(search.rules.steps)
        if step.kind == "solve" and index in taken and not harmless & {step.takes}
        and any(not state.done >> index & 1 for state in wins)
    ]  # fmt: skip
