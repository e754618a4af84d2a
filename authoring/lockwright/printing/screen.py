"""The printed faces for a screen: Typst's SVG, made small by sharing its letters and pictures between cards."""

import re

from lockwright.printing.faces import Piece
from lockwright.printing.imposition import alone
from lockwright.printing.press import Press

_DEFINITION = re.compile(r'<(symbol|clipPath|linearGradient|radialGradient|pattern) id="([^"]+)".*?</\1>', re.DOTALL)
_NOISE = re.compile(
    r' (xmlns(:\w+)?="[^"]*"|fill-rule="nonzero"|y="0"'
    r'|stroke-linecap="butt"|stroke-linejoin="miter"|stroke-miterlimit="4")'
)
_RUN = re.compile(r'(<g transform="[^"]*")>((?:<use href="[^"]*" x="[^"]*"( fill="[^"]*")/>)+)</g>')


class ScreenFaces:
    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._definitions: dict[str, str] = {}
        self._images: dict[str, int] = {}

    def shared(self) -> dict[str, object]:
        return {"definitions": "".join(self._definitions.values()), "images": list(self._images)}

    def draw(self, press: Press, pieces: list[Piece]) -> dict[str, str]:
        """Each card's front, by name. Numbers on it are marked with `data-card`."""
        cards = press.pictures.put_into(
            [piece | {"back": None, "cover": None} for piece in pieces if piece["kind"] == "card"]
        )
        cards = [card | {"art": press.pictures.for_screen(card["art"])} for card in cards]
        pages = [alone(n, "front", card["size"][:: -1 if card["landscape"] else 1]) for n, card in enumerate(cards)]
        drawn = press.faces(cards, pages, "svg", links=True, upright=True)
        return {card["name"]: self._shrink(svg.decode()) for card, svg in zip(cards, drawn, strict=True)}

    def _shrink(self, svg: str) -> str:
        svg = re.sub(r'<a( transform="[^"]*")? href="card:([0-9]+)"[^>]*>', r'<g\1 data-card="\2">', svg)
        # A card template's own links lead nowhere.
        svg = re.sub(r"<a [^>]*>", "<g>", svg).replace("</a>", "</g>").replace("xlink:href", "href")
        svg = re.sub(
            r'href="(data:[^"]*)"', lambda m: f'href="@{self._images.setdefault(m[1], len(self._images))}"', svg
        )
        svg = re.sub(r' width="[^"]*pt" height="[^"]*pt"', "", _NOISE.sub("", svg), count=1)
        svg = re.sub(
            r'( (?:d|x|width|height)=")([^"]*)', lambda m: m[1] + re.sub(r"-?[0-9]+\.[0-9]{3,}", _rounded, m[2]), svg
        )
        svg = re.sub(
            r'(id="|href="#|url\(#)([a-z][0-9A-F]{16,})',
            lambda m: m[1] + self._ids.setdefault(m[2], f"f{len(self._ids):x}"),
            svg,
        )
        svg = _RUN.sub(lambda m: f"{m[1]}{m[3]}>{m[2].replace(m[3], '')}</g>", svg)
        self._definitions |= {found[2]: found[0] for found in _DEFINITION.finditer(svg)}
        return _DEFINITION.sub("", svg).replace("<defs></defs>", "")


def _rounded(number: re.Match[str]) -> str:
    return f"{round(float(number[0]), 2):g}"
