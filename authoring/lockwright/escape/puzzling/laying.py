"""Putting a puzzle on its cards, with its pictures, its rules, its hints and its words for a screen reader."""

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.puzzling.posed import Posed
from lockwright.findings import Phrase
from lockwright.puzzles import kind_named, library
from lockwright.puzzles.kind import BadData, Kind
from lockwright.puzzles.telling import Teller, as_written
from lockwright.runtime.escape.adventure import Card, Puzzle
from lockwright.runtime.escape.pieces import Entry, PuzzlePiece
from lockwright.source.model.puzzle import Definition


def lay_out(draft: Draft, lock: Puzzle, posed: Posed, puzzle: Kind, cards: list[int]) -> None:
    definition, step = posed.solution.puzzle, draft.steps[posed.step]
    assert definition
    say = _teller(draft, definition, puzzle, draft.cards[cards[0]].name)
    instructions = (draft.names.text(text, draft.cards[cards[0]].name, "card") for text in definition.instructions)
    is_riddle = isinstance(lock, Card) and lock.type not in ("code", "machine")
    pictured = sorted(set(map(str, puzzle.pictured())))
    labels = {name: say.name(name) for name in pictured if name not in say.pictures}
    for position, (index, data) in enumerate(zip(cards, puzzle.pieces, strict=True), 1):
        card = draft.cards[index]
        piece = PuzzlePiece(
            kind=posed.kind,
            data=data.as_data(),
            position=position,
            of=len(cards) if puzzle.is_in_parts else 1,
            level=posed.level,
            style=definition.walls or (definition.alphabet if "alphabet" in puzzle.options else ""),
            frame=puzzle.frame(),
            pictures=dict(say.pictures),
            labels=dict(labels),
            rule=next(instructions, "") or puzzle.rule(data, say),
            entries=puzzle.entries(data, say),
            step=posed.step,
            grid=puzzle.grid_of(data),
            marked=puzzle.marked(),
        )
        if piece.of > 1:
            piece.rule = f"**{say('part', position=position, of=piece.of)}** {piece.rule}"
        if is_riddle and position == 1:
            piece.rule += f" {say('gives_a_card')}"
        piece.spoken = "\n".join(
            [piece.rule, *puzzle.spoken(data, say), *(_spoken(each, say) for each in piece.entries)]
        )
        _put(card, piece, draft.cards[cards[0]], definition)
    step.asked = puzzle.asked(say)
    if posed.is_proved:
        steps = puzzle.explain(say)
        answer = say("card_is" if is_riddle else "answer_is", answer=as_written(posed.answer))
        step.working = "\n".join(f"- {each}" for each in steps)
        where = say("look", cards=say.all_of(f"{{#{draft.cards[card].name}}}" for card in cards))
        posed.hints = [f"{where} {say(f'{posed.kind}_look')}", *steps[:1], f"{step.working}\n{answer}"]


def _teller(draft: Draft, definition: Definition, puzzle: Kind, owner: str) -> Teller:
    texts, language, span = draft.names.texts, draft.scenario.language, definition.where("kind")
    own = {str(name): texts.assets.image(file) for name, file in definition.pictures.items()}
    pictures = {}
    for name in dict.fromkeys(map(str, puzzle.pictured())):
        if art := own.get(name) or ((svg := library.picture_of(name)) and texts.assets.drawing(svg, span)):
            pictures[name] = art
    for family in (family for family in puzzle.families() if not all(name in pictures for name in family)):
        pictures = {name: art for name, art in pictures.items() if name not in family}
    texts.pictures += [art for art in dict.fromkeys(pictures.values()) if art not in texts.pictures]
    labels = {name: library.name_of(name, language) for name in pictures}
    labels |= {str(name): str(label) for name, label in definition.labels.items()}
    return Teller(language, lambda text: draft.names.text(text, owner, "card"), pictures, labels)


def _spoken(entry: Entry, say: Teller) -> str:
    if entry.style == "question":
        boxes = f" {say('boxes', letters=len(entry.word), at=entry.at)}" if entry.word else ""
        return f"**{entry.mark}.** {entry.text}{boxes}"
    return f"- {entry.text}" + (f" (**{as_written(entry.mark)}**)" if entry.mark else "")


def _put(card: Card, piece: PuzzlePiece, first: Card, definition: Definition) -> None:
    """Two overlays may share one grid. Otherwise a piece that is laid on or beside another has its card to itself."""
    if any((other.kind, other.data) == (piece.kind, piece.data) for other in card.pieces):
        return
    registers = [kind_named(each.kind).registers for each in (piece, *card.pieces)]
    if card.pieces and any(registers):
        message = Phrase(
            "`{card}` carries another puzzle, and a maze or an overlay needs a card to itself", card=card.name
        )
        raise BadData(definition.where("kind"), message, Phrase("move this piece to another card"))
    if registers[0] and card.landscape != first.landscape:
        message = Phrase(
            "`{name}` and `{first}` do not lie the same way, so they cannot join", name=card.name, first=first.name
        )
        raise BadData(definition.where("kind"), message, Phrase("give all of them `landscape: true`, or none"))
    card.pieces.append(piece)
