"""The app cannot see the table, so it takes a right answer when the rules would not. Can that strand a team?

Each such way to answer becomes one more row of the same solution, with fewer conditions, and the deck is proved again.
"""

from collections.abc import Iterator
from dataclasses import replace

from lockwright.escape.advice.revealing import sighting
from lockwright.escape.design import Design
from lockwright.escape.discards import all_discards
from lockwright.escape.narrator import Narrator
from lockwright.escape.proof.blame import DeadEnd
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.escape.verdict.losses import loss_of
from lockwright.findings import Finding, Findings
from lockwright.runtime.adventure import Step
from lockwright.runtime.facts import Condition, on_table
from lockwright.runtime.text import fold
from lockwright.source.escape import Solution


def early_answers(design: Design, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """For a deck with no dead end: answers that are worked out before their card is out."""
    adventure = narrator.adventure
    early = [row for index in design.outcomes for row in _early_rows(design, narrator, proof.prover, index)]
    if not early:
        return
    loose = replace(adventure, steps=adventure.steps + early)
    originals = [*range(len(adventure.steps)), *(row.makes("done")[0] for row in early)]
    loose_design = replace(
        design,
        step_spans=[design.step_spans[index] for index in originals],
        outcomes={row: design.outcomes[index] for row, index in enumerate(originals) if index in design.outcomes},
    )
    told = set()
    for stranded in DeadEnds(Prover(loose, proof.prover.watch)).search():
        row = next(step for step in stranded.play if step >= len(adventure.steps))
        [index], name = loose.steps[row].makes("done"), loose.steps[row].names[0]
        if index not in told:
            told.add(index)
            loss = loss_of(stranded, loose_design, Narrator(loose))
            finding = Finding(
                "early-answer",
                f"the app takes the answer to {narrator.puzzle(name)} before that card is out, "
                f"and players can then lose {loss.what} for good",
                design.step_spans[index],
                f"let the clue come after `{name}`; or, if the answer cannot be worked out without that card, "
                f"add `{name}` to this solution's `needs`",
                names=(name, loss.name),
            )
            findings.append(_with_play(finding, Narrator(loose), stranded, row, "before it is on the table"))


def _early_rows(design: Design, narrator: Narrator, prover: Prover, index: int) -> Iterator[Step]:
    """With no clue named, or with its own card named as one, an answer is worked out from that card."""
    step, solution = narrator.adventure.steps[index], design.outcomes[index]
    if step.card is None or not step.answers or not isinstance(solution, Solution):
        return
    clues = [condition for condition in step.when if condition not in on_table(step.card)]
    past = prover.order.meeting(clues)
    if not any(clue.holds for clue in clues) or past is None or past.facts.has("turned", step.card):
        return
    if past.out >> step.card & 1 and prover.order.never_discarded_unseen([step.card]):
        return  # it has left the deck by then, and can only have been turned
    if fold(step.names[0]) in map(fold, solution.needs + solution.after + solution.recalls):
        return
    ways: list[list[Condition]] = [[]]
    if narrator.adventure.cards[step.card].type == "machine":
        # It is called up by its number, which a text or a crossed-out disc must have given away.
        ways = [sighting(design, narrator, mention) for mention in design.mentions if mention.name == step.names[0]]
        ways += [[discard.reached] for discard in all_discards(narrator.adventure) if discard.card == step.card]
    for way in ways:
        when = list(dict.fromkeys([*clues, *way, Condition("turned", step.card, False)]))
        if prover.can_go_on_with(when):
            yield replace(step, when=when)


def lucky_guesses(design: Design, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Prove the deck again with each puzzle's `needs` and `after` dropped in turn."""
    adventure, known = narrator.adventure, {dead_end.cause for dead_end in proof.dead_ends}
    for puzzle in adventure.puzzles:
        for index in puzzle.solutions:
            step = adventure.steps[index]
            own = [] if step.card is None else on_table(step.card)
            clues = [
                c for c in step.when if c not in own and (c.holds or (c.about in step.needs and c.kind == "discarded"))
            ]
            clues = [clue for clue in clues if clue not in step.enforced]
            if not clues:
                continue
            proof.prover.watch.progress(f"guessing {puzzle.name}")
            steps = list(adventure.steps)
            steps[index] = replace(step, when=[condition for condition in step.when if condition not in clues])
            dead_ends = DeadEnds(Prover(replace(adventure, steps=steps), proof.prover.watch)).search()
            if stranded := next((dead_end for dead_end in dead_ends if dead_end.cause not in known), None):
                loss = loss_of(stranded, design, narrator)
                finding = Finding(
                    "lucky-guess",
                    f"guessing {narrator.puzzle(puzzle.name)} early can lose {loss.what} for good",
                    loss.span if stranded.discard else design.step_spans[index],
                    "discard that card later, or make the answer too hard to guess and add `allow: [lucky-guess]`",
                    names=(puzzle.name, loss.name),
                )
                findings.append(_with_play(finding, narrator, stranded, index, "by guessing"))


def _with_play(finding: Finding, narrator: Narrator, stranded: DeadEnd, loose: int, how: str) -> Finding:
    notation, story = narrator.play(stranded.play)
    story = tuple(
        f"{words} {how}" if step == loose else words for step, words in zip(stranded.play, story, strict=True)
    )
    return replace(finding, play=notation, story=story, ending="From here, no play wins.")
