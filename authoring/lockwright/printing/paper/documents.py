"""What is printed apart from the cards: the rules sheet, the inserts and the solution booklet."""

from collections.abc import Sequence

from lockwright.escape.overview.walkthrough import Section
from lockwright.printing.games import printing_of
from lockwright.printing.layout.contract import Box
from lockwright.printing.layout.prose import Source, prose
from lockwright.printing.paper.lesson_sheets import steps_pdf
from lockwright.printing.pictures.qr import qr_code
from lockwright.printing.press import Press
from lockwright.printing.sizes import Size
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.source.looks.colours import USUAL_COLOURS


def rules_pdf(press: Press, paper: Size) -> bytes:
    """Returns the PDF of the rules sheet."""
    game = press.game
    words = press.game.wording
    link = (
        {"qr": qr_code(game.address), "address": game.address, "words": words("print_address")}
        if game.address
        else None
    )
    if steps := printing_of(game).pictured_rules(game):
        return steps_pdf(press, paper, steps, link)
    colours = USUAL_COLOURS | game.theme.colours
    items = [_item(text, icon=icon, colour=colours[colour]) for text, icon, colour in printing_of(game).rules(game)]
    sheet = _sheet(game.title, words("how_to_play"), [{"title": None, "items": items}]) | {"link": link}
    return _print(press, paper, [sheet | {"points": 10.5 if len(items) <= 12 else 9.5}])


def inserts_pdf(press: Press, paper: Size) -> bytes:
    """Returns the PDF of the game's inserts, one to a page."""
    widths = dict[str, float]()
    sheets = []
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
    """Returns the PDF of the solution booklet, with a cover that gives nothing away."""
    words = press.game.wording
    parts: list[dict[str, object]] = []
    for section in sections:
        items = [_item(text, number=f"{n}." if section.numbered else None) for n, text in enumerate(section.items, 1)]
        for item, pieces in zip(items, section.pieces, strict=False):
            item["drawings"] = [_solved(press, piece) for piece in pieces]
        parts.append({"title": section.title, "items": items})
    # A cover page, so that the booklet can lie on the table.
    cover = _sheet(press.game.title, words("booklet"), [{"title": None, "items": [_item(words("booklet_warning"))]}])
    return _print(press, paper, [cover, _sheet("", "", parts) | {"numbered": True}])


def _solved(press: Press, piece: PuzzlePiece) -> dict[str, object]:
    from lockwright.printing.layout.puzzles import drawing_of, wanted_height

    panel = Box(0, 0, 54, max(70, min(200, wanted_height(piece, 54))))
    drawing = drawing_of(piece, panel, press.palette(), ("", ""), (99, 99), is_solved=True)
    files = press.pictures.prepare({each["art"]: 15 for each in drawing["pictures"]}, warn=False)
    return drawing | {
        "pictures": [each | {"art": files[each["art"]]} for each in drawing["pictures"]],
        "is-cramped": False,
    }


def _item(text: str, source: Source = ("", ""), **sign: str | None) -> dict[str, object]:
    return {"text": prose(text, source), "icon": None, "number": None, "drawings": [], **sign}


def _sheet(title: str, subtitle: str, sections: list[dict[str, object]]) -> dict[str, object]:
    heads = {"title": prose(title, ("", "title")), "subtitle": prose(subtitle)}
    return heads | {
        "sections": sections,
        "art": None,
        "landscape": False,
        "numbered": False,
        "link": None,
        "points": 10.5,
    }


def _print(press: Press, paper: Size, sheets: list[dict[str, object]]) -> bytes:
    return press.run("document.typ", {"paper": paper, "sheets": sheets, "credit": press.credit})[0]
