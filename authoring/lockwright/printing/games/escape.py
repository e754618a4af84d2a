"""An escape adventure on paper."""

import math
from typing import Literal

from lockwright.escape.advice.spots import drawn_on
from lockwright.findings import listing
from lockwright.printing.card_faces import MARK_COLOURS, MARKS, Piece, bare_face, printed_number
from lockwright.printing.games import RuleParagraph
from lockwright.printing.layout.contract import Discard, Face, Number, Spot, Team
from lockwright.printing.layout.placing import scatter
from lockwright.printing.layout.prose import prose
from lockwright.printing.sizes import CARD_SIZES, Size
from lockwright.runtime.escape.adventure import Adventure, Card
from lockwright.runtime.escape.facts import MEET
from lockwright.runtime.escape.mechanics import Mechanic, mechanics_of
from lockwright.runtime.text.emphasis import literal
from lockwright.runtime.words import Words

USUAL_CARD = CARD_SIZES["unlock"]
HAS_NUMBERED_BACKS = True
_LESSON_PICTURES = ("start", "number", "hidden", "lock", "code", "sum", "discard", "hint")
# An icon and its colour for each paragraph of the rules.
_ESCAPE_SIGNS = [
    ("start", "back"), ("place", "grey"), ("red", "red"), ("blue", "blue"), ("weak", "grey"),
    ("machine", "machine"), ("code", "code"), ("penalty", "grey"), ("other", "back"), ("bonus", "back"),
]  # fmt: skip
_MECHANIC_SIGNS: dict[Mechanic, tuple[str, str]] = {
    "placed modifiers": ("blue", "blue"), "conditional discards": ("weak", "grey"), "paint": ("red", "red"),
    "worked sums": ("cross", "grey"), "discard pile": ("discards", "grey"), "moments": ("penalty", "back"),
    "clock": ("penalty", "back"), "endings": ("bonus", "back"), "counters": ("machine", "machine"),
    "backs": ("other", "back"),
}  # fmt: skip


def card_faces(game: Adventure, on_screen: bool) -> list[Face]:
    """Returns what is on each card. On screen, the instructions that the app carries out are left off."""
    return [_face(game, index, on_screen) for index in range(len(game.cards))]


def components(game: Adventure, card: Size) -> list[Piece]:
    """Returns nothing, since an adventure is all cards."""
    return []


def rules(game: Adventure) -> list[RuleParagraph]:
    """Returns a lesson's few steps for pupils, or else the rules that this game needs."""
    return [RuleParagraph(text, "", "") for text in pictured_rules(game).values()] or _escape_rules(game, game.wording)


def pictured_rules(game: Adventure) -> dict[str, str]:
    """Returns a lesson's rules, by the picture of each. There are none for a game that needs more rules than these."""
    is_a_lesson = any(card.widget and card.widget.boxes for card in game.cards)
    has_more = mechanics_of(game) or game.modifiers or game.buttons or any(card.presses for card in game.cards)
    if has_more or not is_a_lesson:
        return {}
    needed = {
        "hidden": any(card.hides for card in game.cards),
        "code": any(card.type == "code" for card in game.cards),
        "sum": bool(game.values()),
    }
    lines = game.wording("rules_lesson", minutes=f"{game.seconds / 60:.4g}").split("\n")
    return {picture: line for picture, line in zip(_LESSON_PICTURES, lines, strict=True) if needed.get(picture, True)}


def playing_time(game: Adventure) -> str:
    """Returns the time allowed, in the game's language."""
    return game.wording("box_minutes", minutes=f"{game.seconds / 60:.4g}")


def _face(game: Adventure, index: int, on_screen: bool) -> Face:
    card = game.cards[index]
    face = bare_face(game.cards[index])
    face["type"] = card.type
    face["back"] = card.back
    face["landscape"] = card.landscape
    face["wins"] = card.wins
    face["keypad"] = None if card.keypad is None else str(card.keypad)
    face["text"] = prose(card.text, (card.name, "text"))
    face["discards"] = _discards(game, card)
    face["spots"] = _spots(game, index)
    face["team"] = _team(game, card)
    face["modifiers"] = [
        {"colour": m.colour, "value": str(m.value)}
        for m in game.modifiers
        if m.card == index and m.step is None and not m.spot
    ]
    # On screen there is no button to press: a penalty or an ending just happens.
    instructions = [each for each in _instructions(game, card) if not on_screen or each[0] not in ("penalty", "bonus")]
    if instructions:
        face["sign"] = instructions[-1][0]
        face["instruction"] = " ".join(words for _, words in instructions)
    if index in game.starts:
        face["intro"] = prose(game.intro or game.wording("print_start"), ("", "intro"))
        face["cover"] = game.cover or None
        face["address"] = game.address or None
    return face


def _discards(game: Adventure, card: Card) -> list[Discard]:
    return [
        Discard(
            **printed_number(game.cards[effect.about]),
            type=game.cards[effect.about].type,
            after=[printed_number(game.cards[other]) for other in effect.after],
        )
        for effect in card.effects
        if effect.kind == "discarded"
    ]


def _instructions(game: Adventure, card: Card) -> list[tuple[str, str]]:
    """Returns the instructions on a card, each with its icon."""
    words = game.wording
    told = []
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
            label = printed_number(what)
            card = spot.card
            modifier = None
            kind = str(what.type)
        else:
            label = Number(label=f"+{what.value}", underlined=False)
            card = None
            modifier = game.modifiers.index(what)
            kind = what.colour
        # A number that lies along the cut has each of its figures halved, so that neither card shows a whole one.
        cut: Literal["left", "right"] | None = (
            None if spot.across is None else "left" if spot.across == index else "right"
        )
        spots.append(
            Spot(
                **label, name=what.name, card=card, modifier=modifier, type=kind, hidden=hidden,
                at=spot.at or [0.5, 0.5], free=spot.at is None and cut is None, size=spot.size,
                angle=math.copysign(90, spot.angle) if cut else spot.angle, mirrored=spot.mirrored, cut=cut,
                colour=spot.colour or None, style=spot.style or game.theme.shown, points=0, centre=[], pin=None,
            )
        )  # fmt: skip
    scatter(game.cards[index].name, spots)
    return spots


def _escape_rules(game: Adventure, words: Words) -> list[RuleParagraph]:
    """Returns the rules that this game needs, and no others."""
    minutes = f"{game.seconds / 60:.4g}"
    types = {card.type for card in game.cards}
    used = mechanics_of(game)
    needed = {
        "red": bool(game.values()),
        "blue": bool(game.modifiers),
        "machine": "machine" in types or bool(game.buttons),
        "code": "code" in types,
        "penalty": any(card.presses or card.type == "penalty" for card in game.cards),
    }
    lines = words("rules_escape", minutes=minutes).split("\n")
    rules = [
        RuleParagraph(line, *sign) for line, sign in zip(lines, _ESCAPE_SIGNS, strict=True) if needed.get(sign[0], True)
    ]
    if game.teams:
        names = listing((literal(team.name) for team in game.teams), words("and"))
        rules[:1] = [
            rules[0]._replace(text=words("rules_setup_teams", minutes=minutes)),
            RuleParagraph(words("rules_teams", count=len(game.teams), teams=names), "teams", "back"),
        ]
    rules[-2:-2] = [
        RuleParagraph(words(f"rules_{name.replace(' ', '_')}"), *sign)
        for name, sign in _MECHANIC_SIGNS.items()
        if name in used
    ]
    return rules
