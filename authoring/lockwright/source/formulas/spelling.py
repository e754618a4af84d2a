"""A formula on one line, for the terminal and for screen readers: 3/4 + x², √(a + b), H₂O."""

import re

from lockwright.runtime.inlines import Term

_RAISED = dict(zip("0123456789+−-=()n′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ′", strict=True))
_LOWERED = dict(zip("0123456789+−-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_SPACED = set("+−-±×÷·⋅=<>≤≥≠≈≡→←↔⇌⇒⇔∈∝")
_ACCENTS = {"→": "\u20d7", "^": "\u0302", "―": "\u0305", "¯": "\u0304", "˙": "\u0307", "~": "\u0303"}


def spelled(term: Term) -> str:
    return " ".join(_spelled(term).split())


def _spelled(term: Term) -> str:
    parts = [spelled(part) for part in term.parts]
    match term.tag:
        case "mspace":
            return " " if term.width > 0 else ""
        case "mfrac":
            return " choose ".join(parts) if term.no_bar else "/".join(map(_grouped, parts))
        case "msqrt":
            return f"√{_grouped(_row(term.parts))}"
        case "mroot":
            return f"{_index(parts[1], _RAISED, '')}√{_grouped(parts[0])}"
        case "mover" if parts[1] in _ACCENTS:
            return "".join(letter + _ACCENTS[parts[1]] for letter in parts[0])
        case "mover" if parts[0] in _SPACED:
            return f" {parts[0]}({parts[1]}) "
        case "msub" | "munder":
            return _base(term) + _index(parts[1], _LOWERED, "_")
        case "msup" | "mover":
            return _base(term) + _index(parts[1], _RAISED, "^")
        case "msubsup" | "munderover":
            return _base(term) + _index(parts[1], _LOWERED, "_") + _index(parts[2], _RAISED, "^")
        case "mtable" | "mtr":
            return ("; " if term.tag == "mtable" else ", ").join(parts)
    return term.text + _row(term.parts)


def _row(terms: list[Term]) -> str:
    row = ""
    for position, term in enumerate(terms):
        text = _spelled(term)
        neighbours = terms[max(0, position - 1) : position] + terms[position + 1 : position + 2]
        if text in _SPACED and row.strip() and row.strip()[-1] not in {*_SPACED, "("} and terms[position + 1 :]:
            text = f" {text} "
        elif term.tag == "mfrac" and not term.no_bar and any(other.tag != "mo" for other in neighbours):
            # 1 1/2 is a mixed number, and (1/2)x is not 1/(2x).
            is_mixed = row[-1:].isdecimal() and re.fullmatch("[0-9]+/[0-9]+", text) and len(neighbours) == 1
            text = f" {text}" if is_mixed else f"({text})"
        elif term.tag == "mfrac" and row.strip()[-1:] in ("÷", "/"):
            text = f"({text})"
        elif term.tag in ("mi", "mo") and len(text) > 1:
            text = f" {text} "  # a function's name
        elif term.tag in ("msqrt", "mroot") and any(other.tag != "mo" for other in terms[position + 1 : position + 2]):
            text += " "
        row += text
    return row


def _base(term: Term) -> str:
    base = term.parts[0]
    is_bracketed = re.fullmatch(r"\([^()]*\)", spelled(base))
    return f"({spelled(base)})" if len(base.parts) > 1 and not is_bracketed else spelled(base)


def _grouped(text: str) -> str:
    text = " ".join(text.split())
    return text if re.fullmatch(r"[0-9.,]+|[^\W\d][⁰¹²³⁴-⁹₀-₉]*", text) else f"({text})"


def _index(text: str, small: dict[str, str], sign: str) -> str:
    if all(letter in small for letter in text.replace(" ", "")):
        return "".join(small[letter] for letter in text.replace(" ", ""))
    return f"{sign}{_grouped(text)} " if sign else f"({text})"
