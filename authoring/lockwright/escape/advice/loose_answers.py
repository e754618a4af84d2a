"""Beside printed cards the app may take a right answer when the rules would not. What can that spoil?

Each such way to answer becomes one more row of the same solution, with fewer conditions, and the deck is proved again.
"""

from collections.abc import Iterator
from dataclasses import replace

from lockwright.escape.advice.revealing import sighting
from lockwright.escape.discards import all_discards
from lockwright.escape.narrator import Narrator
from lockwright.escape.outline import Outline
from lockwright.escape.proof.dead_ends import DeadEnds
from lockwright.escape.proof.proof import Proof
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.questions import WON, Atom, Question
from lockwright.escape.proof.shorten import shorten
from lockwright.escape.verdict.losses import loss_of
from lockwright.findings import Finding, Findings, Phrase
from lockwright.runtime.escape.adventure import Step
from lockwright.runtime.escape.facts import Condition, State, on_table
from lockwright.runtime.text.phrases import joined
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.widget import Widget

NO_WIN = Phrase("From here, no play wins.")
FEW_ANSWERS = 30  # a team will try this many, with no clue at all


def report_early_answers(outline: Outline, narrator: Narrator, proof: Proof, findings: Findings) -> None:
    """Reports answers that can be worked out before their card is out, and that then do harm.

    The deck must have no dead end.
    """
    adventure = narrator.adventure
    early = [
        row for index in range(len(adventure.steps)) for row in _early_rows(outline, narrator, proof.prover, index)
    ]
    if not early:
        return
    loose = replace(adventure, steps=adventure.steps + early)
    originals = [*range(len(adventure.steps)), *(row.makes("done")[0] for row in early)]
    prover = Prover(loose, proof.prover.deadline)
    loose_narrator = Narrator(loose)
    harms: dict[int, tuple[str, str, list[int], str]] = {}  # by solution: what follows, to what, the play and its end
    search = DeadEnds(prover)
    for stranded in map(search.in_time, list(search.search())):
        row = next(step for step in stranded.play if step >= len(adventure.steps))
        loss = loss_of(stranded, outline, loose_narrator)
        harms.setdefault(
            originals[row], (Phrase("lose {what} for good", what=loss.what), loss.name, stranded.play, NO_WIN)
        )
    for row in range(len(adventure.steps), len(loose.steps)):
        if originals[row] not in harms and (short_cut := _short_cut(proof.prover, prover, row)):
            skipped, play = short_cut
            what = (
                Phrase("win at once")
                if skipped is None
                else Phrase("win, and never {step}", step=narrator.step(skipped))
            )
            harms[originals[row]] = (
                what,
                loose.steps[row if skipped is None else skipped].names[0],
                play,
                Phrase("They win."),
            )
    for index, (harm, other, play, ending) in harms.items():
        name = adventure.steps[index].names[0]
        rows = [row for row in play if row != originals[row] == index]
        finding = Finding(
            "early-answer",
            Phrase(
                "beside printed cards, players can enter the answer to {puzzle} before that card is out, "
                "and can then {harm}",
                puzzle=narrator.puzzle(name),
                harm=harm,
            ),
            outline.step_span(index),
            Phrase(
                "let the clue come after `{name}`; or, if the answer cannot be worked out without that card, add "
                "`{name}` to this solution's `needs`",
                name=name,
            ),
            names=(name, other),
            ending=ending,
            strands=ending is NO_WIN,
        )
        findings.append(_with_play(finding, loose_narrator, play, rows[0], Phrase("before it is on the table")))


def _short_cut(proper: Prover, loose: Prover, row: int) -> tuple[int | None, list[int]] | None:
    """Returns a puzzle that this early answer lets a team skip, and the winning play.

    The puzzle is None for an outright win.
    """
    steps = loose.rules.steps
    [own] = loose.rules.steps[row].makes("done")
    marks: dict[int, Condition] = {}  # what each puzzle of one proper win leaves behind
    for step in proper.solution or ():
        if steps[step].kind in ("solve", "combine") and step != own:
            takes = steps[step].takes
            marks[step] = Condition("done", step, False) if takes is None else Condition("turned", takes, False)
    optional = proper.solver.which({step: [mark] for step, mark in marks.items()}, [WON])
    aims: list[tuple[int | None, list[Condition]]] = [(s, [mark]) for s, mark in marks.items() if s not in optional]
    if loose.rules.take(State(), row).won:
        aims.append((None, []))
    for skipped, lacking in aims:
        facts: list[Question] = [WON, Atom("do", row), *lacking]
        if (play := loose.timely.play(facts)) is not None:

            def claim(before: State, step: int | None, end: State, lacking: list[Condition] = lacking) -> bool:
                return end.won and end.satisfies(lacking)

            shorter = shorten(loose.clock, play, claim, loose.deadline)
            return skipped, shorter if row in shorter else play
    return None


def _early_rows(outline: Outline, narrator: Narrator, prover: Prover, index: int) -> Iterator[Step]:
    """Yields each way to give this answer before its card is out.

    With no clue named, or with its own card named as one, an answer is worked out from that card.
    """
    step = narrator.adventure.steps[index]
    if step.card is None or not step.answers:
        return
    clues = [condition for condition in step.when if condition not in on_table(step.card)]
    past = prover.order.meeting(clues)
    if not (step.backs or any(clue.holds for clue in clues)) or past is None or past.facts.has("turned", step.card):
        return
    if past.out >> step.card & 1 and prover.order.never_discarded_unseen([step.card]):
        return  # it has left the deck by then, and can only have been turned
    if index in outline.needing_own_card:
        return
    ways: list[list[Condition]] = [[]]
    if narrator.adventure.cards[step.card].type == "machine":
        # It is called up by its number, which a text or a crossed-out disc must have given away.
        ways = [sighting(narrator, mention) for mention in outline.mentions if mention.name == step.names[0]]
        ways += [[discard.reached] for discard in all_discards(narrator.adventure) if discard.card == step.card]
    for way in ways:
        when = list(dict.fromkeys([*clues, *way, Condition("turned", step.card, False)]))
        if prover.can_go_on_with(when):
            yield replace(step, when=when)


def report_lucky_guesses(
    outline: Outline, narrator: Narrator, proof: Proof, findings: Findings, of_every_puzzle: bool
) -> None:
    """Proves the deck again with each guessable solution's `needs` and `after` dropped in turn."""
    adventure = narrator.adventure
    known = {dead_end.cause for dead_end in proof.dead_ends}
    guessable = set(guessable_steps(outline, narrator))
    for puzzle in adventure.puzzles:
        for index in puzzle.solutions:
            guess = unguarded(adventure.steps[index]) if of_every_puzzle or index in guessable else None
            if guess is None:
                continue
            proof.prover.deadline.progress(f"guessing {puzzle.name}")
            steps = list(adventure.steps)
            steps[index] = guess
            search = DeadEnds(Prover(replace(adventure, steps=steps), proof.prover.deadline))
            if new := [dead_end for dead_end in search.search() if dead_end.cause not in known]:
                stranded = search.in_time(new[0])
                loss = loss_of(stranded, outline, narrator)
                finding = Finding(
                    "lucky-guess",
                    Phrase(
                        "guessing {puzzle} early can lose {what} for good",
                        puzzle=narrator.puzzle(puzzle.name),
                        what=loss.what,
                    ),
                    loss.span if stranded.discard else outline.step_span(index),
                    Phrase(
                        "discard that card later, or make the answer too hard to guess and add `allow: [lucky-guess]`"
                    ),
                    names=(puzzle.name, loss.name),
                    ending=NO_WIN,
                    strands=True,
                )
                findings.append(_with_play(finding, narrator, stranded.play, index, Phrase("by guessing")))


def guessable_steps(outline: Outline, narrator: Narrator) -> Iterator[int]:
    """Yields the solutions that take no clue: those with few answers, and riddles whose card's number is printed."""
    printed = {narrator.cards.get(mention.name) for mention in outline.mentions if mention.place != "hint"} - {None}
    for puzzle in narrator.adventure.puzzles:
        for index in puzzle.solutions:
            step = narrator.adventure.steps[index]
            if step.takes in printed or _is_guessable(puzzle.widget, step):
                yield index


def unguarded(step: Step) -> Step | None:
    """Returns the solution without the clues that the app does not insist on, or None if it has none."""
    own = [] if step.card is None else on_table(step.card)
    clues = [
        each
        for each in step.when
        if each.holds or (each.about in (*step.needs, *step.backs) and each.kind == "discarded")
    ]
    clues = [clue for clue in clues if clue not in own and clue not in step.enforced]
    return replace(step, when=[each for each in step.when if each not in clues]) if clues else None


def _is_guessable(widget: Widget | None, step: Step) -> bool:
    """Whether a team can find this answer with no clue.

    A machine that moves shows its own goal, so it takes no clue to solve it.
    """
    if widget and widget.table:
        return True
    return any(controls_of(widget).possible_answers(answer) <= FEW_ANSWERS for answer in step.answers)


def _with_play(finding: Finding, narrator: Narrator, play: list[int], loose: int, how: str) -> Finding:
    notation, story = narrator.play(play)
    story = tuple(
        joined(" ", [words, how]) if step == loose else words for step, words in zip(play, story, strict=True)
    )
    return replace(finding, play=notation, story=story)
