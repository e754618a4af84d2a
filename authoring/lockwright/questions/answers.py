"""What a teacher means by the answer that she wrote: its alternatives, its notes, its gaps, or an order."""

import math
import re
from itertools import combinations

from lockwright.findings import Phrase
from lockwright.puzzles.wording import as_written
from lockwright.questions.boxes import is_a_symbol, is_an_amount
from lockwright.questions.listed import Doubt, Settings
from lockwright.questions.number_words import number_of
from lockwright.questions.question import Blank, CannotUse, Choice, Mistake, Question
from lockwright.questions.rich import as_plain_text
from lockwright.questions.truth import ASKS_FOR_TRUTH, truth_choices, truth_of, truth_of_letter
from lockwright.questions.word_forms import forms_of
from lockwright.runtime.answers.marking import amount_of
from lockwright.runtime.answers.quantities import as_text, quantity

MOST_SETS = 40  # of answers that a pupil may pick from a list
GAP = re.compile(r"_{2,}|\.{4,}|…{2,}")
ASKS_FOR_AN_ORDER = re.compile(
    r"(?i)\b(order|arrange|rank|sequence|sort|ordre|ordonne[zr]?|range[zr]?|classe[zr]|reihenfolge|ordnet?|sortiere|orden\w*)\b"
)
_MARKS = re.compile(
    r"(?i)\s*[(\[]\s*[0-9½]+(?:[.,]5)?\s*(?:marks?|points?|pts?|punkte?|puntos?|p\.?)\b[^)\]]*[)\]]"
    r"|(?<=\S) +(?:\[[1-9]\]|\(1\))$"
)
_REJECT = "not|do not (?:accept|allow)|don['’]t accept|reject|pas|refuser|nicht|no aceptar"
_ACCEPT = "(?:also )?(?:accept|allow)(?:ed)?|also|or|ou|accepter|aussi|oder|auch|o|aceptar|también"
_NOTE = re.compile(
    rf"(?i)\s*[(\[;,]\s*(?:(?P<wrong>{_REJECT})|(?P<ignored>ignore)|{_ACCEPT})\b:? +"
    rf"(?P<text>(?:(?![;,] *(?:{_REJECT}|ignore|accept|allow)\b)[^()\[\]])+)[)\]]?"
)
_EXAMINERS_WORD = re.compile(r"(?i) *[/(] *(?:owtte|ecf|ora)\)?$")
_GRAMMAR_NOTE = re.compile(r"(?<=[^\W\d_]{3}) +\((?:[-¨\"]+\w{0,4}|\+ ?[^\W\d_]{3,}\.?)\)$")
_BETWEEN_ALTERNATIVES = re.compile(r" +/ +| +(?:OR|OU|ODER) +|(?<=[^\W\d_]{3})/ ?(?=[^\W\d_]{3})")
_BETWEEN_MEANINGS = re.compile(r"(?<=[^\W\d_]{2}|.\)) ?/ ?(?=[^\W\d_]{2}|\([^)]*\) ?\w)(?![^(]*\))| +(?:OR|OU|ODER) +")
_PLACEHOLDER = re.compile(r"(?<=\()\[(?:sth|sb|qch|qn)\] ?| ?\[(?:sth|sb|qch|qn)(?:/(?:sth|sb|qch|qn))?\]")
_RANGE = re.compile(r"(?:any(?:thing| answer)? )?(?:between |from )?([0-9.]+) ?(?:[-–]|to|and) ?([0-9.]+) ?(\D*)")
_ASIDE = re.compile(r"\([^\W\d][\w .,'’/-]*\) +(?=[^\W\d]{2})|(?<=[\w)]) +\([^\W\d_][^()=+*^]*\)$")
_CONJUNCTION = r" (?:and|et|und|y|&) "
_ASKS_FOR_SEVERAL = re.compile(r"(?i)\b(two|three|four|both|deux|trois|quatre|zwei|drei|vier|dos|tres|cuatro)\b")
_ASKS_FOR_ONE = re.compile(r"(?i)\b(name|give|state) (one|an?)\b|\bany of\b|\b(nenne ein|cite[zr]? un|nombra un)")
_ANY_OF = re.compile(r"(?i)any (\w+) (?:of|from)\b:? +(.+)")
_ASKS_HOW_MANY = re.compile(r"(?i)how many|combien|wie ?viele|cuánt[oa]s")
_ASKS_FOR_A_SET = re.compile(r"(?i)\b(list|all the|factors|multiples|primes?|diviseurs|teiler|divisores)\b")
_PART = re.compile(r"(?:^|[\s,;]+)\(?([a-h])\)\s*")


def set_typed_answer(question: Question, written: str, settings: Settings, is_vocabulary: bool = False) -> None:
    """Gives a question that has no choices the answer that was written for it. Raises CannotUse and Doubt."""
    asked = as_plain_text(question.text)
    text = _MARKS.sub("", written).strip()
    if not text or GAP.fullmatch(text):
        raise CannotUse(Phrase("it has no answer"))
    if not is_vocabulary and (_set_truth(question, text, asked, settings) or _set_order(question, text, asked)):
        return
    parts = labelled_parts(text)
    gaps = len(GAP.findall(asked))
    if not parts and gaps > 1:
        parts = _one_for_each_gap(text, gaps)
    if not parts and ASKS_FOR_AN_ORDER.search(asked) and len(items := _items(text)) > 2:
        parts = {f"({number})": item for number, item in enumerate(items, 1)}
    for label, part in (parts or {"": text}).items():
        question.blanks.append(blank_of(part, asked, question.line, settings, is_vocabulary))
        question.blanks[-1].label = label


def labelled_parts(text: str) -> dict[str, str]:
    """Returns the answers in "a) £3 b) 6", by their labels. It is empty for any other text."""
    head, *rest = _PART.split(text)
    letters = rest[::2]
    answers = rest[1::2]
    if head or len(letters) < 2 or "".join(letters) != "abcdefgh"[: len(letters)]:
        return {}
    return {f"({letter})": answer for letter, answer in zip(letters, answers, strict=True)}


def _set_truth(question: Question, text: str, asked: str, settings: Settings) -> bool:
    word, *reason = re.split(r"[.,;:!]\s+|\s+[-–—]\s+|\s+(?=\()", text, maxsplit=1)
    truth = truth_of(word)
    if truth is None and ASKS_FOR_TRUTH.search(asked):
        truth = truth_of_letter(word)
    if truth is None:
        return False
    question.choices = truth_choices(
        truth, settings.language, f"{word} {' '.join(map(' '.join, ASKS_FOR_TRUTH.findall(asked)))}"
    )
    question.explanation = " ".join(filter(None, [*map(as_written, reason), question.explanation]))
    return True


def _items(text: str) -> list[str]:
    return [
        item.strip() for item in re.split(rf"[,;] +|;| *[<>→] *|\n|{_CONJUNCTION}", text.strip(" .")) if item.strip()
    ]


def _set_order(question: Question, text: str, asked: str) -> bool:
    """Whether the question ends in a list, of which the answer is another order. That list becomes its choices."""
    wanted = [item.casefold() for item in _items(text)]
    for end in re.finditer(r"[:?.]\s+", question.text):
        items = _items(question.text[end.end() :])
        shown = [as_plain_text(item).casefold() for item in items]
        is_that_list = len(set(wanted)) == len(wanted) > 1 and sorted(shown) == sorted(wanted)
        if is_that_list and (len(wanted) > 2 or ASKS_FOR_AN_ORDER.search(asked)):
            question.choices = [
                Choice(item, place=wanted.index(own) + 1) for item, own in zip(items, shown, strict=True)
            ]
            question.text = question.text[: end.start() + 1]
            return True
    return False


def _one_for_each_gap(text: str, gaps: int) -> dict[str, str]:
    for separator in ("; *", ", +", rf", +|{_CONJUNCTION}", " +/ +", r" *(?:…|\.{3}) *", ","):
        if len(parts := re.split(separator, text)) == gaps:
            return {f"({number})": part for number, part in enumerate(parts, 1)}
    return {}


def blank_of(written: str, asked: str, line: int, settings: Settings, is_vocabulary: bool = False) -> Blank:
    """Returns one typed answer, with its alternatives and without its notes. Raises Doubt."""
    blank = Blank()
    text = _MARKS.sub("", written).strip()
    also = []
    for note in _NOTE.finditer(text):
        others = [each.strip(" .") for each in re.split(r" +/ +|, +| or ", note["text"])]
        if note["wrong"]:
            blank.mistakes += map(Mistake, others)
        elif not note["ignored"]:
            also += others
    text = _GRAMMAR_NOTE.sub("", _EXAMINERS_WORD.sub("", _NOTE.sub("", text).strip()))
    if is_vocabulary:
        text = _PLACEHOLDER.sub("", text).replace(" ()", "")
    if len(also) == 1 and (middle := _middle_of_a_range(text, also[0], settings.thousands)):
        (text, blank.within) = middle
        also = []
    if tolerance := re.fullmatch(r"(.+?) *\(?(?:±|\+/-) *([0-9.,]+)([^()]*)\)?", text):
        amount = tolerance[1] if tolerance[1].endswith(tolerance[3].strip()) else tolerance[1] + tolerance[3]
        if is_an_amount(amount, settings.thousands):
            text = amount
            blank.within = tolerance[2]
    alternatives = [text] if is_an_amount(text, settings.thousands) else _alternatives(text, asked, is_vocabulary)
    if _ASKS_HOW_MANY.search(asked) and not is_vocabulary and (number := number_of(text)) is not None:
        also.append(str(number))
    if sets := _sets_in(text):
        alternatives = sets
        blank.any_order = ", " in sets[0]
    elif len(alternatives) == 1 and (meaning := _meaning_of_commas(text, asked, line, settings, is_vocabulary)):
        alternatives = re.split("[,;] +", text) if meaning == "either" else [text]
        blank.any_order = meaning == "all"
    spellings = (
        spelling for each in (*alternatives, *also) for spelling in _spellings(each.strip(), asked, settings.thousands)
    )
    blank.answer = list(dict.fromkeys(spellings))
    return blank


def _middle_of_a_range(answer: str, accepted: str, thousands: str) -> tuple[str, str] | None:
    """Returns "37 °C (accept 36-38)" as an amount in the middle of its range, and the distance to the ends."""
    ends = _RANGE.fullmatch(accepted)
    amount = amount_of(answer, thousands)
    low, high = (quantity(ends[side], thousands) if ends else None for side in (1, 2))
    if amount is None or low is None or high is None or not low <= amount.value <= high:
        return None
    middle = as_text((low + high) / 2)
    if amount.value != (low + high) / 2:
        answer = amount.unit + middle if amount.is_unit_first else f"{middle} {amount.unit}".strip()
    return answer, as_text((high - low) / 2)


def _sets_in(text: str) -> list[str]:
    """Returns each whole answer that "any two of wind, sun, tides" or "x = 3 or x = -3" stands for.

    Raises CannotUse.
    """
    if (roots := re.fullmatch(r"([a-z]) ?= ?(\S+?)(?:,| or| and| ou| oder| o) +\1 ?= ?(\S+)", text)) is not None:
        name, first, second = roots.groups()
        return [f"{first}, {second}", f"{name} = {first}, {name} = {second}"]
    if not (any_of := _ANY_OF.fullmatch(text)) or not (count := number_of(any_of[1])):
        return []
    items = re.split(r" *[,;/] *(?:or |and )?| or ", any_of[2].strip(" ."))
    if not 0 < math.comb(len(items), count) <= MOST_SETS:
        raise CannotUse(Phrase("its answer is too long to be typed and marked"))
    return [", ".join(chosen) for chosen in combinations(items, count)]


def _alternatives(text: str, asked: str, is_vocabulary: bool) -> list[str]:
    """Splits an answer into those that are each right. A slash in a sum, a unit or an address parts nothing."""
    if re.search(r"[=+*^:]|//|^/|\b\w / \w\b", text):
        return [text]
    if forms := forms_of(text):
        return [*(each for form in forms for each in _alternatives(form, asked, is_vocabulary)), text]
    if is_vocabulary and (last := re.fullmatch(r"((?!to )(?:[^\s/]+ ){2,})(\w+(?:/\w+)+)", text)):
        return [last[1] + word for word in last[2].split("/")]  # je joue au foot/tennis
    amounts = re.split(" or ", text)
    if len(amounts) > 1 and all(re.match(r"[-−£$€]?[0-9]", each) or " " not in each for each in amounts):
        return amounts if not _ASKS_FOR_SEVERAL.search(asked) and truth_of(amounts[0]) is None else [text]
    return (_BETWEEN_MEANINGS if is_vocabulary else _BETWEEN_ALTERNATIVES).split(text)


def _meaning_of_commas(text: str, asked: str, line: int, settings: Settings, is_vocabulary: bool) -> str:
    """Whether the items of an answer are each right, are all wanted, or make one phrase. Raises Doubt."""
    items = re.split("[,;] +", text)
    if len(items) == 1:
        pair = re.split(_CONJUNCTION, text)
        return "all" if len(pair) == 2 and _ASKS_FOR_SEVERAL.search(asked) and not is_vocabulary else ""
    is_a_sentence = any(len(item.split()) > 3 for item in items) or re.search(r"[?!]|^[(\[{]|, [0-9]{4}$", text)
    if not is_a_sentence and all(map(str.isdecimal, items)) and _ASKS_FOR_A_SET.search(asked):
        return "all"
    if is_a_sentence or re.fullmatch(r"[0-9]{1,2}(, [0-9]{1,2}){2,}", text):
        return "phrase"
    if re.search(_CONJUNCTION, items[-1]) or re.match(_CONJUNCTION.lstrip(), items[-1]):
        return "all"
    if settings.commas:
        return settings.commas
    if (is_vocabulary and "," not in asked) or _ASKS_FOR_ONE.search(asked):
        return "either"
    readings = {
        "either": Phrase("each is a right answer by itself"),
        "all": Phrase("pupils must give them all, in any order"),
        "phrase": Phrase("it is one answer, as it stands"),
    }
    raise Doubt("commas", line, Phrase("what does the comma mean in the answer “{answer}”?", answer=text), readings)


def _spellings(answer: str, asked: str, thousands: str) -> list[str]:
    """Returns each way to type an answer.

    Pupils need not type what stands in brackets beside an answer, nor the "x =" or the working before a number.
    """
    if (symbol := re.fullmatch(r"([^\W\d]{3}[^\d()]*) \((.+)\)", answer)) and is_a_symbol(symbol[2]):
        return [symbol[1], *([] if symbol[2] in re.findall(r"\w+", asked) else [symbol[2]]), answer]
    unit = re.fullmatch(r"(.*[0-9]) \((.+)\)", answer)
    if unit and is_an_amount(f"{unit[1]} {unit[2]}", thousands):
        return [f"{unit[1]} {unit[2]}"]
    if (
        value := re.fullmatch(r"(?:[a-z]|[0-9(][0-9., ()]*[-+×x*/÷−][-+×x*/÷−0-9., ()]+) ?= ?(.+)", answer)
    ) and is_an_amount(value[1], thousands):
        return [value[1], answer]
    if not _ASIDE.search(answer) or re.search(r"\([IVX]+\)|\((s|l|g|aq)\)", answer):
        return [answer]
    opened = [re.sub("[()]", "", answer)] if answer.startswith("(") else []
    return [_ASIDE.sub("", answer).strip(" /"), *opened, answer]
