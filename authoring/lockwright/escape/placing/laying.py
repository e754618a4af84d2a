"""A puzzle as players get it: with its pictures and its words, and as the pieces that are printed on its cards."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations, islice, permutations
from typing import Literal

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.placing.solving import solved
from lockwright.findings import Phrase, listing, quoted
from lockwright.puzzles import kind_named, library
from lockwright.puzzles.kind import BadData, Kind
from lockwright.puzzles.likeness import ThingLook, have_one_word, is_blank, look_alike
from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.runtime.escape.adventure import Card
from lockwright.runtime.escape.pieces import Entry, PlaceOnArt, PuzzlePiece
from lockwright.runtime.text.direction import is_set_from_right, runs_from_right
from lockwright.runtime.text.plain import fold
from lockwright.source.model.pieces import CipherPiece, EquationsPiece, Piece
from lockwright.source.model.puzzle import Definition, LogicDefinition

_MOST_ORDERS_TRIED = 24


@dataclass
class SeenPuzzle:
    """A puzzle with the look of each of its things, and the card that each of its pieces lies on."""

    puzzle: Kind
    say: PuzzleWording
    looks: dict[str, ThingLook]
    cards: list[int]
    lock_is_bare: bool = False  # its lock has no text and no picture, by which to tell players what is asked

    def look_alikes(self, files: Mapping[str, bytes]) -> tuple[str, str] | None:
        """Returns two of its things that players cannot tell apart, if there are any."""
        pairs = combinations(self.looks, 2)
        return next(
            ((one, other) for one, other in pairs if look_alike(self.looks[one], self.looks[other], files)), None
        )

    def unclear_thing(self, files: Mapping[str, bytes]) -> Phrase | None:
        """Returns what is wrong, if a thing cannot be seen at all, or would be read as part of a sum."""
        for name, look in self.looks.items():
            if is_blank(look, files):
                return Phrase("the picture of `{name}` shows nothing", name=name)
            if (
                isinstance(self.puzzle.pieces[0], EquationsPiece)
                and not look.picture
                and re.fullmatch(r"[\d\W]+", look.word)
                and re.search(r"[\d+=*×−-]", look.word)
            ):
                return Phrase(
                    "`{name}` is printed as “{word}”, which would be read as part of the sum", name=name, word=look.word
                )
        return None

    def likeness_of(self, one: str, other: str) -> Phrase:
        if have_one_word(self.looks[one], self.looks[other]):
            word = self.looks[one].word
            return Phrase("`{one}` and `{other}` are both called “{word}”", one=one, other=other, word=word)
        return Phrase("`{one}` and `{other}` have the same picture", one=one, other=other)

    def face_of(self, position: int) -> object:
        """Returns all that one of its pieces shows. Two puzzles share a piece if this is the same for both."""
        piece = self.puzzle.pieces[position]
        looks = [self.looks.get(name) for name in piece.names()]
        return self.cards[position], type(self.puzzle), piece.as_data(), looks


def as_seen(
    draft: Draft, definition: Definition, pieces: Kind, cards: list[int], words: Mapping[str, str]
) -> SeenPuzzle:
    """Returns a puzzle as players see it.

    Names ignore letter case, so each gets the spelling that it first has. Raises BadData.
    """
    labels = {fold(name): str(label) for name, label in definition.own_labels.items()}
    puzzle = pieces.with_pieces(_with_one_spelling(pieces.pieces))
    puzzle.check()
    if spelt := {name: labels[fold(name)] for name in puzzle.shown_as_labelled() if fold(name) in labels}:
        puzzle = puzzle.with_pieces([each.renamed(lambda name: spelt.get(name, name)) for each in puzzle.pieces])
        puzzle.check()
    texts = draft.names.texts
    owner = draft.cards[cards[0]].name
    own = {fold(name): texts.assets.image(file) for name, file in definition.own_pictures.items()}
    pictures = _pictures(draft, definition, puzzle, own)
    say = PuzzleWording(words, lambda text: draft.names.text(text, owner, "card"), pictures, {})
    if isinstance(definition, LogicDefinition):
        say.noun = str(definition.place_name or "")
    for name in map(str, puzzle.pictured()):
        if fold(name) in labels:
            say.labels[name] = labels[fold(name)]
        elif name in pictures and library.picture_of(fold(name)):
            say.labels[name] = library.name_of(fold(name), say)
    looks = {
        name: ThingLook(say.name(name), pictures.get(name, ""), bool(own.get(fold(name))))
        for name in map(str, [*puzzle.pictured(), *puzzle.shown_as_labelled()])
    }
    return SeenPuzzle(puzzle, say, looks, cards)


def _with_one_spelling(pieces: list[Piece]) -> list[Piece]:
    spellings: dict[str, str] = {}
    for piece in pieces:
        for name in piece.names():
            spellings.setdefault(fold(name), name)
        for first, second in combinations(piece.meanings if isinstance(piece, CipherPiece) else (), 2):
            if fold(first) == fold(second):
                message = Phrase("`{name}` is written twice", name=second)
                raise BadData(second.span, message, Phrase("rename one of the two; names ignore letter case"))
    return [piece.renamed(lambda name: spellings.get(fold(name), name)) for piece in pieces]


def _pictures(draft: Draft, definition: Definition, puzzle: Kind, own: Mapping[str, str]) -> dict[str, str]:
    """Returns the asset of each thing that is shown as a picture."""
    pictures = {}
    for name in dict.fromkeys(map(str, puzzle.pictured())):
        if own.get(fold(name)):
            pictures[name] = own[fold(name)]
        elif svg := library.picture_of(fold(name)):
            pictures[name] = draft.names.texts.assets.drawing(svg, definition.where("kind"))
    for family in (family for family in puzzle.families() if not all(name in pictures for name in family)):
        pictures = {name: art for name, art in pictures.items() if name not in family}
    return pictures


def printed_pieces(
    seen: SeenPuzzle,
    definition: Definition,
    step: int,
    answer: str,
    language: str,
    is_riddle: bool,
    places: Mapping[int, PlaceOnArt],
) -> list[PuzzlePiece]:
    """Returns what goes on each of its cards, with its rule and its words for a screen reader."""
    say = seen.say
    setting = seen.puzzle.setting(say) if seen.lock_is_bare and not definition.instructions else ""
    puzzle = seen.puzzle.reordered() if seen.puzzle.order_tells_answer() else seen.puzzle
    instructions = (say.text(text) for text in definition.instructions)
    labels = {name: say.name(name) for name in sorted(set(map(str, puzzle.pictured()))) if name not in say.pictures}
    pieces = []
    for position, data in enumerate(puzzle.pieces, 1):
        parts = len(puzzle.pieces) if puzzle.is_in_parts else 1
        place = places.get(seen.cards[position - 1])
        is_numbered = parts > 1 and (place is None or _order_matters(puzzle))
        rule = [f"**{say('part', position=position, of=parts)}**"] if is_numbered else []
        rule += [next(instructions, "") or ("" if place else puzzle.rule(data, say)), *puzzle.notes(data, say)]
        if is_riddle and position == 1 and place is None:
            rule.append(say("gives_a_card"))
        piece = PuzzlePiece(
            kind=definition.kind,
            data=data.as_data(),
            position=position,
            of=parts,
            level=definition.level,
            style=definition.style,
            frame=puzzle.frame(),
            pictures=dict(say.pictures),
            labels=dict(labels),
            rule=" ".join(filter(None, rule)),
            entries=[*([Entry("rule", setting)] if setting and position == 1 else []), *puzzle.entries(data, say)],
            direction=_direction(answer, language) if puzzle.is_read_in_rows or getattr(data, "ask", None) else "",
            plan=puzzle.plan(data),
            place=place,
            step=step,
            grid=puzzle.grid_of(data),
            marked=puzzle.marked(),
        )
        lines = [piece.rule, *puzzle.spoken(data, say), *(_spoken(each, say) for each in piece.entries)]
        piece.spoken = "\n".join(lines).lstrip("\n")
        pieces.append(piece)
    return pieces


def _order_matters(puzzle: Kind) -> bool:
    """Whether players must be told which piece is which, since the pieces give another answer in some other order."""
    orders = islice(permutations(puzzle.pieces), _MOST_ORDERS_TRIED + 1)
    try:
        answers = [solved(puzzle.with_pieces(list(order))).answers for order in orders]
    except BadData:
        return True
    return len(answers) > _MOST_ORDERS_TRIED or any(each != answers[0] for each in answers)


def places_on_art(draft: Draft, definition: Definition, cards: list[int]) -> dict[int, PlaceOnArt]:
    """Returns the place of each piece that is drawn straight on its card's art, by that card. Raises BadData."""
    by_name = {fold(draft.cards[card].name): card for card in cards}
    places = {}
    for name, written in definition.places.items():
        card = by_name.get(fold(name))
        if card is None:
            message = Phrase("`{name}` has no piece of this puzzle", name=name)
            raise BadData(name.span, message, Phrase("use {list}", list=listing(map(quoted, by_name), "or")))
        if kind_named(definition.kind).registers and len(cards) > 1:
            message = Phrase("these pieces are laid on or beside each other, so they must keep their place on the card")
            raise BadData(name.span, message, Phrase("remove `places`, or put a maze on one card"))
        if not draft.has_art(card):
            message = Phrase("`{name}` has no art for its piece to be placed on", name=name)
            raise BadData(name.span, message, Phrase("add `art: panel.png`"))
        places[card] = PlaceOnArt(
            at=written.at, width=written.size, height=written.height, angle=written.angle, ground=written.ground or ""
        )
    return places


def _direction(answer: str, language: str) -> Literal["", "ltr", "rtl"]:
    """Returns the direction in which to read the answer, where that must be shown.

    A word is read as its script is. Digits run from the left even in a language that does not, and that is shown.
    """
    if runs_from_right(answer):
        return "rtl"
    return "ltr" if is_set_from_right(language) else ""


def _spoken(entry: Entry, say: PuzzleWording) -> str:
    if entry.style == "question":
        boxes = f" {say('boxes', letters=len(entry.word), at=entry.at)}" if entry.word else ""
        return f"**{entry.mark}.** {entry.text}{boxes}"
    return f"- {entry.text}" + (f" (**{as_written(entry.mark)}**)" if entry.mark else "")


def put(card: Card, piece: PuzzlePiece, first: Card, definition: Definition) -> None:
    """Puts a piece on a card. A piece that is laid on or beside another has its card to itself. Raises BadData."""
    registers = [kind_named(each.kind).registers and not each.place for each in (piece, *card.pieces)]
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
