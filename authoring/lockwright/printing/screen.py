"""The printed faces for a screen: Typst's SVG, made small by sharing its letters and pictures between cards."""

import base64
import io
import re
import zlib
from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from PIL import Image

from lockwright.printing.card_faces import Piece
from lockwright.printing.composing import PICTURE_KEYS
from lockwright.printing.layout.contract import Spot
from lockwright.printing.layout.measuring import MM_PER_POINT
from lockwright.printing.paper.imposition import alone
from lockwright.printing.press import Press
from lockwright.runtime.shape import to_data
from lockwright.runtime.text.inlines import Term

SCREEN_DPI = 300
# or the app would be too large for a phone
MANY_CARDS = 200
DPI_OF_MANY = 180
_DEFAULTS = {
    "fill-rule": "nonzero",
    "y": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
}
_REFERENCE = re.compile(r'(?:href="|url\()#(f[0-9a-f]+)')
_TYPSTS_ID = re.compile(r"\b[a-z][0-9A-F]{16,}")


_INK = "#010203"  # stands for the colour of the text round a formula
# points
_EM = 10
_MARGIN = 1


class SetFormula(NamedTuple):
    """A formula as an SVG, with its width and its depth below the line, in ems."""

    svg: str
    width: float  # in ems of the text round it
    depth: float  # below that text's line


class PhotoAddress:
    """The data URL of a photo, which is made only when it is turned into text. Hundreds would fill the memory."""

    def __init__(self, file: str, read: Callable[[str], bytes]) -> None:
        self.file = file
        self.read = read

    def __str__(self) -> str:
        kind = "png" if self.file.endswith(".png") else "jpeg"
        return f"data:image/{kind};base64,{base64.b64encode(self.read(self.file)).decode()}"


class ScreenFaces:
    """Draws faces as SVGs, and collects the letters and pictures that they share."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._definitions: dict[str, str] = {}
        self._images: dict[str | PhotoAddress, int] = {}
        self._dots: dict[str, bytes] = {}  # the stand-in for each photo, by the photo's file
        self._stood_for: dict[str, PhotoAddress] = {}  # by the data URL of its stand-in

    def shared(self) -> dict[str, object]:
        return {"definitions": "".join(self._definitions.values()), "images": list(self._images)}

    def image(self, url: str) -> str:
        """Returns what stands for this data URL."""
        return f"@{self._images.setdefault(self._stood_for.get(url, url), len(self._images))}"

    def by_itself(self, svg: str) -> str:
        """Returns one of its faces as a file, with all that it shares put back."""
        used = dict.fromkeys(_REFERENCE.findall(svg))
        for name in (waiting := list(used)):
            fresh = [other for other in _REFERENCE.findall(self._definitions.get(name, "")) if other not in used]
            used |= dict.fromkeys(fresh)
            waiting += fresh
        definitions = "".join(self._definitions.get(name, "") for name in used)
        images = list(self._images)
        whole = svg.replace(">", f' xmlns="http://www.w3.org/2000/svg"><defs>{definitions}</defs>', 1)
        return re.sub(r'href="@([0-9]+)"', lambda found: f'href="{images[int(found[1])]}"', whole)

    def draw(self, press: Press, pieces: list[Piece], side: str = "front") -> dict[str, dict[str, Any]]:
        """Returns each card's `svg` and `layout`, by name.

        Numbers on it are marked with `data-card` or `data-modifier`.
        """
        unused = {"back": None, "cover": None} if side == "front" else {}
        dpi = SCREEN_DPI if len(pieces) <= MANY_CARDS else DPI_OF_MANY
        cards = press.compose([piece | unused for piece in pieces if piece["kind"] == "card"], dpi=dpi)
        cards = [self._with_stand_ins(press, card) for card in cards]
        pages = [
            alone(n, side, card["layout"]["size"] if side == "front" else card["size"]) for n, card in enumerate(cards)
        ]
        drawings = chain.from_iterable(press.faces_in_batches(cards, pages, "svg", links=True, upright=True))
        faces = {}
        for card, svg in zip(cards, drawings, strict=True):
            drawn = self._shrunk(fromstring(svg), card["spots"] if side == "front" else [])
            if side == "front":
                drawn = _with_holes(drawn, [hole for drawing in card["puzzles"] for hole in drawing["holes"]])
            faces[card["name"]] = {"svg": drawn, "layout": card["layout"], "spots": card["spots"]}
        return faces

    def formulas(self, press: Press, trees: list[Term]) -> list[SetFormula]:
        job = {"formulas": to_data(trees), "ink": _INK, "margin": _MARGIN}
        pages, depths = press.run_with_notes("formulas.typ", job, "svg", label="depth") if trees else ([], [])
        pictures = []
        for page, depth in zip(pages, depths, strict=True):
            svg = fromstring(page)
            width = float(svg.attrib["viewBox"].split()[2])
            whole = self.by_itself(self._shrunk(svg, [])).replace(_INK, "currentColor")
            pictures.append(SetFormula(whole, round(width / _EM, 3), round((depth + _MARGIN) / _EM, 3)))
        return pictures

    def _with_stand_ins(self, press: Press, card: Piece) -> Piece:
        """Returns a card with stand-ins for its pictures.

        Typst decodes a picture only to copy it out, and keeps the pixels. So it gets a dot in place of the art.
        """
        card = card | {key: press.pictures.for_screen(card[key]) for key in PICTURE_KEYS if card[key]}
        if press.game.theme.template or not (card["art"] or "").endswith((".jpg", ".png")):
            return card
        photo = card["art"]
        if photo not in self._dots:
            Image.new("RGB", (1, 1), len(self._dots)).save(dot := io.BytesIO(), "PNG")
            self._dots[photo] = dot.getvalue()
            url = f"data:image/png;base64,{base64.b64encode(dot.getvalue()).decode()}"
            self._stood_for[url] = PhotoAddress(photo, press.scratch.read)
        return card | {"art": press.scratch.add(self._dots[photo], "png")}

    def _shrunk(self, svg: Element, spots: list[Spot]) -> str:
        del svg.attrib["width"], svg.attrib["height"]
        for element in svg.iter():
            self._tidy(element)
        for spot in spots:
            _make_tappable(svg, spot)
        for group in svg.iter("g"):
            _share_fill(group)
        for definitions in svg.findall("defs"):
            svg.remove(definitions)
            for each in definitions:
                if each.attrib["id"] not in self._definitions:
                    self._definitions[each.attrib["id"]] = tostring(each, "unicode")
        return tostring(svg, "unicode")

    def _tidy(self, element: Element) -> None:
        """Takes the namespaces off an element, which needs none inside an HTML page."""
        element.tag = element.tag.rpartition("}")[2]
        named = {key.rpartition("}")[2]: value for key, value in element.items()}
        element.attrib = {key: self._short(key, value) for key, value in named.items() if _DEFAULTS.get(key) != value}
        if element.tag == "a":
            # A card template's own links lead nowhere.
            scheme, _, index = element.attrib.pop("href", "").partition(":")
            element.tag = "g"
            element.attrib = {key: value for key, value in element.items() if key == "transform"}
            if scheme in ("card", "modifier") and index.isdecimal():
                element.set(f"data-{scheme}", index)

    def _short(self, key: str, value: str) -> str:
        if key == "href" and value.startswith("data:"):
            return self.image(value)
        if key in ("d", "x", "width", "height"):
            return _rounded(value)
        if key == "id" or value.startswith(("#", "url(#")):
            return _TYPSTS_ID.sub(lambda long: self._ids.setdefault(long[0], f"f{len(self._ids):x}"), value)
        return value


@lru_cache(maxsize=2000)
def _rounded(numbers: str) -> str:
    """Returns a path or a length with two decimals. The same letters and frames come up on every face."""
    return re.sub(r"-?[0-9]+\.[0-9]{3,}", lambda number: f"{round(float(number[0]), 2):g}", numbers)


def _with_holes(svg: str, holes: list[tuple[float, float, float]]) -> str:
    """Returns a face with its holes. A mask is cut out already, so that what it is laid on shows through."""
    if not holes:
        return svg
    circles = ((x / MM_PER_POINT, y / MM_PER_POINT, radius / MM_PER_POINT) for x, y, radius in holes)
    cuts = "".join(f"M{x - r:.2f} {y:.2f}a{r:.2f} {r:.2f} 0 1 0 0 -.01Z" for x, y, r in circles)
    name = f"holes{zlib.crc32(cuts.encode())}"
    head, _, body = svg.removesuffix("</svg>").partition(">")
    clip = f'<clipPath id="{name}"><path clip-rule="evenodd" d="M0 0H9999V9999H0Z{cuts}"/></clipPath>'
    return f'{head} data-holes="">{clip}<g clip-path="url(#{name})">{body}</g></svg>'


def _make_tappable(svg: Element, spot: Spot) -> None:
    """Marks a number on a face so that it can be tapped.

    A template may draw a number in some way that cannot be traced. Then its `at` is the best guess.
    """
    key, index = ("data-card", spot["card"]) if spot["modifier"] is None else ("data-modifier", spot["modifier"])
    if spot["hidden"] and svg.find(f".//*[@{key}='{index}']") is None:
        x, y = (f"{share:.1%}" for share in spot["at"])
        SubElement(SubElement(svg, "g", {key: str(index)}), "circle", cx=x, cy=y, r="14", fill="transparent")


def _share_fill(group: Element) -> None:
    """Moves a colour up to its group, since the letters of a line each repeat it."""
    fills = {child.get("fill") if child.tag == "use" else None for child in group}
    if len(fills) == 1 and (fill := fills.pop()):
        group.set("fill", fill)
        for child in group:
            del child.attrib["fill"]
