"""The keys of a question that a card asks."""

from typing import Annotated

from lockwright.findings import Phrase
from lockwright.source.model import values as v
from lockwright.source.model.part import Part, key
from lockwright.source.yaml.nodes import Scalar


class Option(Part, required="text", shorthand="text", one_line=True):
    noun = Phrase("a choice")

    letter: v.Text | None = key("The letter that is printed before it.")
    text: v.Title = key("What it says.", "")
    right: v.Flag = key("Whether it is right.", False)
    place: Annotated[int, v.integer(1, 10)] | None = key("Where it comes, if the choices are to be put in order.")


class Mistake(Part, required="answer", shorthand="answer", one_line=True):
    noun = Phrase("a known mistake")

    answer: v.Label = key("An answer that is never accepted.", "")
    says: v.Prose | None = key("What the app says to it.")


class Blank(Part):
    noun = Phrase("a part of a question")

    label: v.Label | None = key("What stands before its box, such as `(a)`.")
    answer: v.Answers = key("What pupils must type, or a list of answers that are each right.", [])
    within: v.Text | None = key("For an amount: how far from the answer it may be.")
    capitals: v.Flag = key("Whether capitals count. They always do in a chemical formula.", False)
    any_order: v.Flag = key("Whether the answer is several things, between commas, in any order.", False)
    mistakes: Annotated[list[Mistake], v.list_of(Mistake.shape)] = key("Answers that are never accepted.", [])


class CardQuestion(Blank, required="number text", in_order="number text choices pairs label answer * hint explanation"):
    noun = Phrase("a question")

    number: v.Text = key("Its number in your own list.", "")
    text: v.Prose = key("The question.", "")
    choices: Annotated[list[Option], v.list_of(Option.shape)] = key("Its choices, in the order of print.", [])
    pairs: Annotated[list[list[Scalar]], v.list_of(v.list_of(v.PROSE))] = key(
        "Things to match, each with its partner. Its `choices` are then partners of nothing.", []
    )
    parts: Annotated[list[Blank], v.list_of(Blank.shape)] = key("An answer for each of its gaps or parts.", [])
    hint: v.Prose | None = key("What the app says when a team asks for help.")
    explanation: v.Prose | None = key("What the app says once the lock is open.")
