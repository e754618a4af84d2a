"""What an SVG picture holds that Typst would draw otherwise than a browser does."""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from lockwright.runtime.text.phrases import Phrase
from lockwright.source.disk.files import Unusable
from lockwright.source.xml import BadXml, local_name, read_xml

_AS_PATHS = Phrase("in your drawing program, convert the text to paths (in Inkscape: Path, Object to Path)")
_AS_PNG = Phrase("export the picture as PNG")
_EMBEDDED = re.compile(r"data:(image/(png|jpe?g|gif|webp|svg\+xml)|text/plain)?[;,]")
_FAMILIES = re.compile(r"font-family\s*:\s*([^;}]+)|(?<![\w-])font\s*:[^;}]*?[0-9](?:px|pt|r?em|%)\S*\s+([^;}]+)")
_MOVING = ("animate", "animateTransform", "animateMotion", "set")


@dataclass
class Drawing:
    """What has been learnt of an SVG picture."""

    lost: list[Unusable] = field(default_factory=list)
    letters: str = ""  # all of its text
    families: list[str] = field(default_factory=list)  # the first choice of each list of fonts
    size: tuple[float, float] | None = None  # where that is plain to see


def read_svg(data: bytes) -> Drawing | None:
    """Reads an SVG picture, or returns None for some other kind of XML. Raises Unusable."""
    try:
        root = read_xml(data, allows_entities=True)
    except BadXml as error:
        raise Unusable(Phrase("is a damaged SVG image: {error}", error=error), Phrase("export it again")) from None
    if local_name(root.tag) != "svg":
        return None
    reader = _Reader()
    reader.walk(root)
    lost = [
        Unusable(Phrase("has {part}, which is not drawn", part=part), hint, "lost-art")
        for part, hint in reader.lost.items()
    ]
    return Drawing(lost, reader.letters, list(dict.fromkeys(reader.families)), _size(root.attrib))


def _size(root: dict[str, str]) -> tuple[float, float] | None:
    if "width" in root or "height" in root:
        found = re.fullmatch(
            r"([0-9]+\.?[0-9]*)(px|pt|mm|) ([0-9]+\.?[0-9]*)\2", f"{root.get('width')} {root.get('height')}"
        )
    else:
        found = re.fullmatch(r"0 0 ([0-9]+\.?[0-9]*)( )([0-9]+\.?[0-9]*)", root.get("viewBox", ""))
    return (float(found[1]), float(found[3])) if found and float(found[1]) * float(found[3]) else None


class _Reader:
    def __init__(self) -> None:
        self.letters = ""
        self.open: list[str] = []
        self.families: list[str] = []
        self.lost: dict[Phrase, Phrase] = {}  # a part, and the remedy

    def walk(self, root: Element) -> None:
        """Looks at each element and each text in their order. It keeps its own stack, since nesting has no limit."""
        waiting = [(root, False)]
        while waiting:
            element, has_ended = waiting.pop()
            if has_ended:
                self.open.pop()
                self.characters(element.tail or "")
            else:
                self.start(local_name(element.tag), element.attrib)
                self.characters(element.text or "")
                waiting.append((element, True))
                waiting += [(child, False) for child in reversed(element)]

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        link = attributes.get("href") or attributes.get("{http://www.w3.org/1999/xlink}href") or "#"
        if tag in ("image", "feImage") and not link.startswith(("data:", "#")):
            raise Unusable(
                Phrase("links to another file, `{link}`", link=link),
                Phrase("embed that picture in the SVG when you save it"),
            )
        if tag == "image" and link.startswith("data:") and not _EMBEDDED.match(link):
            self.lost[Phrase("an embedded `{partition}` picture", partition=link[5:30].partition(";")[0])] = Phrase(
                "embed it as PNG or JPEG"
            )
        if tag == "use" and not link.startswith("#"):
            self.lost[Phrase("a `use` of another file, `{link}`", link=link[:40])] = Phrase(
                "copy that part into this picture"
            )
        if tag in _MOVING or tag == "script":
            self.lost[Phrase("a `script`") if tag == "script" else Phrase("an animation (`{tag}`)", tag=tag)] = _AS_PNG
        if "foreignObject" in self.open and tag not in ("div", "span", "p", "br"):
            self.lost[Phrase("HTML in a `foreignObject`")] = _AS_PNG
        if "font-family" in attributes:
            self._fonts(attributes["font-family"])
        for key in ("style", "fill", "stroke"):
            self._style(attributes.get(key, ""))
        self.open.append(tag)

    def characters(self, text: str) -> None:
        if not text.strip():
            return
        if self.open[-1] == "style":
            self._style(text)
        elif holder := next((tag for tag in self.open if tag in ("foreignObject", "flowRoot")), None):
            self.lost[Phrase("text in a `{holder}`", holder=holder)] = Phrase(
                "{as_paths}, or {as_png}", as_paths=_AS_PATHS, as_png=_AS_PNG
            )
        elif "text" in self.open and self.open[-1] not in ("title", "desc"):
            self.letters += text

    def _style(self, style: str) -> None:
        if "@font-face" in style or "@import" in style:
            self.lost[Phrase("a font or a style sheet of its own")] = Phrase(
                "list the font's file under `fonts`, or {as_paths}", as_paths=_AS_PATHS
            )
        if "var(--" in style:
            self.lost[Phrase("a colour or a size given by a CSS variable")] = Phrase(
                "write the value itself, or {as_png}", as_png=_AS_PNG
            )
        if re.search(r"text-transform\s*:\s*(upper|lower|capital)", style):
            self.lost[Phrase("a `text-transform`")] = Phrase("type the letters as they should look")
        for listed, in_shorthand in _FAMILIES.findall(style):
            self._fonts(listed or in_shorthand)

    def _fonts(self, families: str) -> None:
        self.families.append(families.partition(",")[0].strip(" \t\n'\""))
