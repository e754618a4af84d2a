r"""Units and chemistry, rewritten as plain LaTeX: `\qty{5}{m/s^2}` and `\ce{2H2 + O2 -> 2H2O}`."""

import re

_GROUP = r"\s*\{((?:[^{}]|\{[^{}]*\})*)\}"
_ARROWS = {"->": r"\rightarrow", "<-": r"\leftarrow", "<->": r"\leftrightarrow", "<=>": r"\rightleftharpoons"}
_SIGNS = {"+": "+", "=": "=", "^": r"\uparrow", "v": r"\downarrow"}
_UNITS = {
    "kilo": "k", "centi": "c", "milli": "m", "micro": "µ", "nano": "n", "mega": "M", "metre": "m", "meter": "m",
    "gram": "g", "kilogram": "kg", "second": "s", "minute": "min", "hour": "h", "litre": "L", "liter": "L",
    "newton": "N", "joule": "J", "watt": "W", "volt": "V", "ampere": "A", "ohm": "Ω", "kelvin": "K", "pascal": "Pa",
    "hertz": "Hz", "celsius": "°C", "degreeCelsius": "°C", "degree": "°", "percent": r"\%", "per": "/",
    "mole": "mol",
    "squared": "^2", "cubed": "^3",
}  # fmt: skip
_SPECIES = re.compile(
    r"(?P<state>\((?:s|l|g|aq)\))|(?P<letters>[A-Za-z]+)|(?P<count>[0-9]+)|(?P<bracket>[()\[\]])"
    r"|\^(?:\{(?P<above>[^{}]*)\}|(?P<bare>[0-9]*[+-]|[0-9]+))|_(?:\{(?P<below>[^{}]*)\}|(?P<digits>[0-9]+))"
    r"|(?P<charge>[+-](?=$|\((?:s|l|g|aq)\)))|(?P<bond>[-=#])|(?P<dot>[.*·][0-9]*)"
)


class BadFormula(Exception):
    def __init__(self, problem: str, hint: str) -> None:
        self.problem, self.hint = problem, hint


def in_plain_latex(latex: str) -> str:
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)  # to LaTeX it starts a comment, which would lose the rest
    latex = re.sub(rf"\\ce{_GROUP}", lambda found: " ".join(map(_chemistry, found[1].split())), latex)
    latex = re.sub(rf"\\(?:SI|qty){_GROUP}{_GROUP}", lambda found: rf"{found[1]}\,{_unit(found[2])}", latex)
    latex = re.sub(rf"\\(?:si|unit){_GROUP}", lambda found: _unit(found[1]), latex)
    latex = re.sub(r"\^\s*(\\circ\b|\{\s*\\circ\s*\})|\\degree\b", r"\\text{°}", latex)
    return re.sub(r"(?<=[0-9]),(?=[0-9])|\{,\}", r"\\text{,}", latex)  # a decimal comma takes no space


def _unit(unit: str) -> str:
    spelled = re.sub(r"\\([a-zA-Z]+)", lambda name: _UNITS.get(name[1], name[0]), unit)
    spaced = re.sub(r"(?<=[a-zA-Z0-9}])[ .](?=[a-zA-Z])", r"\\,", spelled)
    return re.sub(r"(\\[a-zA-Z]+)|[^\W\d_]+|[°/]", lambda word: word[1] or rf"\text{{{word[0]}}}", spaced)


def _chemistry(word: str) -> str:
    """An arrow, a plus, or one species with its coefficient."""
    if word in _ARROWS or word in _SIGNS:
        return (_ARROWS | _SIGNS)[word]
    if labelled := re.fullmatch(r"->\[(.+)\]", word):
        label = labelled[1] if labelled[1].startswith("\\") else _chemistry(labelled[1])
        return rf"\xrightarrow{{{label}}}"
    coefficient = re.match(r"[0-9]+(/[0-9]+|\.[0-9]+)?|", word)
    assert coefficient
    latex, position = (rf"{coefficient[0]}\," if coefficient[0] else ""), coefficient.end()
    if word[position : position + 1] in ("^", "_"):
        latex += "{}"  # an isotope's numbers stand before its letter
    while position < len(word):
        part = _SPECIES.match(word, position)
        if part is None:
            hint = r"write it like `\ce{2H2 + O2 -> 2H2O}` or `\ce{SO4^2-}`, with spaces round each plus and arrow"
            raise BadFormula(f"`{word}` is not a chemical formula that can be set", hint)
        latex, position = latex + _part_of_species(part.lastgroup or "", part[part.lastgroup or 0]), part.end()
    return latex


def _part_of_species(kind: str, text: str) -> str:
    if kind in ("count", "below", "digits"):
        return f"_{{{text}}}"
    if kind in ("above", "bare", "charge"):
        return f"^{{{text}}}"
    if kind == "dot":
        return rf"\cdot {text[1:]}"
    return rf"\text{{{ {'-': '–', '#': '≡'}.get(text, text) }}}"
