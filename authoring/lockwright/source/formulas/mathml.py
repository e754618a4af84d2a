"""math-core's MathML as terms. Every element, attribute and style must be one that print/formula.typ can set."""

import re
from collections.abc import Iterator
from typing import cast, get_args
from xml.etree.ElementTree import Element, fromstring

from lockwright.runtime.text.inlines import CHILDREN_BY_TAG, Tag, Term
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.formulas.latex import BadFormula

DEEPEST = 24  # elements inside each other
_APPLIES = "\u2061"
_NO_FENCE = "\u2063"
_FENCES = f"()[]{{}}|‖⟨⟩⌊⌋⌈⌉{_NO_FENCE}"
_SPACING = {"lspace", "rspace", "form", "movablelimits", "scriptlevel", "maxsize", "symmetric", "largeop"}
_READ = {"stretchy", "accent", "accentunder", "mathvariant", "displaystyle", "minsize", "linethickness", "notation"}
_STYLES = {"justify-items", "padding-left", "padding-right", "padding-top", "text-align", "margin-left", "width"}
_BORDERS = ("border-left", "border-top", "border-right")
_STROKES = {"box": "box", "updiagonalstrike": "up", "downdiagonalstrike": "down"}


def term_of(mathml: str) -> Term:
    """Returns the formula that this MathML holds. Raises BadFormula."""
    root = fromstring(mathml.replace("&ApplyFunction;", _APPLIES).replace("&InvisibleTimes;", ""))
    return Term("mrow", parts=_row(root, 0))


def _unknown(what: str) -> BadFormula:
    return BadFormula(
        Phrase("it asks for {what}, which cannot be set", what=what), Phrase("docs/text.md lists what can")
    )


def _style(element: Element) -> dict[str, str]:
    style = dict(re.findall(r"\s*([\w-]+):\s*([^;]*)", element.get("style", "")))
    for name in (set(element.keys()) - _SPACING - _READ - {"style", "width"}) | (style.keys() - _STYLES):
        is_a_rule = name in _BORDERS and element.tag in ("mtable", "mtd") and "solid" in style[name]
        if not is_a_rule:
            raise _unknown(Phrase("a colour") if name == "color" else Phrase("a `{name}`", name=name))
    return style


def _ems(length: str) -> float:
    found = re.fullmatch(r"(-?[0-9.]+)(r?em)?", length or "0")
    if found is None or abs(float(found[1])) > 20:
        raise _unknown(Phrase("a space of {length}", length=length))
    return round(float(found[1]), 3)


def _row(element: Element, depth: int) -> list[Term]:
    # A table stands in a row of its own, unless brackets are to grow round it.
    parts = [_term(child, depth + 1) for child in element if not child.get("class", "").startswith("menclose")]
    parts = [part for part in parts if part.tag != "mspace" or part.width]
    if not any(part.stretches for part in parts):
        parts = [Term("mrow", parts=[part]) if part.tag == "mtable" else part for part in parts]
    return parts


def _term(element: Element, depth: int) -> Term:
    if depth > DEEPEST:
        raise BadFormula(Phrase("its parts lie too deep inside each other"), Phrase("split it into several formulas"))
    tag = element.tag
    style = _style(element)
    if tag == "mspace":
        return Term("mspace", width=_ems(element.get("width") or style.get("margin-left", "")))
    if tag == "mtext":
        words = list(_words(element, ""))
        return words[0] if len(words) == 1 else Term("mrow", parts=words)
    if tag in ("mi", "mn", "mo"):
        return _sign(element)
    if tag == "mmultiscripts" and len(element) in (4, 6) and element[-3].tag == "mprescripts":
        base, *after, below, above = (_term(child, depth + 1) for child in element if child.tag != "mprescripts")
        isotope = Term("mprescripts", parts=[base, below, above])
        return Term("msubsup", parts=[isotope, *after]) if after else isotope
    if tag not in get_args(Tag):
        raise _unknown(f"`{tag}`")
    term = Term(cast(Tag, tag))
    term.parts = [_term(child, depth + 1) for child in element] if tag in CHILDREN_BY_TAG else _row(element, depth)
    if not term.is_whole():
        raise _unknown(Phrase("`{tag}` with a part missing", tag=tag))
    if element.get("linethickness", "0") != "0" or element.get("scriptlevel", "0") != "0":
        raise _unknown(Phrase("another size or thickness"))
    term.no_bar = "linethickness" in element.attrib
    term.size = {"true": "display", "false": "text"}.get(element.get("displaystyle", ""), "")
    term.align = style.get("text-align", "")
    term.lines = [border.removeprefix("border-") for border in _BORDERS if border in style]
    if tag == "menclose":
        if not set(strokes := element.get("notation", "").split()) <= _STROKES.keys():
            raise _unknown(f"`{element.get('notation')}`")
        term.lines = [_STROKES[stroke] for stroke in strokes]
    if "true" in (element.get("accent"), element.get("accentunder")):
        _check_accent(term)
    return term.parts[0] if tag == "mrow" and len(term.parts) == 1 and term == _bare(term) else term


def _bare(row: Term) -> Term | None:
    """Returns the row with nothing of its own, unless it shields a table or a bracket from its neighbours."""
    return None if row.parts[0].tag == "mtable" or row.parts[0].stretches else Term("mrow", parts=row.parts)


def _check_accent(term: Term) -> None:
    sign = term.parts[-1]
    known = "\u0332⏟⏝⎵→←↔" if term.tag == "munder" else "\u0332⏞⏜⎴→←↔\u20d7ˆ\u0302˙¨¯˜~ˇ´`˘˚\u20db"
    if term.tag == "munderover" or sign.text not in set(known):
        raise _unknown(Phrase("the accent `{sign}`", sign=sign.text))
    sign.stretches = True


def _sign(element: Element) -> Term:
    text = re.sub("[\ufe00\ufe01]", "", element.text or "")
    if len(element) or element.get("mathvariant", "normal") != "normal":
        raise _unknown(Phrase("that kind of letter"))
    if text == _APPLIES:
        return Term("mspace", width=_ems(element.get("lspace", "")))
    term = Term(cast(Tag, element.tag), text.replace(_NO_FENCE, ""))
    term.upright = element.tag == "mi" and ("mathvariant" in element.attrib or len(text) > 1)
    if element.tag == "mo":
        term.height = _ems(element.get("minsize", ""))
        term.stretches = text in _FENCES and not term.height and element.get("stretchy") != "false"
        term.tight = element.get("rspace") == "0" and (element.get("lspace") == "0" or text == ",")
    return term


def _words(element: Element, style: str) -> Iterator[Term]:
    if element.tag not in ("mtext", "b", "i") or (element.tag != "mtext" and element.attrib):
        raise _unknown(Phrase("that kind of text"))
    style += {"b": "bold ", "i": "italic "}.get(element.tag, "")
    if element.text:
        yield Term("mtext", element.text, emphasis=style.strip())
    for child in element:
        yield from _words(child, style)
        if child.tail:
            yield Term("mtext", child.tail, emphasis=style.strip())
