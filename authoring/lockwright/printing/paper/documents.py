"""What is printed apart from the cards: the rules sheet, the inserts and the solution booklet."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lockwright.escape.overview.walkthrough import Section
from lockwright.findings import listing
from lockwright.printing.layout.contract import Box
from lockwright.printing.layout.prose import Source, prose
from lockwright.printing.paper.lesson_sheets import steps_of, steps_pdf
from lockwright.printing.pictures.qr import qr_code
from lockwright.printing.press import Press
from lockwright.printing.sizes import Size
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.mechanics import Mechanic, mechanics_of
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.text.emphasis import literal
from lockwright.runtime.words import Words
from lockwright.source.looks.colours import USUAL_COLOURS

# An icon and its colour for each paragraph of the rules.
_ESCAPE_SIGNS = [
    ("start", "back"), ("place", "grey"), ("red", "red"), ("blue", "blue"), ("weak", "grey"),
    ("machine", "machine"), ("code", "code"), ("penalty", "grey"), ("other", "back"), ("bonus", "back"),
]  # fmt: skip
_MECHANIC_SIGNS: dict[Mechanic, tuple[str, str]] = {
    "placed modifiers": ("blue", "blue"), "conditional discards": ("weak", "grey"), "paint": ("red", "red"),
    "worked sums": ("cross", "grey"), "discard pile": ("discards", "grey"), "moments": ("penalty", "back"),
    "clock": ("penalty", "back"), "endings": ("bonus", "back"),
}  # fmt: skip
_CLUE_SIGNS = [
    ("key", "back"), ("start", "back"), ("strong", "machine"), ("other", "grey"), ("bonus", "back"),
    ("weak", "red"), ("penalty", "grey"), ("key", "back"), ("place", "grey"),
]  # fmt: skip


class Rule(NamedTuple):
    text: str
    icon: str
    colour: str


def rules_of(game: Adventure | ClueDeck) -> list[Rule]:
    words = game.wording
    if isinstance(game, Adventure):
        return [Rule(text, "", "") for text in steps_of(game).values()] or _escape_rules(game, words)
    removals = listing(game.rules.remove, words("then"), most=99)
    lines = words("rules_deduction", **vars(game.rules) | {"remove": removals}).split("\n")
    return [Rule(line, *sign) for line, sign in zip(lines, _CLUE_SIGNS, strict=True)]


def _escape_rules(game: Adventure, words: Words) -> list[Rule]:
    """Returns the rules that this game needs, and no others."""
    minutes, types, used = f"{game.seconds / 60:.4g}", {card.type for card in game.cards}, mechanics_of(game)
    needed = {
        "red": bool(game.values()),
        "blue": bool(game.modifiers),
        "machine": "machine" in types or bool(game.buttons),
        "code": "code" in types,
        "penalty": any(card.presses or card.type == "penalty" for card in game.cards),
    }
    lines = words("rules_escape", minutes=minutes).split("\n")
    rules = [Rule(line, *sign) for line, sign in zip(lines, _ESCAPE_SIGNS, strict=True) if needed.get(sign[0], True)]
    if game.teams:
        names = listing((literal(team.name) for team in game.teams), words("and"))
        rules[:1] = [
            rules[0]._replace(text=words("rules_setup_teams", minutes=minutes)),
            Rule(words("rules_teams", count=len(game.teams), teams=names), "teams", "back"),
        ]
    rules[-2:-2] = [
        Rule(words(f"rules_{name.replace(' ', '_')}"), *sign) for name, sign in _MECHANIC_SIGNS.items() if name in used
    ]
    return rules


def rules_pdf(press: Press, paper: Size) -> bytes:
    game, words = press.game, press.game.wording
    link = (
        {"qr": qr_code(game.address), "address": game.address, "words": words("print_address")}
        if game.address
        else None
    )
    if isinstance(game, Adventure) and (steps := steps_of(game)):
        return steps_pdf(press, paper, steps, link)
    colours = USUAL_COLOURS | game.theme.colours
    items = [_item(text, icon=icon, colour=colours[colour]) for text, icon, colour in rules_of(game)]
    sheet = _sheet(game.title, words("how_to_play"), [{"title": None, "items": items}]) | {"link": link}
    return _print(press, paper, [sheet | {"points": 10.5 if len(items) <= 12 else 9.5}])


def inserts_pdf(press: Press, paper: Size) -> bytes:
    widths, sheets = dict[str, float](), []
    for insert in (insert for insert in press.game.inserts if insert.art):
        width = press.pictures.width_to_fit(insert.art, (paper[1], paper[0]) if insert.landscape else paper) - 7
        widths[insert.art] = max(width, widths.get(insert.art, 0))
    files = press.pictures.prepare(widths)
    for insert in press.game.inserts:
        items = [_item(insert.text, ("", "inserts"))] if insert.text else []
        sheet = _sheet(insert.title, "", [{"title": None, "items": items}])
        sheets.append(sheet | {"art": files.get(insert.art), "landscape": insert.landscape})
    return _print(press, paper, sheets)


def solution_pdf(press: Press, paper: Size, sections: Sequence[Section]) -> bytes:
    words = press.game.wording
    parts: list[dict[str, Any]] = [
        {
            "title": section.title,
            "items": [
                _item(text, number=f"{n}." if section.numbered else None) for n, text in enumerate(section.items, 1)
            ],
        }
        for section in sections
    ]
    for section, part in zip(sections, parts, strict=True):
        for item, pieces in zip(part["items"], section.pieces, strict=False):
            item["drawings"] = [_solved(press, piece) for piece in pieces]
    # A cover page, so that the booklet can lie on the table.
    cover = _sheet(press.game.title, words("booklet"), [{"title": None, "items": [_item(words("booklet_warning"))]}])
    return _print(press, paper, [cover, _sheet("", "", parts) | {"numbered": True}])


def _solved(press: Press, piece: PuzzlePiece) -> dict[str, Any]:
    from lockwright.printing.layout.puzzles import drawing_of, wanted_height

    panel = Box(0, 0, 54, max(70, min(200, wanted_height(piece, 54))))
    drawing = drawing_of(piece, panel, press.palette(), ("", ""), (99, 99), is_solved=True)
    files = press.pictures.prepare({each["art"]: 15 for each in drawing["pictures"]}, warn=False)
    return drawing | {
        "pictures": [each | {"art": files[each["art"]]} for each in drawing["pictures"]],
        "is-cramped": False,
    }


def _item(text: str, source: Source = ("", ""), **sign: str | None) -> dict[str, Any]:
    return {"text": prose(text, source), "icon": None, "number": None, "drawings": []} | sign


def _sheet(title: str, subtitle: str, sections: list[dict[str, Any]]) -> dict[str, Any]:
    heads = {"title": prose(title, ("", "title")), "subtitle": prose(subtitle)}
    return heads | {
        "sections": sections,
        "art": None,
        "landscape": False,
        "numbered": False,
        "link": None,
        "points": 10.5,
    }


def _print(press: Press, paper: Size, sheets: list[dict[str, Any]]) -> bytes:
    return press.run("document.typ", {"paper": paper, "sheets": sheets, "credit": press.credit})[0]
