"""A winning play and the pacing, as sections of plain sentences that Markdown, HTML and print each lay out."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import cast

from lockwright.escape.narrator import Narrator, sentence, spelled
from lockwright.escape.overview.pacing import Pacing
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.escape.proof.walks import Walks
from lockwright.findings import count, listing
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.facts import MEET, State, bits, mask
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.escape.rules import Rules
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.text.markdown import markdown_text
from lockwright.runtime.widgets import controls_of


@dataclass
class Section:
    """A heading with its sentences, and perhaps the solved puzzles that go with each."""

    title: str
    items: list[str]
    numbered: bool = False
    pieces: list[list[PuzzlePiece]] = field(default_factory=list)  # to be drawn solved, under each item


def walkthrough(adventure: Adventure, solution: list[int], pacing: Pacing | None = None) -> list[Section]:
    """Returns a winning play, the puzzles' solutions and the pacing, in words."""
    narrator = Narrator(adventure)
    worked = [(told_move(narrator, index), step.working) for index, step in enumerate(adventure.steps) if step.working]
    items = [
        f"{move} {' '.join(plain(line.removeprefix('- ')) for line in working.splitlines())}"
        for move, working in worked
    ]
    puzzles = [Section(narrator.words("booklet_puzzles"), items)] if items else []
    return [way_out(narrator, solution), *puzzles, *(_pacing(narrator, pacing) if pacing else [])]


def rules_beside_texts(puzzles: list[PlacedPuzzle]) -> list[Section]:
    """Returns each clue of a designer's own puzzles beside its rule. Only she can check that the two say the same."""
    sections = []
    for placed in (placed for placed in puzzles if "clues" in placed.report):
        items = [f"Players must also be told this, in your words or by your art: {placed.report['setting']}"]
        for clue in cast(list[dict[str, object]], placed.report["clues"]):
            text = f"“{clue['text']}”" if clue["text"] else "What the card shows"
            needless = "" if clue["needed"] else " The puzzle has one answer without this clue."
            items.append(f"On {clue['card']}: {text} means {clue['rule']}.{needless}")
        largest = count(cast(int, placed.report["difficulty"]), "clue")
        title = f"Check that each text says what its rule says: {placed.on}, whose hardest step takes {largest}"
        sections.append(Section(title, items, numbered=True))
    return sections


def way_out(narrator: Narrator, solution: list[int]) -> Section:
    """Returns a winning play as numbered sentences, each with the cards that it brings."""
    adventure = narrator.adventure
    words = narrator.words
    rules = Rules(adventure)
    first = _effects(narrator, State(turned=mask(adventure.starts)), rules.start)
    opening = words("booklet_turn", cards=listing(map(narrator.card, adventure.starts), words("and")))
    moves = [
        f"{told_move(narrator, step)} {_effects(narrator, *pair, step)}"
        for step, pair in zip(solution, pairwise(Walks(rules).states(solution)), strict=True)
    ]
    return Section(words("booklet_way"), [text.strip() for text in (f"{opening} {first}", *moves)], numbered=True)


def told_move(narrator: Narrator, index: int) -> str:
    """Returns the sentence for one step, with its answer if it has one."""
    adventure = narrator.adventure
    step = narrator.adventure.steps[index]
    text = narrator.step(index)
    if step.terms:
        numbers = {card.name: card.number for card in adventure.cards} | {m.name: m.value for m in adventure.modifiers}
        text += f": {spelled(step.terms, numbers)} = {adventure.cards[step.reveals[0]].number}"
    elif step.answers:
        puzzle = next(puzzle for puzzle in (*adventure.cards, *adventure.buttons) if index in puzzle.solutions)
        answer = step.written or controls_of(puzzle.widget).spoken(step.answers[0])
        text = narrator.words("booklet_enter", move=text, answer=answer)
    return sentence(text)


def _effects(narrator: Narrator, before: State, after: State, step: int | None = None) -> str:
    row = None if step is None else narrator.adventure.steps[step]
    named = [row.takes] if row and row.kind != "combine" else []
    taken = [narrator.card(card) for card in bits(after.turned ^ before.turned) if card not in named]
    gained = [
        narrator.modifier(m)
        for m in narrator.adventure.modifiers
        if after.satisfies(m.when) and not before.satisfies(m.when)
    ]
    discarded = [narrator.card(card) for card in bits(after.discarded ^ before.discarded)]
    words = narrator.words
    parts = [
        words(phrase, cards=listing(cards, words("and"), most=99))
        for phrase, cards in (("take_card", taken), ("booklet_gain", gained), ("discard", discarded))
        if cards
    ]
    for card in bits(after.painted ^ before.painted):
        colour = words(narrator.adventure.cards[card].paint)
        parts.append(sentence(words("booklet_painted", card=narrator.card(card), colour=colour)))
    if after.joined != before.joined:
        parts.append(words("booklet_meet" if after.has("joined", MEET) else "booklet_talk"))
    if after.won:
        parts.append(words("booklet_win"))
    return " ".join(parts)


def _pacing(narrator: Narrator, pacing: Pacing) -> list[Section]:
    def cards(indices: list[int]) -> str:
        return listing(map(narrator.name, indices), most=999) or "none"

    def steps(indices: list[int], joint: str = "; ") -> str:
        return joint.join(map(narrator.step, indices)) or "none"

    bottlenecks = "; ".join(f"stage {number}, {narrator.step(step)}" for number, step in pacing.bottlenecks)
    figures = [
        f"Longest chain, {count(len(pacing.longest_chain), 'step')}: {steps(pacing.longest_chain, ' → ')}.",
        f"Bottlenecks, with only one thing to do: {bottlenecks or 'none'}.",
        f"Most cards on the table: {pacing.most_on_table}.",
        f"Cards that every win needs: {cards(pacing.needed)}.",
        f"Cards that can be skipped: {cards(pacing.skippable)}.",
        f"Cards that can be missed for good: {cards(pacing.missable)}.",
        f"Puzzles that can be bypassed: {steps(pacing.bypassable)}.",
    ]
    stages = [sentence(steps(stage.steps)) for stage in pacing.stages]
    return [Section("Stages: what can be worked on at once", stages, numbered=True), Section("Pacing", figures)]


def as_markdown(title: str, sections: list[Section]) -> str:
    """Returns sections as a Markdown document, in which users' text stays text."""
    lines = [f"# {markdown_text(title)}: walkthrough"]
    for section in sections:
        lines += ["", f"## {section.title}", ""]
        lines += [
            f"{f'{n}.' if section.numbered else '-'} {markdown_text(item.strip())}"
            for n, item in enumerate(section.items, 1)
        ]
    return "\n".join(lines) + "\n"
