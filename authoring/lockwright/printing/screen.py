"""The printed faces for a screen: Typst's SVG, made small by sharing its letters and pictures between cards."""

import re
from xml.etree.ElementTree import Element, fromstring, tostring

from lockwright.printing.faces import Piece
from lockwright.printing.imposition import alone
from lockwright.printing.press import Press

_DEFAULTS = {
    "fill-rule": "nonzero",
    "y": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
}
_TYPSTS_ID = re.compile(r"\b[a-z][0-9A-F]{16,}")


class ScreenFaces:
    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._definitions: dict[str, str] = {}
        self._images: dict[str, int] = {}

    def shared(self) -> dict[str, object]:
        return {"definitions": "".join(self._definitions.values()), "images": list(self._images)}

    def image(self, url: str) -> str:
        """What stands for this data URL."""
        return f"@{self._images.setdefault(url, len(self._images))}"

    def draw(self, press: Press, pieces: list[Piece]) -> dict[str, str]:
        """Each card's front, by name. Numbers on it are marked with `data-card`."""
        cards: list[Piece] = [piece | {"back": None, "cover": None} for piece in pieces if piece["kind"] == "card"]
        cards = [card | {"art": press.pictures.for_screen(card["art"])} for card in press.pictures.put_into(cards)]
        pages = [alone(n, "front", card["size"][:: -1 if card["landscape"] else 1]) for n, card in enumerate(cards)]
        drawn = press.faces(cards, pages, "svg", links=True, upright=True)
        return {card["name"]: self._shrunk(fromstring(svg)) for card, svg in zip(cards, drawn, strict=True)}

    def _shrunk(self, svg: Element) -> str:
        del svg.attrib["width"], svg.attrib["height"]
        for element in svg.iter():
            self._tidy(element)
        for group in svg.iter("g"):
            _share_fill(group)
        for definitions in svg.findall("defs"):
            svg.remove(definitions)
            for each in definitions:
                if each.attrib["id"] not in self._definitions:
                    self._definitions[each.attrib["id"]] = tostring(each, "unicode")
        return tostring(svg, "unicode")

    def _tidy(self, element: Element) -> None:
        """Inside an HTML page it needs no namespaces."""
        element.tag = element.tag.rpartition("}")[2]
        named = {key.rpartition("}")[2]: value for key, value in element.items()}
        element.attrib = {key: self._short(key, value) for key, value in named.items() if _DEFAULTS.get(key) != value}
        if element.tag == "a":
            # A card template's own links lead nowhere.
            scheme, _, index = element.attrib.pop("href", "").partition(":")
            element.tag, element.attrib = "g", {key: value for key, value in element.items() if key == "transform"}
            if scheme == "card" and index.isdecimal():
                element.set(f"data-{scheme}", index)

    def _short(self, key: str, value: str) -> str:
        if key == "href" and value.startswith("data:"):
            return self.image(value)
        if key in ("d", "x", "width", "height"):
            return re.sub(r"-?[0-9]+\.[0-9]{3,}", lambda number: f"{round(float(number[0]), 2):g}", value)
        if key == "id" or value.startswith(("#", "url(#")):
            return _TYPSTS_ID.sub(lambda long: self._ids.setdefault(long[0], f"f{len(self._ids):x}"), value)
        return value


def _share_fill(group: Element) -> None:
    """The letters of a line each repeat its colour."""
    fills = {child.get("fill") if child.tag == "use" else None for child in group}
    if len(fills) == 1 and (fill := fills.pop()):
        group.set("fill", fill)
        for child in group:
            del child.attrib["fill"]
