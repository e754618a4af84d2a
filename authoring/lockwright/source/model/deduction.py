"""The keys of `game: deduction`."""

from typing import Annotated

from lockwright.runtime.text.phrases import Phrase
from lockwright.source.model import types as t
from lockwright.source.model.common import Pictured, Scenario
from lockwright.source.model.part import Part, key
from lockwright.source.model.validators import PartsByName
from lockwright.source.yaml.nodes import Scalar

Few = Annotated[int, t.integer(1, 99)]


class Rules(Part):
    """The keys of a clue game's `rules`."""

    noun = Phrase("the rules")

    explore: Annotated[int, t.integer(2, 99)] = key("Cards laid out; one is the Key.", 11)
    remove: t.WithCommas[Few] = key("Cards to remove in each turn.", [1, 2, 3, 4])
    offer: Few = key("Clue cards prepared for each turn after the first.", 3)
    tokens: Few = key("Clue tokens of each colour.", 3)
    bonus: Annotated[int, t.integer(0, 99)] = key("Bonus tokens: each buys a second clue.", 1)
    seconds: Annotated[int, t.integer(1, 86_400)] = key("The length of a turn.", 180)
    pause: Annotated[int, t.integer(0, 86_400)] = key("Seconds between turns.", 20)


class Picture(Pictured, in_order="number title art alt", in_view="title tags art", one_line=True):
    """The keys of one card of a clue deck."""

    noun = Phrase("a card")

    number: t.Count | None = key("The number on its back. Left out, it is assigned.")
    title: t.Title | None = key("What it shows. By default, its name.")
    art: t.Art | None = key("Its picture. By default, the gallery's image of the same name.")
    tags: t.Words = key("What it brings to mind, from its main theme to its side details.", [])
    allow: t.Rules = key("Warnings to silence for this card.", [])


class Deduction(
    Scenario,
    required="title",
    in_order="format game title author language * theme cards",
    in_view="title gallery cover author theme",
):
    """The top-level keys of a clue game."""

    noun = Phrase("a clue deck")

    rules: Rules | None = key("The numbers that the rules use.")
    gallery: Annotated[Scalar, t.file_of("folder")] | None = key(
        "A folder: each image in it is a card, named by its stem."
    )
    cards: Annotated[dict[Scalar, Picture], PartsByName("thing")] = key("The cards, each under its name.", {})
