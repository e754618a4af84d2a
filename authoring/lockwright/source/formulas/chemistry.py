r"""mhchem's `\ce{2H2 + O2 -> 2H2O}` as plain LaTeX. It is the part that schools use, and anything else is refused.

2     H     2       +          ^{14}_{6}   C     ->[heat]    SO    4       ^2-      (aq)
amount, letters, count,  operator,  isotope, letters,  arrow,  letters, count, charge, letters
"""

import re

from lockwright.runtime.text.phrases import Phrase
from lockwright.source.formulas.latex import BadFormula, group_at

# Each arrow by itself, and stretched under its words.
_ARROWS = {
    "<=>": (r"\rightleftharpoons", r"\xrightleftharpoons"),
    "⇌": (r"\rightleftharpoons", r"\xrightleftharpoons"),
    "<->": (r"\longleftrightarrow", r"\xleftrightarrow"),
    "->": (r"\longrightarrow", r"\xrightarrow"),
    "→": (r"\longrightarrow", r"\xrightarrow"),
    "<-": (r"\longleftarrow", r"\xleftarrow"),
}
_ARROW = re.compile(rf"(?:{'|'.join(_ARROWS)})(?![>-])")
_ALONE = {
    "+": "+", "-": "-", "=": "=", "#": r"\equiv ", "<": "<", ">": ">", ".": r"\cdot ", "*": r"\cdot ", "·": r"\cdot ",
    "^": r"{\uparrow}", "(^)": r"{\uparrow}", "v": r"{\downarrow}", "(v)": r"{\downarrow}",
    r"\pm": r"\pm ", r"\approx": r"\approx ",
}  # fmt: skip
_BONDS = {"-": "{-}", "=": "{=}", "#": r"{\equiv}", "1": "{-}", "2": "{=}", "3": r"{\equiv}", "...": r"{\cdots}"}
_AMOUNT = re.compile(
    r"(?:[0-9]+/[0-9]+|\([0-9]+/[0-9]+\)|[0-9]+(?:[.,][0-9]+)?[a-z](?=[A-Z]|$)|[0-9]+(?:[.,][0-9]+)?|[a-z](?=[A-Z]))"
)
_ORBITAL = re.compile(r"(?:[0-9]{1,2}[spdfgh]|[0-9]{0,2}sp)(?![a-zA-Z])")
_ISOTOPE = re.compile(r"(?:\^(?P<mass>\{[^{}]*\}|-?[0-9]+)|_(?P<protons>\{[^{}]*\}|-?[0-9]+)){1,2}")
_SYMBOL = re.compile(r"[A-Z][a-z]?|[a-z]|\\[a-zA-Z]+ ?")
_PART = re.compile(
    r"(?P<letters>[A-Za-z]+)|(?P<count>[0-9]+)|(?P<bracket>[()\[\]]|\\[{}])|\\bond\{(?P<drawn>[-=#123]|\.\.\.)\}"
    r"|(?P<worded>\\text\{[^{}]*\})|(?P<greek>\\[a-zA-Z]+(?![a-zA-Z{])|[α-ωΔ])|\$(?P<maths>[^$]+)\$|\{(?P<text>[^{}\\$]*)\}"
    r"|\^(?P<above>\{[^{}]*\}|(?:[0-9]+|[a-z])?[.*]?(?:\++|-)(?![A-Za-z0-9])|[0-9]+|[a-z.*])"
    r"|_(?P<below>\{[^{}]*\}|[0-9]+|[a-z])|(?P<charge>(?:\++|-+)(?=$|[)\],;]|\((?:s|l|g|aq)\)))"
    r"|(?P<bond>[-=#])|(?P<dot>[.*·])|(?P<comma>[,;]|/)"
)
_LIKE = Phrase("write it like `\\ce{2H2 + O2 -> 2H2O}` or `\\ce{SO4^2-}`, with spaces round each plus and arrow")


def chemistry(options: str, written: str) -> str:
    """Returns the LaTeX for what stands inside mhchem's command. Raises BadFormula."""
    if options:
        raise BadFormula(Phrase("`\\ce` takes no options"), _LIKE)
    for run in re.finditer(r"<[<=-]+>*|[=-]+>+|>>+", re.sub(r"\$[^$]*\$", "", written)):
        if run[0] not in _ARROWS and not re.fullmatch("-+->", run[0]):
            message = Phrase("`{arrow}` is not an arrow that can be set", arrow=run[0])
            raise BadFormula(message, Phrase("use `->`, `<-`, `<->` or `<=>`"))
    latex = ""
    position = 0
    last = ""
    while position < len(written):
        if written[position].isspace():
            position += 1
        elif arrow := _ARROW.match(written, position):
            drawn, position = _arrow(written, arrow)
            latex += drawn
            last = "operator"
        else:
            word = _word_at(written, position)
            position += len(word)
            is_operator = word in _ALONE and "arrow" not in _ALONE[word]
            if last in ("amount", "species") and not is_operator:
                latex += r"\," if last == "amount" or word in _ALONE else r"\ "
            is_amount = last != "species" and (_AMOUNT.fullmatch(word) or re.fullmatch("[a-z]", word))
            is_amount = is_amount and not _ORBITAL.match(word) and re.match(r" +[A-Z(\[^]", written[position:])
            latex += _ALONE.get(word) or (_amount(word) if is_amount else _species(word))
            last = "operator" if is_operator else "amount" if is_amount else "species"
    return latex


def _word_at(written: str, start: int) -> str:
    position = start
    while position < len(written) and not written[position].isspace():
        if position > start and _ARROW.match(written, position):
            break
        group = group_at(written, position) or group_at(written, position, "$$")
        position = group[1] if group else position + 1
    return written[start:position]


def _arrow(written: str, arrow: re.Match[str]) -> tuple[str, int]:
    alone, stretched = _ARROWS[arrow[0]]
    if (above := group_at(written, arrow.end(), "[]")) is None:
        return f"{alone} ", arrow.end()
    below = group_at(written, above[1], "[]")
    under = f"[{{{chemistry('', below[0])}}}]" if below else ""
    return f"{stretched}{under}{{{chemistry('', above[0])}}}", (below or above)[1]


def _amount(amount: str) -> str:
    fraction = re.fullmatch("([0-9]+)/([0-9]+)", amount)
    return rf"\tfrac{{{fraction[1]}}}{{{fraction[2]}}}" if fraction else amount.replace(",", "{,}")


def _species(word: str) -> str:
    """Returns the LaTeX of one word: an amount, an isotope's numbers, and then letters with their counts, charges and
    bonds.
    """
    fault = BadFormula(Phrase("`{word}` is not a chemical formula that can be set", word=word), _LIKE)
    latex = ""
    position = 0
    last = "start"
    while position < len(word):
        if last in ("start", "dot"):
            opening, position, last = _opening(word, position, last)
            latex += opening
            if position == len(word):
                break
        if (part := _PART.match(word, position)) is None or part.lastgroup is None:
            raise fault
        kind = part.lastgroup
        text = part[part.lastgroup]
        position = part.end()
        if kind in ("count", "below", "above", "charge") and last in ("start", "amount", "dot", "comma"):
            raise fault
        if kind == "count" and last not in ("letters", "greek") and not word[: part.start()].endswith((")", "]", "}")):
            raise fault
        is_a_word = re.search(r"(^|[^A-Za-z])[a-z]+$|^[0-9,]+$", word[: part.start()]) or last == "greek"
        if kind == "bond" and text == "-" and is_a_word:
            kind = "text"  # the hyphen of cis-, or of 2-propanol
        latex += _part(kind, text, after_a_script=last in ("count", "below", "above", "charge"))
        last = kind
    return latex


def _opening(word: str, position: int, last: str) -> tuple[str, int, str]:
    """Reads what stands before a word's letters.

    Returns its LaTeX, where the letters begin, and what kind of part comes last.
    """
    if orbital := _ORBITAL.match(word, position):
        return re.sub("[a-z]+", r"\\mathrm{\g<0>}", orbital[0]), orbital.end(), "letters"
    latex = ""
    if (amount := _AMOUNT.match(word, position)) and word not in ("pH", "pOH", "hv"):
        position = amount.end()
        last = "amount"
        latex = _amount(amount[0]) + ("" if re.match("[-,]|$", word[position:]) else r"\,")
    if (isotope := _ISOTOPE.match(word, position)) and (symbol := _SYMBOL.match(word, isotope.end())):
        mass, protons = (_script(isotope[part] or "") for part in ("mass", "protons"))
        letters = symbol[0] if symbol[0].startswith("\\") else rf"\mathrm{{{symbol[0]}}}"
        return rf"{latex}\prescript{{{mass}}}{{{protons}}}{{{letters}}}", symbol.end(), "letters"
    return latex, position, last


def _part(kind: str, text: str, after_a_script: bool) -> str:
    # A charge stands after a count, and not above it.
    base = "{}" if after_a_script else ""
    match kind:
        case "letters":
            return rf"\mathrm{{{text}}}"
        case "count" | "below":
            return f"{base}_{{{_script(text)}}}"
        case "above" | "charge":
            return f"{base}^{{{_script(text)}}}"
        case "bond" | "drawn":
            return _BONDS[text]
        case "dot":
            return r"\,{\cdot}\,"
        case "text":
            return rf"\text{{{text}}}"
        case "maths" | "greek":
            return f"{{{text}}}"
    return text


def _script(written: str) -> str:
    """Returns the LaTeX of a subscript or a superscript.

    A small letter by itself is a variable, as in `C_nH_{2n+2}`. Other letters are upright.
    """
    text = written.removeprefix("{").removesuffix("}")
    if not re.fullmatch(r"(?:\$[^$]*\$|\\[a-zA-Z]+|[-+0-9A-Za-z.,*()/ ])*", text):
        raise BadFormula(Phrase("`{written}` cannot be set above or below a chemical symbol", written=written), _LIKE)

    def set_part(part: re.Match[str]) -> str:
        if part[0].startswith("$"):
            return part[0].strip("$")
        if part[0].isalpha():
            is_variable = len(part[0]) == 1 and part[0].islower() and not text.startswith("(")
            return part[0] if is_variable else rf"\mathrm{{{part[0]}}}"
        return {".": r"\bullet ", "*": r"\ast ", ",": "{,}"}.get(part[0], f"{part[0]} ")

    return re.sub(r"\$[^$]*\$|\\[a-zA-Z]+|[A-Za-z]+|(?<![0-9])\.|\.(?![0-9])|[*,]", set_part, text)
