"""What is on each face of each piece, as data for the templates."""

import math
import random
from typing import Any

from lockwright.printing.prose import prose
from lockwright.printing.sizes import Size
from lockwright.runtime.adventure import Adventure, Card
from lockwright.runtime.deck import ClueDeck, Picture
from lockwright.runtime.words import Words

Piece = dict[str, Any]
TOKEN: Size = (26, 26)
BOARD: Size = (90, 180)
LINKS = ("strong", "slight", "weak")
_UPSIDE_DOWN = str.maketrans("69MWNZ", "96WMZN")


def pieces(game: Adventure | ClueDeck, size: Size) -> list[Piece]:
    """The cards in sorting order, then any other components. That order follows the numbers, so it tells nothing."""
    cards = [_escape_card(game, i) for i in range(len(game.cards))] if isinstance(game, Adventure) else _pictures(game)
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


def _is_whole(card: Piece) -> bool:
    return (card["number"]["label"] or "").isdecimal()


def number(card: Card | Picture) -> dict[str, Any]:
    label = None if card.number is None else str(card.number)
    turned = (label or "")[::-1].translate(_UPSIDE_DOWN)
    confusable = label is not None and set(label) <= set("01689MWNZ") and turned != label and turned[0] != "0"
    return {"label": label, "underlined": confusable}


def _escape_card(game: Adventure, index: int) -> Piece:
    card, words = game.cards[index], Words(game.language)
    instructions = []
    if card.presses:
        instructions.append(words("print_press_once" if card.presses == 1 else "print_press", times=card.presses))
    if card.wins:
        instructions.append(words("print_wins"))
    elif card.type == "penalty":
        instructions.append(words("print_discard_this"))
    grid, spots = _spots(game, card)
    return {
        "name": card.name,
        "source": (card.name, "discards"),
        "type": card.type,
        "number": number(card),
        "keypad": None if card.keypad is None else str(card.keypad),
        "title": prose(card.title, (card.name, "title")),
        "text": prose(card.text, (card.name, "text")),
        "art": card.art or None,
        "back": card.back,
        "landscape": card.landscape,
        "discards": [number(game.cards[other]) | {"type": game.cards[other].type} for other in card.discards],
        "modifiers": [
            {"colour": m.colour, "value": str(m.value)} for m in game.modifiers if m.card == index and m.step is None
        ],
        "instruction": " ".join(instructions) or None,
        "wins": card.wins,
        "spots": spots,
        "grid": grid,
        "digits": max((len(spot["label"] or "") for spot in spots), default=1),
        "intro": prose(game.intro or words("print_start"), ("", "intro")) if index == game.start else None,
        "cover": game.cover or None if index == game.start else None,
    }


def _spots(game: Adventure, card: Card) -> tuple[tuple[int, int], list[dict[str, Any]]]:
    """Numbers with no `at` go into the free cells of a grid: shown ones near the middle, hidden ones near the edge."""
    spots = [(spot, False) for spot in card.shows] + [(spot, True) for spot in card.hides]
    placed = [spot.at for spot, _ in spots if spot.at]
    columns = max(3, math.ceil(math.sqrt(len(spots))))
    rows = max(3, math.ceil(len(spots) / columns))
    chance = random.Random(card.name).random
    cells = [[(c + 0.5) / columns, (r + 0.5) / rows] for r in range(rows) for c in range(columns)] if spots else []
    cells.sort(key=lambda cell: -min((math.dist(cell, at) for at in placed), default=0))
    free = cells[
        : len(cells) - len(placed) if not placed else max(len(spots) - len(placed), len(cells) - 2 * len(placed))
    ]
    free.sort(key=lambda cell: math.dist(cell, (0.5, 0.5)) + 0.3 * chance())
    drawn = []
    for spot, hidden in spots:
        at, angle = spot.at, spot.angle
        if at is None:
            x, y = free.pop(-1 if hidden else 0)
            slack = 0.4 if hidden else 0.2 if len(spots) <= 9 else 0
            at = [round(x + slack * (chance() - 0.5) / columns, 3), round(y + slack * (chance() - 0.5) / rows, 3)]
            if not angle:
                tilt = round(60 * chance() - 30)
                angle = tilt if hidden else 0
        look = {"at": at, "size": spot.size, "angle": angle, "colour": spot.colour or None}
        drawn.append(
            number(game.cards[spot.card])
            | look
            | {"hidden": hidden, "card": spot.card, "name": game.cards[spot.card].name}
        )
    return (columns, rows), drawn


def _pictures(deck: ClueDeck) -> list[Piece]:
    return [
        {"name": card.name, "number": number(card), "art": card.art or None, "landscape": False, "intro": None}
        | {"title": None if card.art else prose(card.title, (card.name, "title"))}
        for card in deck.cards
    ]


def _components(deck: ClueDeck, card: Size) -> list[Piece]:
    words, rules = Words(deck.language), deck.rules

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
