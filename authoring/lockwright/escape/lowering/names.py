"""The one set of names that cards, modifiers, buttons and events share, and `{name}` in texts."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from lockwright.escape.design import Mention
from lockwright.escape.lowering.answer_formulas import formula_of, printed
from lockwright.findings import Phrase, is_well_formed, listing, nearest
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.emphasis import literal
from lockwright.runtime.text.inlines import INLINE, Inline, encode
from lockwright.runtime.text.plain import fold
from lockwright.source.expressions.tree import BadExpression, Name
from lockwright.source.lowering import defined_twice
from lockwright.source.model.escape import Response
from lockwright.source.model.values import is_name
from lockwright.source.texts import FORMULA_OR_PICTURE, Texts
from lockwright.source.yaml.nodes import Scalar

_NAME = r"\{(?P<badge>#?)(?P<name>[^{}]*)\}"
_THING = {
    "card": Phrase("card"),
    "modifier": Phrase("modifier"),
    "button": Phrase("button"),
    "event": Phrase("event"),
    "ending": Phrase("ending"),
    "team": Phrase("team"),
    "counter": Phrase("counter"),
}
_A_THING = {
    "card": Phrase("a card"),
    "modifier": Phrase("a modifier"),
    "button": Phrase("a button"),
    "event": Phrase("an event"),
}
_BRACES = re.compile(rf"\{{\{{|\}}\}}|{FORMULA_OR_PICTURE}|{_NAME}|[{{}}]")
_TO_FILL = re.compile(rf"{INLINE.pattern}|\{{\{{|\}}\}}|{_NAME}")
MOST_SUGGESTIONS = 50  # each one compares with every name


class Named(NamedTuple):
    """What a name stands for: a kind of thing, and its position among those of that kind."""

    kind: str
    position: int
    name: Scalar


class Names:
    """Looks up names, and reports those that are unknown or defined twice. It notes each mention in a text."""

    def __init__(self, texts: Texts) -> None:
        self.texts = texts
        self.findings = texts.findings
        self.mentions: list[Mention] = []
        self._known: dict[str, Named] = {}
        self.times: set[int] = set()  # the steps whose answers are times of day
        self._answers: list[tuple[Scalar, str]] = []  # what stands in each `{=…}`, with its text's owner
        self._suggested = 0

    def define(self, name: Scalar, kind: str, position: int) -> None:
        first = self._known.setdefault(fold(name), Named(kind, position, name))
        if first.name is not name:
            defined_twice(name, first.name.span, self.findings)

    def knows(self, name: str) -> bool:
        return fold(name) in self._known

    def find(self, name: Scalar, owner: str, *kinds: str, hint: Phrase = Phrase()) -> Named | None:
        """Returns what a name stands for. If it is nothing of these kinds, that is reported, and the result is None."""
        named = self._known.get(fold(name))
        if named and named.kind in kinds:
            return named
        wanted = listing([_THING[kind] for kind in kinds], "or")
        self._suggested += 1
        if named:
            found = _A_THING[named.kind]
            message = Phrase("`{name}` is {found}, not a {wanted}", name=name, found=found, wanted=wanted)
            hint = Phrase("name a {wanted} here", wanted=wanted)
        else:
            message = Phrase("there is no {wanted} named `{name}`", wanted=wanted, name=name)
            fitting = (known.name for known in self._known.values() if known.kind in kinds)
            if self._suggested <= MOST_SUGGESTIONS and not hint and (close := nearest(name, fitting)):
                hint = Phrase("did you mean `{close}`?", close=close)
            elif name.isdecimal():
                hint = Phrase("write the card's name, not its number")
        hint = hint or Phrase("check the spelling, or add that {kind}", kind=_THING[kinds[0]])
        self.findings.add("unknown-name", name.span, message, hint, [owner, name])
        return None

    def cards(self, names: Iterable[Scalar], owner: str) -> list[int]:
        found = (self.find(name, owner, "card") for name in names)
        return list(dict.fromkeys(named.position for named in found if named))

    def text(self, text: Scalar | None, owner: str, place: str = "always", part: Response | None = None) -> str:
        """Checks a text's `{name}`s, and returns it compiled. They stay in it until the numbers are known."""
        if text is None:
            return ""
        for braces in _BRACES.finditer(text):
            name = (braces["name"] or "").strip()
            span = text.part(braces.start(), braces.end()).span
            if text.startswith("{$", braces.start()) and braces["formula"] is None:
                self.findings.add(
                    "formula", span, Phrase("this formula is never closed"), Phrase("end it with `$}`"), [owner]
                )
                return ""
            if name.startswith("="):
                self._answers.append((text.part(text.index("=", braces.start()) + 1, braces.end() - 1), owner))
            elif name:
                hint = (
                    Phrase()
                    if is_name(name)
                    else Phrase("braces print a card's number; to print the braces, write `{{` and `}}`")
                )
                if named := self.find(Scalar(name, span), owner, "card", "modifier", hint=hint):
                    self.mentions.append(Mention(owner, str(named.name), span, place, part))
            elif braces[0] not in ("{{", "}}") and braces["formula"] is None and braces["picture"] is None:
                hint = Phrase("write `{name}` to print a number, or `{{` and `}}` to print braces")
                self.findings.add("schema", span, Phrase("this brace does not enclose a name"), hint, [owner])
        return self.texts.read(text, owner)

    def check_answers(self, adventure: Adventure) -> None:
        """Reports each `{=…}` in a text that cannot be worked out from the adventure's answers."""
        locks = adventure.puzzles
        for written, owner in self._answers:
            try:
                formula = formula_of(written, locks, self.times)
                if isinstance(formula.expression, Name):
                    continue
                for name, step in formula.steps.items():
                    if not adventure.steps[step].answers and is_well_formed(self.findings):
                        message = Phrase(
                            "`{name}` has no one answer that players enter, so another cannot be made of it", name=name
                        )
                        raise BadExpression(
                            0, len(written), message, Phrase("write `{example}`", example=f"{{={name}}}")
                        )
                if is_well_formed(self.findings):
                    printed(formula, adventure)
            except BadExpression as fault:
                self.findings.add(fault.rule, fault.span_in(written), fault.message, fault.hint, [owner])


def fill(text: str, badges: Mapping[str, Inline], labels: Mapping[str, str], answer: Callable[[str], str]) -> str:
    """Returns a checked text with its numbers and answers put in.

    `badges` and `labels` are keyed by folded name. `answer` works out what stands after the `=` of a `{=…}`.
    """

    def filled(braces: re.Match[str]) -> str:
        if braces["name"] is None:
            return braces[0][0] if braces[0] in ("{{", "}}") else braces[0]
        name = braces["name"].strip()
        if name.startswith("="):
            return literal(answer(name[1:]))
        return encode(badges[fold(name)]) if braces["badge"] else labels[fold(name)]

    return _TO_FILL.sub(filled, text)
