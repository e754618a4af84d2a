"""The solution booklet, for whoever runs the game. Its items are marked-up texts, in the game's language."""

from lockwright.escape.narrator import Narrator, PlayersNarrator, sentence
from lockwright.escape.overview.walkthrough import Section, told_move, way_out
from lockwright.findings import listing
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.emphasis import literal


def booklet(adventure: Adventure, solution: list[int] | None) -> list[Section]:
    """Returns the sections of the solution booklet. `solution` is a winning play, if one is known."""
    narrator = PlayersNarrator(adventure)
    way = way_out(narrator, solution or [])
    parts = {"answers": _answers, "hidden": _hidden, "events": _events, "endings": _endings}
    sections = [Section(narrator.words(f"booklet_{name}"), items(narrator)) for name, items in parts.items()]
    sections.insert(1, _solved(narrator))
    if solution is not None:
        sections.insert(0, Section(way.title, list(map(literal, way.items)), numbered=True))
    return [section for section in sections if section.items]


def _solved(narrator: Narrator) -> Section:
    adventure = narrator.adventure
    section = Section(narrator.words("booklet_puzzles"), [])
    for index, step in enumerate(adventure.steps):
        if step.working:
            pieces = [piece for card in adventure.cards for piece in card.pieces if piece.step == index]
            section.items.append(f"{literal(told_move(narrator, index))}\n{step.working}")
            section.pieces.append(sorted(pieces, key=lambda piece: piece.position))
    return section


def _answers(narrator: Narrator) -> list[str]:
    answers = []
    for puzzle in narrator.adventure.puzzles:
        told = [literal(told_move(narrator, step)) for step in puzzle.solutions]
        if puzzle.hints and not told:
            told.append(literal(sentence(narrator.puzzle(puzzle.name))))
        worked = tuple(filter(None, (narrator.adventure.steps[step].working for step in puzzle.solutions)))
        # The next section has those.
        for number, hint in enumerate((hint for hint in puzzle.hints if not hint.startswith(worked)), 1):
            # A table or a list must start its own line.
            joint = "\n" if "\n" in hint else " "
            told.append(f"*{narrator.words('booklet_hint', number=number)}*{joint}{hint}")
        if told:
            answers.append("\n".join(told))
    return answers


def _hidden(narrator: Narrator) -> list[str]:
    adventure = narrator.adventure
    hidden = [(narrator.card(s.card), host, s) for host, card in enumerate(adventure.cards) for s in card.hides]
    hidden += [(narrator.modifier(m), m.spot.card, m.spot) for m in adventure.modifiers if m.spot and m.hidden]
    return [
        f"{literal(sentence(narrator.words('booklet_is_on', card=what, host=narrator.card(host))))} {spot.hint}".strip()
        for what, host, spot in hidden
    ]


def _events(narrator: Narrator) -> list[str]:
    words = narrator.words
    events = []
    for step in (step for step in narrator.adventure.steps if step.kind == "wait"):
        time = f"{step.at // 60}:{step.at % 60:02}"
        moves = listing(map(narrator.step, step.since), words("and"))
        when = words("booklet_fuse" if step.since else "booklet_at", time=time, moves=moves)
        taken = words("take_card", cards=listing(map(narrator.card, step.reveals), words("and"), most=99))
        events.append(f"{literal(when)} {step.says} {literal(taken) if step.reveals else ''}".strip())
    return events


def _endings(narrator: Narrator) -> list[str]:
    adventure = narrator.adventure
    words = narrator.words
    endings = []
    for ending in (adventure.endings[index] for index in adventure.named_endings):
        result = words("you_lost") if ending.loses else words("stars", stars=ending.stars)
        endings.append(f"{ending.title or literal(ending.name)} ({result})\n{ending.text}".strip())
    return endings
