"""The keys of `game: deduction`."""

from typing import Annotated

from lockwright.source.model import values as v
from lockwright.source.model.common import Pictured, Scenario
from lockwright.source.model.part import Part, key, named
from lockwright.source.model.values import reads, shaped
from lockwright.source.yaml.nodes import Scalar

Few = Annotated[int, reads(v.whole(1, 99)), shaped("integer")]


class Rules(Part):
    noun = "the rules"

    explore: Annotated[int, reads(v.whole(2, 99)), shaped("integer")] = key("Cards laid out; one is the Key.", 11)
    remove: Annotated[
        list[int], reads(v.each(v.whole(1, 99), commas=True)), shaped("integer", "string", listed=True)
    ] = key("Cards to remove in each turn.", [1, 2, 3, 4])
    offer: Few = key("Clue cards prepared for each turn after the first.", 3)
    tokens: Few = key("Clue tokens of each colour.", 3)
    bonus: Annotated[int, reads(v.whole(0, 99)), shaped("integer")] = key("Bonus tokens: each buys a second clue.", 1)
    seconds: Annotated[int, reads(v.whole(1, 86_400)), shaped("integer")] = key("The length of a turn.", 180)
    pause: Annotated[int, reads(v.whole(0, 86_400)), shaped("integer")] = key("Seconds between turns.", 20)


class Picture(Pictured):
    noun = "a card"

    number: v.Count | None = key("The number on its back. Left out, it is assigned.")
    title: v.Text | None = key("What it shows. By default, its name.")
    art: v.File | None = key("Its picture. By default, the gallery's image of the same name.")
    tags: v.Words = key("What it brings to mind, from its main theme to its side details.", [])
    allow: v.Names = key("Warnings to silence for this card.", [])


class Deduction(Scenario):
    noun = "a clue deck"
    required = ("title",)

    rules: Rules | None = key("The numbers that the rules use.")
    gallery: v.File | None = key("A folder: each image in it is a card, named by its stem.")
    cards: Annotated[dict[Scalar, Picture], named(Picture)] = key("The cards, each under its name.", {})
