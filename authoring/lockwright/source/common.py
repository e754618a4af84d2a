"""The keys that both games share."""

from typing import Annotated

from lockwright.source.part import Part, key, one_or_more
from lockwright.source.values import Colour, File, Files, Flag, Text, one_of, read_language, reads, shaped, whole

FORMAT = 1
GAMES = ("escape", "deduction")


class Colours(Part):
    noun = "the theme's colours"

    red: Colour | None = key("Red objects and modifiers.")
    blue: Colour | None = key("Blue objects and modifiers.")
    machine: Colour | None = key("Machine cards.")
    code: Colour | None = key("Code cards.")
    grey: Colour | None = key("Places, penalties and other cards.")
    paper: Colour | None = key("The background of a card's face.")
    ink: Colour | None = key("The text.")
    back: Colour | None = key("The background of a card's back.")


class Theme(Part):
    noun = "the theme"

    colours: Colours | None = key("Colours to use in place of the defaults.")
    font: Text | None = key("The font family for text: installed, or listed in `fonts`.")
    heading: Text | None = key("The font family for titles.")
    back: File | None = key("Art for the back of every card that has none of its own.")
    template: File | None = key("A Typst file that defines `front`, `back` or both, to replace the card design.")


class Insert(Part):
    noun = "an insert sheet"
    shorthand = "art"

    title: Text | None = key("The sheet's heading.")
    text: Text | None = key("The sheet's text.")
    art: File | None = key("A picture that fills the sheet, such as a map.")
    landscape: Flag = key("Whether the sheet lies on its side.", False)


class Scenario(Part):
    noun = "a source"

    format: Annotated[int, reads(whole(FORMAT, FORMAT)), shaped("integer")] = key(
        "The source format's version.", FORMAT
    )
    game: Annotated[str, reads(one_of(*GAMES)), shaped("string", enum=GAMES)] = key("Which game this is.", "escape")
    title: Text | None = key("The game's title.")
    author: Text | None = key("Who made it.")
    language: Annotated[str, reads(read_language), shaped("string", "boolean")] = key(
        "The language of its texts.", "en"
    )
    players: Text | None = key("How many can play, such as `2-6`.")
    age: Text | None = key("From what age, such as `10+`.")
    difficulty: Annotated[int, reads(whole(1, 3)), shaped("integer")] | None = key("From 1, easy, to 3, hard.")
    cover: File | None = key("A picture for the app and the start card's back.")
    music: File | None = key("A sound file that the app plays in a loop.")
    fonts: Files = key("Font files, or folders of them, for other scripts and for the theme.", [])
    include: Files = key("More YAML files that hold only `cards`. Globs are allowed.", [])
    theme: Theme | None = key("Colours, fonts and the card template.")
    inserts: Annotated[list[Insert], one_or_more(Insert)] = key("Sheets printed apart from the cards.", [])
