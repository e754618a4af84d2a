"""Warnings that take questions to the solver: leftover objects, late events, early answers and lucky guesses."""

from dataclasses import replace

from lockwright.escape.design import Design, Telling, all_discards
from lockwright.escape.discarding import Discarding
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.facts import Fact, conditions
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.escape.revealing import sighting
from lockwright.findings import Finding, Findings
from lockwright.runtime.adventure import Adventure, Step
from lockwright.runtime.rules import State
from lockwright.runtime.text import fold
from lockwright.source.escape import Solution


def late_events(design: Design, tell: Telling, proof: Proof, findings: Findings) -> None:
    """The proof ignores the clock. So it is asked again, without the events that come when time is up."""
    adventure, prover = tell.adventure, proof.prover

    def is_late(step: Step) -> bool:
        ends_it = step.wins or prover.rules.turn(State(), step.reveals).won
        return step.kind == "wait" and (step.at > adventure.seconds or (step.at == adventure.seconds and not ends_it))

    late = [index for index, step in enumerate(adventure.steps) if step.kind == "wait" and is_late(step)]
    if not late:
        return
    steps = [replace(step, done=[index]) if index in late else step for index, step in enumerate(adventure.steps)]
    in_time = Prover(replace(adventure, steps=steps), prover.watch)
    if in_time.some_win is None:
        cost = "no play wins without it"
    elif missed := sorted(in_time.unreachable - proof.unreachable):
        cost = f"no play turns over {tell.card(missed[0])} without it"
    elif not proof.dead_ends and next(DeadEnds(in_time).search(), None):
        cost = "some plays cannot go on without it"
    else:
        return
    givers = {modifier.step for modifier in adventure.modifiers}
    useful = [
        index for index in late if index in givers or adventure.steps[index].reveals or adventure.steps[index].wins
    ]
    for index in useful or late[:1]:
        step = adventure.steps[index]
        message = (
            f"the {step.names[0]} event comes at minute {step.at / 60:g} of a {adventure.seconds / 60:g}-minute game"
        )
        hint = "give it an earlier `at`, or allow more `minutes`"
        span = design.outcomes[index].where("at")
        findings.add("late-event", span, f"{message}, and {cost}", hint, step.names)


def early_answers(design: Design, tell: Telling, proof: Proof, findings: Findings) -> None:
    """The app cannot see the table, so it takes an answer that players worked out before its card came out."""
    adventure, prover = tell.adventure, proof.prover
    early = [
        index
        for index, step in enumerate(adventure.steps)
        if step.answers and _can_be_early(design, tell, prover, index)
    ]
    if not early:
        return
    steps = [
        replace(step, table=step.table[1:]) if index in early else step for index, step in enumerate(adventure.steps)
    ]
    loose, told = Prover(replace(adventure, steps=steps), prover.watch), set()
    for stranded in DeadEnds(loose).search():
        states = loose.walks.states(stranded.play)
        entered = (
            index
            for index, state in zip(stranded.play, states, strict=False)
            if index in early and not state.turned >> adventure.steps[index].table[0] & 1
        )
        index = next(entered, None)
        if index is None or index in told:
            continue
        told.add(index)
        name = adventure.steps[index].names[0]
        notation, story = tell.play(stranded.play)
        findings.append(
            Finding(
                "early-answer",
                f"the app takes the answer to {tell.puzzle(name)} before that card is out, "
                f"and players can then lose {tell.card(stranded.lost)} for good",
                design.step_spans[index],
                f"let the clue come after `{name}`; or, if the answer cannot be worked out without that card, "
                f"add `{name}` to this solution's `needs`",
                names=(name, tell.name(stranded.lost)),
                play=notation,
                story=tuple(
                    f"{words} before it is on the table" if step == index else words
                    for step, words in zip(stranded.play, story, strict=True)
                ),
                ending="From here, no play wins.",
            )
        )


def _can_be_early(design: Design, tell: Telling, prover: Prover, index: int) -> bool:
    """With no clue named, or with its own card named as one, an answer is worked out from that card."""
    step, solution = tell.adventure.steps[index], design.outcomes[index]
    own = tell.cards.get(step.names[0])
    assert isinstance(solution, Solution)
    if own is None or not (solution.needs or solution.after) or fold(step.names[0]) in map(fold, solution.needs):
        return False
    pasts = [prover.order.card(card) for card in step.table[1:] + step.turned]
    if any(past is None or past.turned >> own & 1 for past in pasts):
        return False
    facts = [*conditions(replace(step, table=step.table[1:]), index), Fact("turned", own, False)]
    if tell.adventure.cards[own].type == "code":
        return prover.solver.can(facts)
    # A machine is called up by its number, which a text or a crossed-out disc must have given away.
    ways = [sighting(design, tell, mention) for mention in design.mentions if mention.name == step.names[0]]
    ways += [[Fact("done" if d.in_outcome else "turned", d.by)] for d in all_discards(tell.adventure) if d.card == own]
    return any(prover.solver.can([*facts, *way]) for way in ways)


def leftover_objects(design: Design, tell: Telling, prover: Prover, findings: Findings) -> None:
    discarded = {discard.card for discard in all_discards(design.adventure)}
    discarding = Discarding(prover)
    for index, card in enumerate(design.adventure.cards):
        if card.type not in ("red", "blue") or index in discarded or "never-discarded" in design.allowed[card.name]:
            continue
        if index in prover.unreachable or (place := next(discarding.safe_places(index), None)) is None:
            continue
        advice = f"add `{card.name}` to the `discards` of `{tell.name(place)}`"
        findings.append(
            Finding(
                "never-discarded",
                f"{tell.card(index)} is never discarded, so players will go on trying it",
                design.card_span(index),
                f"{advice}, the earliest card at which no play still needs it",
                names=(card.name, tell.name(place)),
                repairs=(
                    {"advice": advice, "edits": [{"edit": "add-discard", "card": card.name, "on": tell.name(place)}]},
                ),
            )
        )


def lucky_guesses(design: Design, adventure: Adventure, proof: Proof, findings: Findings) -> None:
    """Prove the deck again with each puzzle's `needs` and `after` dropped in turn."""
    tell, known = Telling(adventure), {dead_end.cause for dead_end in proof.dead_ends}
    for puzzle in (*adventure.cards, *adventure.buttons):
        own = [tell.cards[puzzle.name]] if puzzle.name in tell.cards else []
        for index in puzzle.solutions:
            step = adventure.steps[index]
            # The app itself keeps a machine's own solutions in order.
            staged = [
                other
                for other in step.done
                if other in puzzle.solutions and puzzle.widget and adventure.steps[other].answers
            ]
            guessed = replace(step, table=own, turned=[], done=staged if step.answers else [])
            if guessed == step:
                continue
            proof.prover.watch.progress(f"guessing {puzzle.name}")
            steps = [guessed if row is step else row for row in adventure.steps]
            dead_ends = DeadEnds(Prover(replace(adventure, steps=steps), proof.prover.watch)).search()
            if stranded := next((d for d in dead_ends if d.cause not in known), None):
                notation, story = tell.play(stranded.play)
                findings.append(
                    Finding(
                        "lucky-guess",
                        f"guessing {tell.puzzle(puzzle.name)} early can lose {tell.card(stranded.lost)} for good",
                        design.discard_span(stranded.discard) if stranded.discard else design.step_spans[index],
                        "discard that card later, or make the answer too hard to guess and add `allow: [lucky-guess]`",
                        names=(puzzle.name, tell.name(stranded.lost)),
                        play=notation,
                        story=tuple(
                            s + " by guessing" * (n == index) for n, s in zip(stranded.play, story, strict=True)
                        ),
                        ending="From here, no play wins.",
                    )
                )
