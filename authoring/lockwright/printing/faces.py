"""What is on each face of each piece, as data for the templates."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lockwright.escape.advice.spots import drawn_on
from lockwright.printing.layout.contract import Discard, Face, Number, Spot, Team
from lockwright.printing.layout.placing import scatter
from lockwright.printing.layout.prose import prose
from lockwright.printing.sizes import Size
from lockwright.runtime.deduction.deck import ClueDeck, Picture
from lockwright.runtime.escape.adventure import Adventure, Card
from lockwright.runtime.escape.facts import MEET
from lockwright.runtime.escape.pieces import PuzzlePiece

Piece = dict[str, Any]
TOKEN: Size = (26, 26)
BOARD: Size = (90, 180)
LINKS = ("strong", "slight", "weak")
MARKS = ("circle", "square", "diamond", "cross", "moon", "heart", "ring", "bar")  # tell teams, and copies, apart
MARK_COLOURS = ("#e8862a", "#8a4fc4", "#16a3a3", "#d9488f", "#7a9a1e", "#8a5a33", "#3d5bd0", "#5c6670")
_UPSIDE_DOWN = str.maketrans("69MWNZ", "96WMZN")


def pieces(game: Adventure | ClueDeck, size: Size, on_screen: bool = False) -> list[Piece]:
    """Returns the cards in sorting order, then any other components.

    That order follows the numbers, so it tells nothing.
    """
    is_escape = isinstance(game, Adventure)
    faces = (
        [_escape_card(game, i, on_screen) for i in range(len(game.cards))]
        if isinstance(game, Adventure)
        else _pictures(game)
    )
    written: Sequence[Card | Picture] = game.cards
    cards: list[Piece] = [
        {
            **face,
            "look": card.look,
            "numbered": is_escape,
            "pieces": list(map(_as_printed, getattr(card, "pieces", ()))),
        }
        for face, card in zip(faces, written, strict=True)
    ]
    cards.sort(
        key=lambda card: (
            card["intro"] is None,
            (card["number"]["label"] or "").rjust(9, "0" if _is_whole(card) else "Z"),
        )
    )
    title = prose(game.title, ("", "title"))
    for position, card in enumerate(cards, 1):
        card |= {"kind": "card", "size": size, "index": f"{position}/{len(cards)}", "game": title}
        card["has-own-back"] = bool(card.get("back"))
        card["back"] = card.get("back") or game.theme.back or None
    return cards + (_components(game, size) if isinstance(game, ClueDeck) else [])


def _as_printed(piece: PuzzlePiece) -> PuzzlePiece:
    """Returns a piece without what is not on the card, so that a face is the same exactly when it looks the same."""
    return replace(piece, step=0, spoken="", grid=[], marked=[])


def _is_whole(card: Piece) -> bool:
    return (card["number"]["label"] or "").isdecimal()


def copied(pieces: list[Piece], copies: int) -> list[Piece]:
    """Returns several decks, each with its own mark. Pieces of one size stay together, so that they share sheets."""
    if copies == 1:
        return pieces
    sizes = list(dict.fromkeys(piece["size"] for piece in pieces))
    decks = [piece | {"copy": _copy_mark(copy)} for copy in range(copies) for piece in pieces]
    return sorted(decks, key=lambda piece: sizes.index(piece["size"]))


def _copy_mark(copy: int) -> dict[str, object]:
    more, first = divmod(copy, len(MARKS))
    return {"marks": [MARKS[first], MARKS[more - 1]] if more else [MARKS[first]], "colour": MARK_COLOURS[first]}


def number(card: Card | Picture) -> Number:
    label = None if card.number is None else str(card.number)
    turned = (label or "")[::-1].translate(_UPSIDE_DOWN)
    confusable = label is not None and set(label) <= set("01689MWNZ") and turned != label and turned[0] != "0"
    return {"label": label, "underlined": confusable}


def _bare_face(card: Card | Picture) -> Face:
    return Face(
        name=card.name, source=(card.name, "discards"), type="other", number=number(card), keypad=None,
        title=prose(card.title, (card.name, "title")), text=None, art=card.art or None, back=None,
        frame=card.look.layout.frame or None, landscape=False, discards=[], modifiers=[], instruction=None,
        sign="other", wins=False, spots=[], team=None, intro=None, cover=None, address=None,
    )  # fmt: skip


def _escape_card(game: Adventure, index: int, on_screen: bool) -> Face:
    card, face = game.cards[index], _bare_face(game.cards[index])
    face["type"], face["back"], face["landscape"], face["wins"] = card.type, card.back, card.landscape, card.wins
    face["keypad"] = None if card.keypad is None else str(card.keypad)
    face["text"] = prose(card.text, (card.name, "text"))
    face["discards"], face["spots"], face["team"] = _discards(game, card), _spots(game, index), _team(game, card)
    face["modifiers"] = [
        {"colour": m.colour, "value": str(m.value)}
        for m in game.modifiers
        if m.card == index and m.step is None and not m.spot
    ]
    # On screen there is no button to press: a penalty or an ending just happens.
    instructions = [each for each in _instructions(game, card) if not on_screen or each[0] not in ("penalty", "bonus")]
    if instructions:
        face["sign"], face["instruction"] = instructions[-1][0], " ".join(words for _, words in instructions)
    if index in game.starts:
        face["intro"] = prose(game.intro or game.wording("print_start"), ("", "intro"))
        face["cover"], face["address"] = game.cover or None, game.address or None
    return face


def _discards(game: Adventure, card: Card) -> list[Discard]:
    return [
        Discard(
            **number(game.cards[effect.about]),
            type=game.cards[effect.about].type,
            after=[number(game.cards[other]) for other in effect.after],
        )
        for effect in card.effects
        if effect.kind == "discarded"
    ]


def _instructions(game: Adventure, card: Card) -> list[tuple[str, str]]:
    """Returns the instructions on a card, each with its icon."""
    words, told = game.wording, []
    if any(game.steps[step].recalls for step in card.solutions):
        told.append(("discards", words("print_recalls")))
    for other in (game.cards[index] for index in card.makes("painted")):
        told.append((other.paint, words(f"painted_{other.paint}", card=other.label)))
    if joined := card.makes("joined"):
        told.append(("teams", words("teams_meet" if MEET in joined else "teams_talk")))
    if card.presses:
        told.append(("penalty", words("print_press_once" if card.presses == 1 else "print_press", times=card.presses)))
    if card.endings:
        plain_win = not card.makes("loss") and not game.named_endings
        told.append(("bonus", words("print_wins" if plain_win else "print_ends")))
    elif card.type == "penalty":
        told.append(("penalty", words("print_discard_this")))
    return told


def _team(game: Adventure, card: Card) -> Team | None:
    names = [team.name for team in game.teams]
    if card.team not in names:
        return None
    return Team(name=card.team, colour=MARK_COLOURS[names.index(card.team)], mark=MARKS[names.index(card.team)])


def _spots(game: Adventure, index: int) -> list[Spot]:
    spots = []
    for spot, hidden, what in drawn_on(game, index):
        if isinstance(what, Card):
            label, card, modifier, kind = number(what), spot.card, None, str(what.type)
        else:
            label = Number(label=f"+{what.value}", underlined=False)
            card, modifier, kind = None, game.modifiers.index(what), what.colour
        spots.append(
            Spot(
                **label, name=what.name, card=card, modifier=modifier, type=kind, hidden=hidden,
                at=spot.at or [0.5, 0.5], free=spot.at is None, size=spot.size, angle=spot.angle,
                colour=spot.colour or None, style=spot.style or game.theme.shown, points=0, centre=[], pin=None,
            )
        )  # fmt: skip
    scatter(game.cards[index].name, spots)
    return spots


def _pictures(deck: ClueDeck) -> list[Face]:
    faces = [_bare_face(card) for card in deck.cards]
    for face, card in zip(faces, deck.cards, strict=True):
        # A word under a picture steers the players, so it is printed only where the layout has a place for it.
        if card.art and card.look.layout.base in ("clue", "full") and "title" not in card.look.layout.boxes:
            face["title"] = None
    return faces


def _components(deck: ClueDeck, card: Size) -> list[Piece]:
    words, rules = deck.wording, deck.rules

    def piece(kind: str, size: Size, name: str = "", **more: object) -> Piece:
        return {"kind": kind, "name": name or kind, "size": size, "landscape": size is BOARD, **more}

    turns = [words("print_remove", count=count) for count in rules.remove]
    return [
        *(piece("tile", card, f"tile-{link}", link=link, words=words(f"link_{link}")) for link in LINKS),
        *(piece("token", TOKEN, f"token-{link}-{n + 1}", link=link) for link in LINKS for n in range(rules.tokens)),
        *(piece("bonus", TOKEN, f"bonus-{n + 1}") for n in range(rules.bonus)),
        piece("marker", TOKEN, "turn-token"),
        piece("tracker", BOARD, words=words("print_tracker"), turns=turns, note=words("print_removed")),
        piece("screen", BOARD, words=deck.title[:60], links={link: words(f"print_{link}") for link in LINKS}),
        piece("base", BOARD, slots=rules.offer, words=words("print_base"), note=words("print_base_line")),
    ]
