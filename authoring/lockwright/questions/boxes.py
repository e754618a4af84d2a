"""How each typed answer is to be marked: as words, as a formula, as an amount with its unit, or as a time."""

import re

from lockwright.questions.question import Blank, Question
from lockwright.questions.rich import as_plain_text
from lockwright.runtime.answers.marking import Box, Form, ListedAnswer, amount_of, spelling_of, time_of
from lockwright.runtime.answers.quantities import as_text, quantity

_ELEMENTS = """H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr Rb Sr Y
    Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt
    Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr"""
_CHEMICAL = re.compile(
    rf"(?:{'|'.join(sorted(_ELEMENTS.split(), key=len, reverse=True))}|\((?:s|l|g|aq)\)|e-|[-+<=>()\[\]*.0-9])+"
)
_ASKS_FOR_A_SYMBOL = re.compile(r"(?i)symbol|símbolo|f[oó]rmula|formule|formel|g[eé]notyp|genotipo")
_ASKS_FOR_EVERY_SIGN = re.compile(
    r"(?i)capital letter|capitali[sz]|punctuat|full stop|question mark|\bcommas?\b|majuscule|ponctu"
    r"|großschreib|satzzeichen"
    r"|mayúscula|puntuaci|\b(print\w*|console\.log)\("
)
_ASKS_FOR_A_NOTATION = re.compile(
    r"(?i)simplest|simplif|lowest terms|irréductible|irreducible|kürz|mixed number|improper|gemischte zahl"
    r"|as a decimal|denominat|numerat"
    r"|standard form|scientifi|power of|puissance de|zehnerpotenz"
)
_ASKS_TO_ROUND = re.compile(
    r"(?i)decimal places?|significant fig|\b[0-9] ?(d\.?p|s\.?f)\b|chiffres significatifs|nachkommastelle|cifras signif"
)
_ASKS_FOR_A_FORM = re.compile(
    r"(?i)fraction|fracción|bruch|d[eé][cz]imal|power of|standard form|scientifi|puissance|potenz"
)
# These may touch their number. Any other letters that do so are algebra, as in 2x.
_SHORT_UNIT = re.compile(
    r"[°º] ?[CF]?|[%‰£$€¥₹p]|(?:[kcdmµμnMG]?(?:m|g|s|l|L|J|N|W|V|A|Hz|Pa|Ω|mol|B)|K|h|min|mph|lb|oz|ft|kWh)[²³]?"
    r"(?:/[a-zA-Z]{1,3}[²³]?)?"
)
_ONE_WORD = re.compile(r"[^\W\d_]{2,}(?:['’/·-][^\W\d_]+)*(?:[²³]|\^?[23])?\.?")
_COMPOUND_UNIT = re.compile(r"(?:[a-zA-ZµμΩ°]{1,3}(?:\^?-?[1-3]|⁻?[¹²³])?[ /·]?){1,4}")
_MONTHS = """jan feb mar apr may jun jul aug sep oct nov dec january february march april june july august september
    october november december janvier février mars avril mai juin juillet août septembre octobre novembre décembre
    januar februar märz juni juli oktober dezember enero febrero marzo abril mayo junio julio agosto septiembre
    octubre noviembre diciembre"""
_NO_UNITS = {*_MONTHS.split(), "bc", "ad", "bce", "ce", "st", "nd", "rd", "th"}


def is_an_amount(text: str, thousands: str) -> bool:
    """Whether it is a number, with at most a unit. `007`, `2x` and `14 July` are none."""
    amount = amount_of(text, thousands)
    if amount is None or re.match(r"0[0-9]", text) or re.fullmatch(r"[0-9]{3}0s", text):
        return False
    unit = amount.unit
    if not unit or amount.is_unit_first or _SHORT_UNIT.fullmatch(unit):
        return True
    is_apart = text.removesuffix(unit)[-1].isspace()
    is_compound = bool(_COMPOUND_UNIT.fullmatch(unit) and re.search("[/·⁻^-]", unit))
    return (
        is_apart and unit.casefold().rstrip(".") not in _NO_UNITS and (is_compound or bool(_ONE_WORD.fullmatch(unit)))
    )


def is_a_symbol(text: str) -> bool:
    """Whether it is that of a unit, or a chemical formula. The (s) of a solid and the (II) of iron are neither."""
    is_an_aside = re.fullmatch("[slg]|[IVX]{2,}", text)
    return not is_an_aside and bool(_SHORT_UNIT.fullmatch(text) or _has_telling_capitals(text, "formula"))


def _form_of(text: str, blank: Blank, asked: str, thousands: str) -> Form:
    if _ASKS_FOR_EVERY_SIGN.search(asked) and not blank.any_order and _is_copied_from(asked, text):
        return "exact"
    if time_of(text) and re.search(r"(?i)[0-9] ?[:h] ?[0-9]|[ap]\.? ?m|[.:][0-9]{2} uhr", text):
        return "time"
    if is_an_amount(text, thousands):
        return "amount"
    if blank.any_order:
        return "list"
    return "formula" if blank.capitals or _has_telling_capitals(text, asked) else "words"


def _is_copied_from(asked: str, answer: str) -> bool:
    """Whether the answer is the question's own words, put right, or what its program prints."""
    words = re.findall(r"\w+", answer.casefold())
    return bool(re.search(r"\w\(", asked)) or set(words) <= set(re.findall(r"\w+", asked.casefold()))


def _has_telling_capitals(text: str, asked: str) -> bool:
    """Whether the answer is a formula, in which capitals count.

    CO is not Co. But He and No are symbols only where the question asks for one, and SNOW is just a word.
    """
    signs = spelling_of(text, "formula")
    if _ASKS_FOR_A_SYMBOL.search(asked) and len(signs) <= 2 and signs.isalpha():
        return True
    if not (_CHEMICAL.fullmatch(signs) and re.search("[A-Z]", signs)) or re.fullmatch("[0-9]+ BC", text):
        return False
    if _ASKS_FOR_A_SYMBOL.search(asked) or not signs.isalpha():
        return True
    capitals = sum(map(str.isupper, signs))
    return capitals > 1 and " " not in text and (capitals < len(signs) or len(signs) <= 3)


def boxes_of(question: Question, thousands: str) -> list[Box]:
    """Returns a box for each answer that pupils type. Raises BadFormula."""
    asked = as_plain_text(question.text)
    return [_box(question.number, blank, asked, thousands) for blank in question.blanks]


def _box(number: str, blank: Blank, asked: str, thousands: str) -> Box:
    def known(text: str, says: str = "") -> ListedAnswer:
        return ListedAnswer(text, _form_of(text, blank, asked, thousands), says)

    box = Box(question=number, label=blank.label, right=list(map(known, blank.answer)))
    box.wrong = [known(mistake.answer, mistake.says) for mistake in blank.mistakes]
    first = box.right[0]
    if first.form == "time" and (half := re.search(r"(?i)[ap]\.? ?m\.?$", first.text)):
        box.unit = half[0]
    elif first.form == "amount" and (amount := amount_of(first.text, thousands)):
        box.unit = amount.unit
        box.is_unit_first = amount.is_unit_first
        box.within = as_text(quantity(blank.within, thousands) or amount.value * 0) if blank.within else ""
        if not box.within and _ASKS_TO_ROUND.search(asked):
            box.exactly = "figures"
        elif not box.within and _ASKS_FOR_A_NOTATION.search(asked):
            box.exactly = "notation"
        box.wrong += [ListedAnswer(text, "amount") for text in _other_forms(first.text, asked, thousands)]
    return box


def _other_forms(answer: str, asked: str, thousands: str) -> list[str]:
    """Returns ways to write this number that would dodge the question, such as 6/8 for "What is 6/8 as a decimal?"."""
    value = quantity(answer, thousands)
    if value is None or (not re.search(r"[/¼-¾⅐-⅞^²³⁴-⁹]", asked + answer) and not _ASKS_FOR_A_FORM.search(asked)):
        return []
    written = re.findall(r"[0-9]+(?:[.,/^][0-9]+|[⁰¹²³⁴-⁹]+)?|[¼-¾⅐-⅞]", asked)
    if _ASKS_FOR_A_FORM.search(asked):
        written += [
            as_text(value),
            as_text(value).replace(".", ","),
            *([str(value)] if value.denominator <= 100 else []),
        ]
    is_a_fraction = "/" in spelling_of(answer, "words")
    others = (text for text in dict.fromkeys(written) if quantity(text, thousands) == value)
    return [
        text
        for text in others
        if spelling_of(text, "words") != spelling_of(answer, "words")
        and (is_a_fraction or re.search("[/^]", spelling_of(text, "words") + spelling_of(answer, "words")))
    ]
