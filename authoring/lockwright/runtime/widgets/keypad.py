"""A keypad, which takes digits."""

import re

from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.text.plain import plain_digits
from lockwright.runtime.widgets.kind import NoAnswer, WidgetKind


class Keypad(WidgetKind):
    """The controls of `kind: keypad`, and of a code."""

    takes_any_digits = True
    example = "123"

    def canonical(self, typed: str) -> str:
        digits = "".join(plain_digits(typed).split())
        if not re.fullmatch("[0-9]+", digits):
            raise NoAnswer
        return digits

    def how_to_answer(self, written: list[str]) -> Phrase:
        return Phrase("a keypad takes digits; for words add `widget: {kind: text}`")
