"""LaTeX to terms. math-core reads it, and refuses what it does not know. Chemistry and units are spelt out first."""

import re
from functools import cache, lru_cache

from math_core import LatexError, LatexToMathML

from lockwright.runtime.text.inlines import Term
from lockwright.runtime.text.phrases import Phrase, as_it_is
from lockwright.source.formulas import units
from lockwright.source.formulas.chemistry import chemistry
from lockwright.source.formulas.latex import GIVE_PARTS, BadFormula, rewritten
from lockwright.source.formulas.mathml import term_of

LONGEST_FORMULA = 500
DEEPEST_NESTING = 12
_SIGNS = {
    "ldots": "…", "dots": "…", "euro": "€", "cent": "¢", "permil": "‰", "diameter": "⌀", "rightangle": "∟",
    "textdegree": "°", "celsius": r"\mathrm{°C}", "ohm": r"\Omega", "micro": r"\mathrm{μ}", "AA": r"\mathrm{Å}",
    "napprox": r"\not\approx", "corresponds": "≙", "equilibrium": "⇌", "wideparen": r"\overparen{#1}",
    "mbox": r"\text{#1}",
}  # fmt: skip
# A card has no line for an equation's number.
_UNNUMBERED = {"align": "aligned", "split": "aligned", "gather": "gathered", "equation": "gathered"}


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(macros=_SIGNS, fancy_error=False, allow_unreliable_rendering=True)


@lru_cache(maxsize=4096)
def read_formula(latex: str) -> Term:
    """Reads a formula that is written in LaTeX. Raises BadFormula."""
    if len(latex) > LONGEST_FORMULA:
        raise BadFormula(
            Phrase("it has more than {longest} characters", longest=LONGEST_FORMULA),
            Phrase("split it into several formulas"),
        )
    _check_nesting(latex)
    try:
        tree = term_of(_converter().convert_with_local_state(_plain(latex), displaystyle=True))
    except LatexError as error:
        cause = re.sub(r"^[0-9]+: ", "", str(error)).rstrip(".").replace('"', "`")
        hint = Phrase("docs/text.md lists what can be set") if cause.startswith("Unknown") else GIVE_PARTS
        raise BadFormula(as_it_is(cause[0].lower() + cause[1:]), hint) from None
    if not tree.parts:
        raise BadFormula(Phrase("it is empty"), Phrase("write the formula between `{$` and `$}`"))
    return tree


def _plain(latex: str) -> str:
    latex = re.sub(r"\\.|%", lambda sign: r"\%" if sign[0] == "%" else sign[0], latex)  # no comment loses the rest
    latex = rewritten(latex, units.COMMANDS | {"ce": (1, chemistry)})
    latex = re.sub(r"\\\\\s*\[\s*-?[0-9.]+\s*(pt|mm|cm|em|ex)\s*\]", r"\\\\", latex)
    latex = re.sub(r"(\\(?:begin|end)\s*\{)(\w+)\*?\}", lambda f: f"{f[1]}{_UNNUMBERED.get(f[2], f[2])}}}", latex)
    return re.sub(r"(?<=[0-9]),(?=[0-9])", "{,}", latex)  # a decimal comma takes no space


def _check_nesting(latex: str) -> None:
    braces = tables = 0
    for token in re.findall(r"\\begin|\\end|\\.|[{}]", latex):
        braces += {"{": 1, "}": -1}.get(token, 0)
        tables += {r"\begin": 1, r"\end": -1}.get(token, 0)
        if token == r"\\" and not tables:
            raise BadFormula(
                Phrase("`\\\\` belongs in `aligned` or a matrix"), Phrase("write one `\\` before a command")
            )
        if not 0 <= braces <= DEEPEST_NESTING:
            break
    if braces > DEEPEST_NESTING:
        raise BadFormula(
            Phrase("it has braces more than {deepest} deep", deepest=DEEPEST_NESTING),
            Phrase("split it into several formulas"),
        )
    if braces:
        raise BadFormula(Phrase("its braces do not pair up"), Phrase("close each `{`; to print a brace, write `\\{`"))
