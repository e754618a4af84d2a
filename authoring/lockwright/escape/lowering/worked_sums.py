"""A riddle's `equals`, such as `3 * coin - map / 2 + 5`."""

import re

from lockwright.escape.lowering.draft import Draft
from lockwright.escape.narrator import spelled
from lockwright.runtime.escape.adventure import Modifier, Step, Term
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.model import escape as source
from lockwright.source.model.values import ValueFault, is_name
from lockwright.source.yaml.nodes import Scalar

_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/"})
_FORM = Phrase("write names and whole numbers, with spaces round each operator: `3 * coin - map / 2 + 5`")


def read_terms(draft: Draft, step: Step, solution: source.Solution) -> list[int | Modifier]:
    """Sets the step's terms, and gives the cards and modifiers that they name."""
    written = solution.equals
    owner = step.names[0]
    if written is None:
        return []
    if solution.answer:
        hint = Phrase("remove `answer`; or remove `equals`, and list the clues in `needs`")
        draft.fault(written.span, Phrase("only a riddle has `equals`: it gives the number of a card"), hint, owner)
        return []
    try:
        parsed = [_term(draft, sign, words) for sign, words in _split(written)]
    except ValueFault as fault:
        draft.fault(fault.span, fault.message, fault.hint, owner)
        return []
    terms = []
    named = list[int | Modifier]()
    for name, times, over in parsed:
        if name is None:
            terms.append(Term("", times))
        elif found := draft.names.find(name, owner, "card", "modifier", hint=_hint_for(draft, name)):
            terms.append(Term(str(found.name), times, over))
            named.append(found.position if found.kind == "card" else draft.modifiers[found.position])
    step.terms = terms if len(terms) == len(parsed) else []
    return named


def _hint_for(draft: Draft, unknown: str) -> Phrase:
    parts = unknown.split("-")
    is_difference = len(parts) > 1 and all(part.isdecimal() or draft.names.knows(part) for part in parts)
    return Phrase("put spaces round the minus: `{list}`", list=" - ".join(parts)) if is_difference else Phrase()


def _split(written: Scalar) -> list[tuple[int, list[Scalar]]]:
    """Returns each term's sign and words."""
    terms: list[tuple[int, list[Scalar]]] = [(1, [])]
    for found in re.finditer(r"\S+", written):
        word = written.part(*found.span())
        if word.translate(_SIGNS) in ("+", "-"):
            terms.append((1 if word == "+" else -1, []))
        else:
            terms[-1][1].append(word)
    if not all(words for _, words in terms):
        raise ValueFault(written, Phrase("each `+` and `-` needs a term on both sides"), _FORM)
    return terms


def _term(draft: Draft, sign: int, words: list[Scalar]) -> tuple[Scalar | None, int, int]:
    """Reads one term of a sum. A card that is named by its number wins over the bare number."""
    operands = words[::2]
    operators = [word.translate(_SIGNS) for word in words[1::2]]
    if len(words) % 2 == 0 or not set(operators) <= {"*", "/"} or not all(map(is_name, operands)):
        raise ValueFault(words[0], Phrase("`{list}` is not a term of a sum", list=" ".join(words)), _FORM)
    multiplied = [operands[0], *(word for word, by in zip(operands[1:], operators, strict=True) if by == "*")]
    divisors = [word for word, by in zip(operands[1:], operators, strict=True) if by == "/"]
    names = [word for word in multiplied if not word.isdecimal()]
    name = next(iter(names + [word for word in multiplied[::-1] if draft.names.knows(word)]), None)
    times = sign
    over = 1
    for word in [word for word in multiplied if word is not name] + divisors:
        if not re.fullmatch("[0-9]{1,6}", word) or (operators and (name is None or not int(word))):
            raise ValueFault(
                word, Phrase("only a name may be multiplied or divided, and only by a whole number above 0"), _FORM
            )
        if any(word is divisor for divisor in divisors):
            over *= int(word)
        else:
            times *= int(word)
    return name, times, over


def check_typed(draft: Draft, step: Step, solution: source.Solution) -> None:
    """Reports the faults of a worked sum that show before any number is assigned."""
    result = draft.cards[step.reveals[0]]
    span = solution.where("equals")
    names = dict.fromkeys([result.name, *(term.name for term in step.terms if term.name)])
    numbers = {"": 1} | {name: _number(draft, Scalar(name, span)) for name in names}

    def wrong(message: Phrase, hint: Phrase) -> None:
        draft.findings.add("wrong-sum", span, message, hint, names)

    typed = {name: number for name, number in numbers.items() if isinstance(number, int)}
    uneven = [term for term in step.terms if term.name in typed and typed[term.name] * term.times % term.over]
    if any(term.name == result.name for term in step.terms):
        wrong(
            Phrase("this sum gives `{result}`, so players do not have that number yet", result=result.name),
            Phrase("take it out of the sum"),
        )
    elif lettered := [name for name, number in numbers.items() if isinstance(number, str)]:
        wrong(
            Phrase("a sum is made of whole numbers, and `{lettered}` has none", lettered=lettered[0]),
            Phrase("give that card a whole number as its `number`"),
        )
    elif uneven:
        name, _, over = uneven[0]
        wrong(
            Phrase("`{name}` is {typed}, which {over} does not divide evenly", name=name, typed=typed[name], over=over),
            Phrase("change it, or leave its number out"),
        )
    elif len(typed) == len(numbers):
        total = sum(typed[name] * times // over for name, times, over in step.terms)
        if total != result.number:
            remedy = Phrase("number it {total}", total=total) if total >= 0 else Phrase("change the sum")
            worked = Phrase("{spelled} is {spelled2}", spelled=spelled(step.terms), spelled2=spelled(step.terms, typed))
            wrong(
                Phrase(
                    "{worked} = {total}, but `{result}` is {number}",
                    worked=worked,
                    total=total,
                    result=result.name,
                    number=result.number,
                ),
                Phrase("{remedy}, or leave numbers out to have them assigned", remedy=remedy),
            )


def _number(draft: Draft, name: Scalar) -> int | str | None:
    """Returns the number of this name, or None if it is still to be assigned."""
    named = draft.names.find(name, name, "card", "modifier")
    if named is None or named.kind == "modifier":
        return draft.modifiers[named.position].value if named else None
    card = draft.cards[named.position]
    return card.label if card.number is None and named.position in draft.starts else card.number
