"""What is printed apart from the cards: the rules sheet, the inserts and the solution booklet."""

from collections.abc import Sequence
from typing import Any

from lockwright.escape.overview.walkthrough import Section
from lockwright.findings import listing
from lockwright.printing.press import Press
from lockwright.printing.prose import Source, prose
from lockwright.printing.sizes import Size
from lockwright.runtime.adventure import Adventure
from lockwright.runtime.deck import ClueDeck
from lockwright.runtime.emphasis import literal
from lockwright.runtime.words import Words
from lockwright.source.colours import USUAL_COLOURS

# One for each paragraph of the rules.
_ESCAPE_SIGNS = [
    ("start", "back"), ("place", "grey"), ("red", "red"), ("blue", "blue"), ("weak", "grey"),
    ("machine", "machine"), ("code", "code"), ("penalty", "grey"), ("other", "back"), ("bonus", "back"),
]  # fmt: skip
_CLUE_SIGNS = [
    ("key", "back"), ("start", "back"), ("strong", "machine"), ("other", "grey"), ("bonus", "back"),
    ("weak", "red"), ("penalty", "grey"), ("key", "back"), ("place", "grey"),
]  # fmt: skip


def rules_text(game: Adventure | ClueDeck) -> str:
    """One paragraph to a line."""
    words = Words(game.language)
    if isinstance(game, Adventure):
        return words("rules_escape", minutes=f"{game.seconds / 60:.4g}")
    return words("rules_deduction", **vars(game.rules) | {"remove": listing(game.rules.remove, words("then"), most=99)})


def rules_pdf(press: Press, paper: Size) -> bytes:
    game, words = press.game, Words(press.game.language)
    text, signs = rules_text(game), _ESCAPE_SIGNS if isinstance(game, Adventure) else _CLUE_SIGNS
    colours = USUAL_COLOURS | game.theme.colours
    items = [
        _item(line, icon=icon, colour=colours[colour])
        for line, (icon, colour) in zip(text.split("\n"), signs, strict=True)
    ]
    return _print(press, paper, [_sheet(game.title, words("how_to_play"), [{"title": None, "items": items}])])


def inserts_pdf(press: Press, paper: Size) -> bytes:
    inserts = press.game.inserts
    arts = press.pictures.put_into(
        [{"size": paper, "landscape": insert.landscape, "art": insert.art or None} for insert in inserts]
    )
    sheets = [
        _sheet(
            insert.title, "", [{"title": None, "items": [_item(insert.text, ("", "inserts"))] if insert.text else []}]
        )
        | {"art": prepared["art"], "landscape": insert.landscape}
        for insert, prepared in zip(inserts, arts, strict=True)
    ]
    return _print(press, paper, sheets)


def solution_pdf(press: Press, paper: Size, sections: Sequence[Section]) -> bytes:
    parts = [
        {
            "title": s.title,
            "items": [
                _item(literal(text), number=f"{n}." if s.numbered else None) for n, text in enumerate(s.items, 1)
            ],
        }
        for s in sections
    ]
    # A cover page, so that the booklet can lie on the table.
    cover = _sheet(
        press.game.title,
        "Solution booklet",
        [{"title": None, "items": [_item("The next pages give everything away.")]}],
    )
    return _print(press, paper, [cover, _sheet("", "", parts) | {"numbered": True}])


def _item(text: str, source: Source = ("", ""), **sign: str | None) -> dict[str, Any]:
    return {"text": prose(text, source), "icon": None, "number": None} | sign


def _sheet(title: str, subtitle: str, sections: list[dict[str, Any]]) -> dict[str, Any]:
    heads = {"title": prose(title, ("", "title")), "subtitle": prose(subtitle)}
    return heads | {"sections": sections, "art": None, "landscape": False, "numbered": False}


def _print(press: Press, paper: Size, sheets: list[dict[str, Any]]) -> bytes:
    return press.run("document.typ", {"paper": paper, "sheets": sheets})[0]
