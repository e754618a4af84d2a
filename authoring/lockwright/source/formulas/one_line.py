"""A formula on one line, for the terminal and for screen readers: 3/4 + x², √(a + b), H₂O."""

import re
import unicodedata

from lockwright.runtime.text.inlines import Term

_RAISED = dict(zip("0123456789+−-=()n′″‴∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ′″‴°", strict=True))
_LOWERED = dict(zip("0123456789+−-=()n", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ", strict=True))
_SPACED = set("+−-±∓×÷·⋅=<>≤≥≠≈≡→←↔⟶⟵⟷⇌⇒⇔⟹⟺∈∉∝∥⟂∩∪⊂⊆⊃≢≅∼∧∨∣↦")
_ACCENTS = {
    "→": "\u20d7", "\u20d7": "\u20d7", "←": "\u20d6", "↔": "\u20e1", "ˆ": "\u0302", "\u0302": "\u0302",
    "\u0332": "\u0305", "¯": "\u0304", "˙": "\u0307", "¨": "\u0308", "\u20db": "\u20db", "~": "\u0303", "˜": "\u0303",
    "ˇ": "\u030c", "´": "\u0301", "`": "\u0300", "˘": "\u0306", "˚": "\u030a", "⏜": "\u0311",
}  # fmt: skip
_BRACES = ("⏞", "⏟", "⎴", "⎵", "⏝")


def spelled(term: Term) -> str:
    """Returns a formula as one line of plain text."""
    return re.sub(r" (?=\))", "", " ".join(_spelled(term).split()))


def _spelled(term: Term) -> str:
    match term.tag:
        case "mspace" | "mphantom":
            return " " if term.width > 0 or term.parts else ""
        case "mrow" | "mtd":
            return _row(term.parts)
        case "msqrt":
            return f"√{_grouped(_row(term.parts))}"
        case "menclose" if term.lines == ["box"]:
            return f"[{_row(term.parts).strip() or ' '}]"
        case "menclose":
            return "".join(f"{letter}\u0336" for letter in _row(term.parts).strip())
        case "mtable":
            return "; ".join(filter(None, (_table_row(row, term.size == "display") for row in term.parts)))
    if not term.parts:
        return "".join(map(_plain_letter, term.text))
    return _stacked(term)


def _stacked(term: Term) -> str:
    """Writes on one line a term whose parts stand above, below or beside one another, such as a fraction."""
    parts = [spelled(part) for part in term.parts]
    match term.tag:
        case "mfrac":
            return " choose ".join(parts) if term.no_bar else "/".join(map(_grouped, parts))
        case "mroot":
            return f"{_index(parts[1], _RAISED, '')}√{_grouped(parts[0])}"
        case "mprescripts":
            return _index(parts[2], _RAISED, "^") + _index(parts[1], _LOWERED, "_") + parts[0]
        case "mover" | "munder" if term.parts[1].stretches:
            mark = "\u0332" if term.tag == "munder" else _ACCENTS.get(parts[1], "")
            return _grouped(parts[0]) if parts[1] in _BRACES else "".join(letter + mark for letter in parts[0])
        case "mover" | "munder" | "munderover" if not any(parts[1:]) or not parts[0]:
            return parts[0] or "".join(parts[1:])
        case "mover" | "munder" | "munderover" if parts[0] in _SPACED:
            return f" {parts[0]}({', '.join(filter(None, parts[:0:-1]))}) "
        case "mover" | "munder" if term.parts[0].tag == term.tag:
            return f"{parts[0]}[{parts[1]}]"  # a brace's label
        case "msub" | "munder":
            return _base(term) + _index(parts[1], _LOWERED, "_")
        case "msup" | "mover":
            return _base(term) + _index(parts[1], _RAISED, "^")
    below = _index(parts[1], _LOWERED, "_")
    return _base(term) + below.strip() + _index(parts[2], {} if below.startswith("_") else _RAISED, "^")


def _plain_letter(letter: str) -> str:
    """Returns the ordinary letter for a bold or italic one.

    Few terminals and no screen readers have the bold and italic alphabets.
    """
    return unicodedata.normalize("NFKC", letter) if "\U0001d400" <= letter <= "\U0001d7ff" else letter


def _table_row(row: Term, is_equations: bool) -> str:
    if not is_equations:
        return ", ".join(filter(None, map(spelled, row.parts)))
    sides = [[term for cell in row.parts[n : n + 2] for term in cell.parts] for n in range(0, len(row.parts), 2)]
    return ", ".join(_row(terms).strip() for terms in sides)


def _row(terms: list[Term]) -> str:
    row = ""
    for position, term in enumerate(terms):
        text = _spelled(term)
        neighbours = terms[max(0, position - 1) : position] + terms[position + 1 : position + 2]
        is_unary = not row.strip() or row.strip()[-1] in {*_SPACED, "("}
        if text in _SPACED and not (term.tight or is_unary) and terms[position + 1 :]:
            text = f" {text} "
        elif term.tag == "mfrac" and not term.no_bar and any(other.tag != "mo" for other in neighbours):
            # 1 1/2 is a mixed number, and (1/2)x is not 1/(2x).
            ends_here = all(other.tag == "mo" for other in terms[position + 1 : position + 2])
            is_mixed = row[-1:].isdecimal() and re.fullmatch("[0-9]+/[0-9]+", text) and ends_here
            text = f" {text}" if is_mixed else f"({text})"
        elif term.tag == "mfrac" and row.strip()[-1:] in ("÷", "/"):
            text = f"({text})"
        elif (
            term.tag in ("msqrt", "mroot") and any(other.tag != "mo" for other in terms[position + 1 : position + 2])
        ) or (text == "," and not term.tight):
            text += " "
        row += text
    return row


def _base(term: Term) -> str:
    base = term.parts[0]
    is_bracketed = re.fullmatch(r"\([^()]*\)|\[[^\[\]]*\]", spelled(base))
    is_compound = len(base.parts) > 1 and base.tag not in ("mover", "mprescripts", "msub")
    return f"({spelled(base)})" if is_compound and not is_bracketed else spelled(base)


def _grouped(text: str) -> str:
    text = " ".join(text.split())
    return text if re.fullmatch(r"[0-9.,]+|[^\W\d][⁰¹²³⁴-⁹₀-₉]*", text) else f"({text})"


def _index(text: str, small: dict[str, str], sign: str) -> str:
    if all(letter in small for letter in text.replace(" ", "")):
        return "".join(small[letter] for letter in text.replace(" ", ""))
    return f"{sign}{_grouped(text)} " if sign else f"({text})"
