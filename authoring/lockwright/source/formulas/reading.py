"""LaTeX to terms. latex2mathml passes over what it does not understand, so all that it returns is checked."""

import html
import re
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from latex2mathml.symbols_parser import convert_symbol

from lockwright.runtime.inlines import ARITY, Term
from lockwright.runtime.shape import from_data
from lockwright.source.formulas.sciences import BadFormula, in_plain_latex

LONGEST, DEEPEST = 500, 12
_STRUCTURES = """frac dfrac tfrac binom sqrt left right middle text textrm mbox mathrm mathbf mathit mathbb mathcal
    boldsymbol operatorname vec hat bar dot ddot tilde overline underline overrightarrow widehat overset underset
    stackrel xrightarrow xleftarrow begin end quad qquad displaystyle sin cos tan cot sec csc arcsin arccos arctan sinh
    cosh tanh log ln lg exp lim min max gcd det deg ldots cdots dots bmod"""
_ENVIRONMENTS = ("matrix", "pmatrix", "bmatrix", "vmatrix", "cases")
_WRAPPERS = ("math", "mrow", "mstyle", "mpadded")
_LEAVES = ("mi", "mn", "mo", "mtext")


def read_formula(latex: str) -> Term:
    """Raises BadFormula."""
    if len(latex) > LONGEST:
        raise BadFormula(f"it has more than {LONGEST} characters", "split it into several formulas")
    _check_braces(latex)
    latex = in_plain_latex(latex)
    _check_commands(latex)
    try:
        tree = _term(convert_to_element(latex))
    except BadFormula:
        raise
    except Exception as error:  # it has a dozen kinds, and raises IndexError and StopIteration too
        cause = re.sub("(?<!^)(?=[A-Z])", " ", type(error).__name__.removesuffix("Error")).lower()
        is_its_own = type(error).__module__.startswith("latex2mathml")
        raise BadFormula(cause if is_its_own else "it is incomplete", _GIVE_PARTS) from None
    if not tree.parts and not tree.text:
        raise BadFormula("it is empty", "write the formula between `{$` and `$}`")
    return tree


_GIVE_PARTS = r"give each command its parts in braces, as in `\frac{3}{4}`, `x^{10}` and `\left( x \right)`"


def _check_braces(latex: str) -> None:
    depth = 0
    for brace in re.findall(r"\\.|[{}]", latex):
        depth += {"{": 1, "}": -1}.get(brace, 0)
        if not 0 <= depth <= DEEPEST:
            break
    if depth > DEEPEST:
        raise BadFormula(f"it has braces more than {DEEPEST} deep", "split it into several formulas")
    if depth:
        raise BadFormula("its braces do not pair up", r"close each `{`; to print a brace, write `\{`")


def _check_commands(latex: str) -> None:
    for command in re.findall(r"\\([a-zA-Z]+|.|$)", latex):
        if command not in (*_STRUCTURES.split(), *",;:! \\{}%&#$_|") and not convert_symbol(f"\\{command}"):
            raise BadFormula(f"`\\{command}` is not a command that can be set", "docs/text.md lists those that can")
    for name in re.findall(r"\\begin\s*\{([^}]*)\}", latex):
        if name not in _ENVIRONMENTS:
            raise BadFormula(f"`{name}` cannot be set", f"use one of {', '.join(_ENVIRONMENTS)}")
    if r"\begin" not in latex and re.search(r"(?<!\\)&|\\\\", latex):
        raise BadFormula(r"`&` and `\\` belong in a matrix", r"write `\&` for the sign, and one `\` before a command")


def _term(element: Element) -> Term:
    tag, parts = element.tag, [_term(child) for child in element]
    if tag in _WRAPPERS:
        return parts[0] if len(parts) == 1 and element.tag != "math" else Term("mrow", parts=parts)
    if tag == "mspace":
        return Term("mspace", width=float(re.sub("[^-.0-9]", "", element.get("width", "")) or 0))
    if len(parts) != ARITY.get(tag, len(parts)) or (tag == "msqrt" and not parts):
        raise BadFormula("a fraction, a root or an index lacks a part", _GIVE_PARTS)
    text = re.sub("&#x[0-9A-Fa-f]+;", lambda entity: html.unescape(entity[0]), element.text or "")
    if tag == "mtext":
        text = re.sub(r"\\([%&#$_{}])", r"\1", text)
    if tag in _LEAVES and "\\" in text:
        raise BadFormula(f"`{text}` cannot be set there", "put commands outside `\\text{...}`")
    term = from_data(Term, {"tag": tag, "text": text})
    term.parts, term.no_bar = parts, element.get("linethickness") == "0"
    term.upright = element.get("mathvariant") == "normal"
    term.stretches = "true" in (element.get("stretchy"), element.get("accent")) or "minsize" in element.attrib
    return term
