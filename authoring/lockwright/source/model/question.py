"""The keys of a question that a card asks."""

from typing import Annotated

from lockwright.findings import Phrase
from lockwright.source.model import types as t
from lockwright.source.model.part import Part, key


class Option(Part, required="text", shorthand="text", one_line=True):
    """The keys of one of a question's choices."""

    noun = Phrase("a choice")

    letter: t.Text | None = key("The letter that is printed before it.")
    text: t.Title = key("What it says.", "")
    right: t.Flag = key("Whether it is right.", False)
    place: Annotated[int, t.integer(1, 10)] | None = key("Where it comes, if the choices are to be put in order.")


class Mistake(Part, required="answer", shorthand="answer", one_line=True):
    """The keys of a wrong answer that the teacher expects."""

    noun = Phrase("a known mistake")

    answer: t.Label = key("An answer that is never accepted.", "")
    says: t.Prose | None = key("What the app says to it.")


class Blank(Part):
    """The keys of one answer that pupils type."""

    noun = Phrase("a part of a question")

    label: t.Label | None = key("What stands before its box, such as `(a)`.")
    answer: t.Answers = key("What pupils must type, or a list of answers that are each right.", [])
    within: t.Text | None = key("For an amount: how far from the answer it may be.")
    capitals: t.Flag = key("Whether capitals count. They always do in a chemical formula.", False)
    any_order: t.Flag = key("Whether the answer is several things, between commas, in any order.", False)
    mistakes: t.OneOrMore[Mistake] = key("Answers that are never accepted.", [])


class CardQuestion(Blank, required="number text", in_order="number text choices pairs label answer * hint explanation"):
    """The keys of one question on a card."""

    noun = Phrase("a question")

    number: t.Text = key("Its number in your own list.", "")
    text: t.Prose = key("The question.", "")
    choices: t.OneOrMore[Option] = key("Its choices, in the order of print.", [])
    pairs: t.OneOrMore[t.OneOrMore[t.Title]] = key(
        "Things to match, each with its partner. Its `choices` are then partners of nothing.", []
    )
    parts: t.OneOrMore[Blank] = key("An answer for each of its gaps or parts.", [])
    hint: t.Prose | None = key("What the app says when a team asks for help.")
    explanation: t.Prose | None = key("What the app says once the lock is open.")
