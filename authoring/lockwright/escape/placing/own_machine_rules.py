"""The rules of a designer's own machine: read from its keys, and followed through every state."""

import contextlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from lockwright.findings import Phrase
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets.moving import RESET
from lockwright.runtime.widgets.states import token_of
from lockwright.source.expressions.evaluating import NoValue, holds, value_of
from lockwright.source.expressions.parsing import parse
from lockwright.source.expressions.resolving import NAME_REMEDY, Scope, fault_of_name, unknown_name
from lockwright.source.expressions.tree import BadExpression, Constant, Expression, IfElse, Name, Value
from lockwright.source.model import widgets as keys
from lockwright.source.yaml.nodes import Scalar

MOST_BUTTONS = 24
MOST_PARTS = 40
LARGEST_PART = 1_000_000

MachineState = tuple[Value, ...]  # the value of each part, in the order of `state`


class BadMachine(Exception):
    """A machine's keys cannot be used. The arguments are those of the finding: its rule, span, message and remedy."""


class Button(NamedTuple):
    """One button, with its expressions parsed."""

    condition: Expression
    changes: dict[str, Expression]


class PressResult(NamedTuple):
    """What one press does."""

    state: MachineState
    is_closed: bool = False  # it cannot be made
    forbidden: int | None = None  # the item of `never` that has sent the machine back to its start


class MachineRules:
    """The parsed rules of one `widget: states`. Making them raises BadMachine."""

    def __init__(self, written: keys.States) -> None:
        self.written = written
        self.spellings: dict[str, str] = {}  # each word as it was first written, by its folded form
        self._check_names()
        self.start: MachineState = tuple(map(self.value_written, written.state.values()))
        self.names = list(map(str, written.state))
        self.scope = self._scope()
        self.buttons = [self._button(press) for press in written.buttons.values()]
        self.never = [self._condition(each.condition) for each in written.never]
        self.goal = self._condition(written.goal)

    def _check_names(self) -> None:
        written = self.written
        for key, most in (("buttons", MOST_BUTTONS), ("state", MOST_PARTS), ("never", MOST_PARTS)):
            if len(written.value(key)) > most:
                message = Phrase("this puzzle's `{key}` is too large: the limit is {most}", key=key, most=most)
                raise BadMachine("limit", written.where(key), message, Phrase("make it smaller"))
        for name in written.state:
            if fault := fault_of_name(name):
                raise BadMachine("schema", name.span, fault, NAME_REMEDY)
        for label in written.buttons:
            if "." in label or token_of(label) in ("", RESET):
                message = Phrase("a button cannot be named `{label}`", label=label)
                hint = Phrase("give it a plain name, and put this label beside that name under `titles`")
                raise BadMachine("schema", label.span, message, hint)
        for names, spelt in ((written.state, fold), (written.buttons, token_of)):
            for name in names:
                if next(other for other in names if spelt(other) == spelt(name)) is not name:
                    message = Phrase("`{name}` is written twice", name=name)
                    raise BadMachine(
                        "schema", name.span, message, Phrase("rename one of the two; names ignore letter case")
                    )

    def value_written(self, text: Scalar) -> Value:
        """Returns the number or the word that stands in `state`, or under `show`."""
        plain = {"true": "1", "false": "0"}.get(text.casefold(), text).replace("−", "-")
        if re.fullmatch("-?[0-9]{1,15}", plain):
            return int(plain)
        if not any(map(str.isalpha, plain)):
            message = Phrase("`{value}` is neither a whole number nor a word", value=text)
            raise BadMachine("schema", text.span, message, Phrase("count in smaller units, such as pence or grams"))
        self.spellings.setdefault(fold(text), str(text))
        return fold(text)

    def part_named(self, name: Scalar) -> str:
        """Returns the name of a part of the state as it was declared."""
        if declared := next((each for each in self.names if fold(each) == fold(name)), None):
            return declared
        fault = unknown_name(name, Name(name), self.names)
        raise BadMachine(fault.rule, name.span, fault.message, fault.hint)

    @contextlib.contextmanager
    def _reading(self, text: Scalar) -> Iterator[None]:
        try:
            yield
        except BadExpression as fault:
            raise BadMachine(fault.rule, fault.span_in(text), fault.message, fault.hint) from None

    def _scope(self) -> Scope:
        """Finds the words that each part can be: its first value, and whatever a button sets it to."""
        words = {name: {value} for name, value in zip(self.names, self.start, strict=True) if isinstance(value, str)}
        parts = {fold(name): name for name in self.names}
        copies = []  # a part, and another whose value it may be given
        for press in self.written.buttons.values():
            for name, text in press.changes.items():
                part = self.part_named(name)
                with self._reading(text):
                    results = _results_of(parse(text)) if part in words else []
                for result in results:
                    spelt = text[result.start : result.end].strip("\"'“” ")
                    if isinstance(result, Name) and fold(spelt) in parts:
                        copies.append((part, parts[fold(spelt)]))
                    elif isinstance(result, Name) or (isinstance(result, Constant) and isinstance(result.value, str)):
                        self.spellings.setdefault(fold(spelt), spelt)
                        words[part].add(fold(spelt))
        for part, other in copies * len(words):
            words[part] |= words.get(other, set())
        for name in (name for name in self.written.state if fold(name) in self.spellings):
            message = Phrase("`{name}` is both an unknown and a value", name=name)
            raise BadMachine("schema", name.span, message, Phrase("rename one of the two; names ignore letter case"))
        return Scope({name: frozenset(words.get(name, ())) for name in self.names})

    def _condition(self, text: Scalar | None) -> Expression:
        if text is None:
            return Constant(1)
        with self._reading(text):
            return self.scope.number(parse(text))

    def _button(self, press: keys.Press) -> Button:
        changes = {}
        for name, text in press.changes.items():
            part = self.part_named(name)
            with self._reading(text):
                changes[part], words = self.scope.resolve(parse(text))
            if bool(words) != bool(self.scope.variables[part]):
                message = Phrase("this mixes a word with a number")
                hint = Phrase("give `{name}` only numbers or only words, as its first value is", name=part)
                raise BadMachine("expression", text.span, message, hint)
        return Button(self._condition(press.condition), changes)

    def values_in(self, state: MachineState) -> dict[str, Value]:
        """Returns the value of each part, by its name."""
        return dict(zip(self.names, state, strict=True))

    def forbidding(self, state: MachineState) -> int | None:
        """Returns the position of the first item of `never` that is true of this state."""
        values = self.values_in(state)
        return next((position for position, each in enumerate(self.never) if holds(each, values)), None)

    def pressed(self, state: MachineState, position: int) -> PressResult:
        """Returns what a button does in this state. Raises BadMachine if a new value cannot be worked out."""
        button = self.buttons[position]
        values = self.values_in(state)
        if not holds(button.condition, values):
            return PressResult(state, is_closed=True)
        label = list(self.written.buttons)[position]
        try:
            after = tuple((values | {name: value_of(each, values) for name, each in button.changes.items()}).values())
        except NoValue as fault:
            message = Phrase(
                "`{label}` cannot be worked out when {state}: {why}",
                label=label,
                state=self.in_words(state),
                why=fault.message,
            )
            raise BadMachine(
                "expression", label.span, message, Phrase("give this button an `if` that rules that out")
            ) from None
        if (forbidden := self.forbidding(after)) is not None:
            return PressResult(self.start, forbidden=forbidden)
        if any(isinstance(value, int) and abs(value) > LARGEST_PART for value in after):
            message = Phrase(
                "`{label}` leads to a value above a million when {state}", label=label, state=self.in_words(state)
            )
            raise BadMachine("limit", label.span, message, Phrase("give this button an `if` that rules that out"))
        return PressResult(after)

    def in_words(self, state: MachineState) -> str:
        """Returns a state as a message tells it."""
        return ", ".join(
            f"{name} = {self.spellings.get(str(value), value)}" for name, value in self.values_in(state).items()
        )


def _results_of(expression: Expression) -> list[Expression]:
    """Returns the parts of an expression that may be its value."""
    if isinstance(expression, IfElse):
        return [*_results_of(expression.then), *_results_of(expression.otherwise)]
    return [expression]
