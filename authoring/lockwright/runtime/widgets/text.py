"""A field that takes words."""

from lockwright.runtime.answers.spelling import bare_letters, letters_and_signs
from lockwright.runtime.text.phrases import Phrase
from lockwright.runtime.widgets.kind import NoAnswer, WidgetKind


class Text(WidgetKind):
    """The controls of `kind: text`."""

    takes_words = True
    takes_figures = True
    example = "…"

    def canonical(self, typed: str) -> str:
        entered = letters_and_signs(typed, self.widget.thousands) if self.widget.signs else bare_letters(typed)
        if not entered:
            raise NoAnswer
        return entered

    def is_canonical(self, answer: str) -> bool:
        return True

    def how_to_answer(self, written: list[str]) -> Phrase:
        return Phrase("the answer needs a letter, a digit or a sign")
