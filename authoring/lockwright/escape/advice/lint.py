"""Findings that need no more than a look at the numbered deck."""

from lockwright.escape.advice.spots import certain_faults, drawn_on
from lockwright.escape.design import Design
from lockwright.escape.narrator import Narrator
from lockwright.findings import Finding, Findings, Phrase
from lockwright.runtime.escape.adventure import Adventure, Card


def lint(design: Design, adventure: Adventure, findings: Findings) -> None:
    """Reports missing hints, answers and descriptions, and numbers that players could not find or would misread."""
    narrator = Narrator(adventure)
    _modifiers_that_are_cards(design, narrator, findings)
    parts = (*design.cards, *design.scenario.buttons.values())
    for puzzle, part in zip(adventure.puzzles, parts, strict=True):
        entered = any(adventure.steps[step].answers for step in puzzle.solutions)
        if entered and not puzzle.hints and not any(solution.puzzle for solution in part.solutions):
            hint = Phrase("add `hints`: a nudge first, the solution last")
            findings.add(
                "no-hint",
                part.origin.span,
                Phrase("{puzzle} has no hint", puzzle=narrator.puzzle(puzzle.name)),
                hint,
                [puzzle.name],
            )
        if isinstance(puzzle, Card) and puzzle.type in ("code", "machine"):
            _missing_answers(design, narrator, puzzle, findings)
    _unprinted_riddles(design, narrator, findings)
    _wordless_clues(design, narrator, findings)
    _mirror_images(design, narrator, findings)
    if not adventure.theme.template:
        _covered_numbers(design, adventure, findings)


def _missing_answers(design: Design, narrator: Narrator, lock: Card, findings: Findings) -> None:
    """Reports solutions on a machine or a code that have no answer.

    Only a worked sum is plainly meant to be settled without the app.
    """
    steps = narrator.adventure.steps
    name = narrator.puzzle(lock.name)
    unanswered = [step for step in lock.solutions if steps[step].is_riddle and not steps[step].terms]
    for step in (step for step in unanswered if not design.outcomes[step].has_fault("answer")):
        message = Phrase(
            "{puzzle} has a solution with no `answer`, so nothing that players enter opens it", puzzle=name
        )
        hint = Phrase("fill in the Answer field, `answer`; if nothing is to be entered, change the card's `type`")
        span = design.outcomes[step].where("answer")
        findings.append(Finding("no-answer", message, span, hint, (lock.name,), is_grave=True))
    if not (unanswered or lock.replies or any(steps[step].answers for step in lock.solutions)):
        message = Phrase(
            "{puzzle} is a {type} with no answer, so every try costs time", puzzle=name, type=Phrase(lock.type)
        )
        hint = Phrase("add `solutions` or `replies`, or change its `type`")
        findings.add("no-answer", design.card_span(narrator.cards[lock.name]), message, hint, [lock.name])


def _wordless_clues(design: Design, narrator: Narrator, findings: Findings) -> None:
    """Reports clue pictures that have no words.

    The picture on a card that a solution needs may be the clue. A puzzle's piece brings its own words.
    """
    solutions = (design.outcomes[step] for card in design.adventure.cards for step in card.solutions)
    needed = {str(name) for solution in solutions for name in solution.value("needs")}
    for index, (card, written) in enumerate(zip(design.adventure.cards, design.cards, strict=True)):
        if card.name in needed and card.art and not (card.look.alt or card.pieces):
            message = Phrase("the picture of {card} carries a clue, and has no words", card=narrator.card(index))
            hint = Phrase("say in `alt` what it shows, for players who use a screen reader")
            findings.add("no-alt", written.where("art"), message, hint, [card.name])


def _covered_numbers(design: Design, adventure: Adventure, findings: Findings) -> None:
    for index, (card, written) in enumerate(zip(adventure.cards, design.cards, strict=True)):
        if any(spot.at for spot in (*written.shows.values(), *written.hides.values())):
            for rule, mark, message, hint in certain_faults(adventure, index):
                findings.add(rule, written.where(mark.key), message, hint, [card.name])


def _modifiers_that_are_cards(design: Design, narrator: Narrator, findings: Findings) -> None:
    adventure = narrator.adventure
    cards = {card.number: index for index, card in enumerate(adventure.cards)}
    for modifier, span in zip(adventure.modifiers, design.modifier_spans, strict=True):
        if modifier.value in cards:
            holder = (
                adventure.steps[modifier.step].names[0]
                if modifier.step is not None
                else narrator.name(modifier.card or 0)
            )
            message = Phrase(
                "{modifier} looks like the number of {card}",
                modifier=narrator.modifier(modifier),
                card=narrator.card(cards[modifier.value]),
            )
            hint = Phrase(
                "players may take that card: change one of the two, or write the colour alone to have a value assigned"
            )
            findings.add("modifier-is-card", span, message, hint, [holder, modifier.name])


def _unprinted_riddles(design: Design, narrator: Narrator, findings: Findings) -> None:
    # A hint gives the number away too late to make the riddle fair.
    printed = {mention.name for mention in design.mentions if mention.place != "hint"}
    for index, (step, span) in enumerate(zip(design.adventure.steps, design.step_spans, strict=True)):
        has_puzzle = getattr(design.outcomes.get(index), "puzzle", None)
        is_on_a_lock = step.card is not None and design.adventure.cards[step.card].type in ("code", "machine")
        card = step.reveals[0] if step.is_riddle and not (step.terms or has_puzzle or is_on_a_lock) else None
        if card is not None and design.adventure.cards[card].number is None and narrator.name(card) not in printed:
            name = narrator.name(card)
            message = Phrase(
                "this riddle leads to {card}, whose number is assigned and is printed in no text",
                card=narrator.card(card),
            )
            hint = Phrase(
                "give `{name}` the `number` that the puzzle works out to, or offer it as a choice: `{{{name}}}`",
                name=name,
            )
            findings.add("unprinted-number", span, message, hint, [name, step.names[0]])


def _mirror_images(design: Design, narrator: Narrator, findings: Findings) -> None:
    """Reports a mirrored number that players may read backwards: 18 looks like 81, and 31 may be taken for card 13."""
    cards = narrator.adventure.cards
    labels = {card.label for card in cards}
    for index, written in enumerate(design.cards):
        for spot, hidden, what in drawn_on(narrator.adventure, index):
            label = str(what.number) if isinstance(what, Card) else ""
            is_plausible = label[::-1] in labels or (set(label) <= set("018") and not label.endswith("0"))
            if spot.mirrored and label != label[::-1] and is_plausible:
                message = Phrase("in a mirror, {number} looks like {other}", number=label, other=label[::-1])
                hint = Phrase("give `{name}` a `number` that cannot be read backwards as another", name=what.name)
                span = written.where(f"{'hides' if hidden else 'shows'}.{what.name}")
                findings.add("ambiguous-number", span, message, hint, [cards[index].name, what.name])
