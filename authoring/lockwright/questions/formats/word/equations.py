"""Word's equations as LaTeX. Whatever is not known is refused, so that no equation changes its meaning."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from lockwright.findings import Phrase
from lockwright.questions.formats.word.parts import child, children, name_of, value_of
from lockwright.questions.question import CannotUse

_FUNCTIONS = ("sin", "cos", "tan", "log", "ln", "lim", "exp", "min", "max", "sec", "csc", "cot", "sinh", "cosh", "tanh")
_ACCENTS = {
    "\u0302": "hat",
    "\u0303": "tilde",
    "\u0304": "bar",
    "\u0305": "bar",
    "\u0307": "dot",
    "\u0308": "ddot",
    "\u20d7": "vec",
}
_BRACKETS = {"{": r"\{", "}": r"\}", "": ".", "⟨": r"\langle ", "⟩": r"\rangle ", "‖": r"\|"}
_OPERATORS = {"∑": r"\sum", "∏": r"\prod", "∫": r"\int", "∬": r"\iint", "∮": r"\oint"}


def latex_of(element: Element | None) -> str:
    """Returns a Word equation as LaTeX. Raises CannotUse."""
    parts = []
    for part in () if element is None else element:
        name = name_of(part)
        if name in _WRITERS:
            parts.append(_WRITERS[name](part))
        elif not name.endswith("Pr") and name not in ("del", "bookmarkStart", "bookmarkEnd", "proofErr"):
            raise _unknown()
    return "".join(parts)


def _unknown() -> CannotUse:
    return CannotUse(Phrase("it has an equation that cannot be read"))


def _group(element: Element, name: str) -> str:
    return f"{{{latex_of(child(element, name))}}}"


def _setting(element: Element, name: str, usual: str = "") -> str:
    setting = child(child(element, f"{name_of(element)}Pr"), name)
    return usual if setting is None else value_of(setting, usual="on")


def _run(run: Element) -> str:
    text = "".join(each.text or "" for each in children(run, "t"))
    escaped = re.sub(r"[{}$%&#_]", r"\\\g<0>", text.replace("\u200b", ""))
    if re.search(r"[\\^~]", text):
        raise _unknown()
    if text in _FUNCTIONS:
        return rf"\{text} "
    is_upright = any(
        child(looks, "nor") is not None or value_of(child(looks, "sty")) == "p" for looks in children(run, "rPr")
    )
    return (
        rf"\text{{{escaped}}}"
        if is_upright and re.search(r"[^\W\d]{2}", text)
        else escaped.replace(" ", r"\ ")
        if re.search(r"\w \w", text)
        else escaped
    )


def _fraction(fraction: Element) -> str:
    if _setting(fraction, "type") == "noBar":
        raise _unknown()
    return rf"\frac{_group(fraction, 'num')}{_group(fraction, 'den')}"


def _root(root: Element) -> str:
    degree = latex_of(child(root, "deg"))
    return rf"\sqrt{f'[{degree}]' if degree else ''}{_group(root, 'e')}"


def _brackets(brackets: Element) -> str:
    opening, closing = (_setting(brackets, name, usual) for name, usual in (("begChr", "("), ("endChr", ")")))
    inside = _setting(brackets, "sepChr", "|").join(map(latex_of, children(brackets, "e")))
    return rf"\left{_BRACKETS.get(opening, opening)}{inside}\right{_BRACKETS.get(closing, closing)}"


def _operator(operator: Element) -> str:
    if (sign := _OPERATORS.get(_setting(operator, "chr", "∫"))) is None:
        raise _unknown()
    limits = (
        f"{mark}{_group(operator, name)}"
        for mark, name in (("_", "sub"), ("^", "sup"))
        if latex_of(child(operator, name))
    )
    return f"{sign}{''.join(limits)}{_group(operator, 'e')}"


def _accent(accent: Element) -> str:
    if (name := _ACCENTS.get(_setting(accent, "chr", "\u0302"))) is None:
        raise _unknown()
    return rf"\{name}{_group(accent, 'e')}"


def _matrix(matrix: Element) -> str:
    rows = ("&".join(map(latex_of, children(row, "e"))) for row in children(matrix, "mr"))
    return r"\begin{matrix}" + r"\\".join(rows) + r"\end{matrix}"


_WRITERS: dict[str, Callable[[Element], str]] = {
    "r": _run,
    "f": _fraction,
    "rad": _root,
    "d": _brackets,
    "nary": _operator,
    "acc": _accent,
    "m": _matrix,
    "oMath": latex_of,
    "ins": latex_of,
    "box": lambda box: _group(box, "e"),
    "sSup": lambda each: f"{_group(each, 'e')}^{_group(each, 'sup')}",
    "sSub": lambda each: f"{_group(each, 'e')}_{_group(each, 'sub')}",
    "sSubSup": lambda each: f"{_group(each, 'e')}_{_group(each, 'sub')}^{_group(each, 'sup')}",
    "sPre": lambda each: f"{{}}_{_group(each, 'sub')}^{_group(each, 'sup')}{_group(each, 'e')}",
    "func": lambda each: f"{latex_of(child(each, 'fName'))}{_group(each, 'e')}",
    "limLow": lambda each: f"{latex_of(child(each, 'e'))}_{_group(each, 'lim')}",
    "bar": lambda each: (r"\overline" if _setting(each, "pos") == "top" else r"\underline") + _group(each, "e"),
    "eqArr": lambda each: r"\begin{gathered}" + r"\\".join(map(latex_of, children(each, "e"))) + r"\end{gathered}",
}
