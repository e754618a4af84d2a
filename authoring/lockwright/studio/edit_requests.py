"""The edits that a page can ask for. The key `do` says which an edit is."""

from typing import Annotated, Any, Literal

from pydantic import Field

from lockwright.runtime.shape import KeyedData
from lockwright.source.disk.records import JsonRecord
from lockwright.source.model.shapes import Space

Steps = list[str | int]  # the way to a value in the source, such as ["cards", "door", "solutions", 0]


class Replacing(JsonRecord):
    """An edit that replaces something, and is not made if that has been changed elsewhere meanwhile.

    `was` lists all that the page may have seen there, since it may not know which of its earlier edits have arrived.
    """

    was: list[Any] | None = None


class AtPlace(Replacing):
    """An edit of one value in the source."""

    place: Steps


class SetValue(AtPlace):
    """Sets a value, or takes it out if it is null."""

    do: Literal["set"]
    value: Any


class Remove(AtPlace):
    """Removes a card, a solution or another part, with what names it."""

    do: Literal["remove"]
    place: Steps = Field(min_length=2)


class Relabel(AtPlace):
    """Gives the button at the place, which is on a designer's own machine, another label."""

    do: Literal["relabel"]
    place: Steps = Field(min_length=5, max_length=5)
    label: str = Field(min_length=1)


class RenameInRules(AtPlace):
    """Renames an unknown of the puzzle at the place, or a part of the machine there."""

    do: Literal["rename_in_rules"]
    old: str
    new: str


class Attach(AtPlace):
    """Saves the uploaded file in the game's folder, and writes its path at the place."""

    do: Literal["attach"]
    place: Steps = Field(min_length=1)
    name: str


class Add(JsonRecord):
    """Adds something under a name that is made from `words`. A card goes into the file of the card that is `near`."""

    do: Literal["add"]
    place: Steps = Field(min_length=1)
    words: str
    value: Any
    near: str = ""


class AddPicture(JsonRecord):
    """Adds the uploaded file to a clue deck's gallery."""

    do: Literal["picture"]
    name: str


class AddPuzzle(JsonRecord):
    """Adds a lock and its clue cards, which the card `host` shows."""

    do: Literal["puzzle"]
    kind: str
    host: str


class CopyCard(JsonRecord):
    """Adds a copy of a card."""

    do: Literal["copy"]
    card: str


class EditQuestion(JsonRecord):
    """Changes a lesson's question. It is added if there `was` none, and removed if there is no new `question`."""

    do: Literal["question"]
    was: KeyedData | None
    question: KeyedData | None


class SetLeniency(JsonRecord):
    """Says whether a lesson lets small slips of spelling through."""

    do: Literal["leniency"]
    value: bool


class EditLanguages(JsonRecord):
    """Begins or removes a translation."""

    do: Literal["language", "remove_language"]
    language: str


class Translate(Replacing):
    """Sets the translation of one text. `item` is its position, if the path holds a list."""

    do: Literal["translate"]
    language: str
    path: str
    item: int
    value: Any


class UndoOrRedo(JsonRecord):
    """Goes one step through the edits of the tab that asks."""

    do: Literal["undo", "redo"]


class SetText(Replacing):
    """Replaces the whole text of one of the game's files."""

    do: Literal["text"]
    file: str
    text: str


class MakeRepair(JsonRecord):
    """Makes one of a finding's repairs. Both are known by their positions in this revision's review."""

    do: Literal["repair"]
    revision: int
    finding: int
    repair: int


class Rename(JsonRecord):
    """Renames something everywhere."""

    do: Literal["rename"]
    space: Space
    old: str
    new: str


class GoBack(JsonRecord):
    """Restores an earlier version."""

    do: Literal["go_back"]
    time: int


class EditScript(JsonRecord):
    """Writes a winning play into a play script, or removes the script."""

    do: Literal["record_script", "remove_script"]
    file: str


# Several of the first sort can be made as one step. One of the second sort must come by itself.
SourceEdit = (
    SetValue
    | Remove
    | Relabel
    | RenameInRules
    | Attach
    | Add
    | AddPicture
    | AddPuzzle
    | CopyCard
    | EditQuestion
    | SetLeniency
    | EditLanguages
    | Translate
)
LoneEdit = UndoOrRedo | SetText | MakeRepair | Rename | GoBack | EditScript
AnyEdit = Annotated[SourceEdit | LoneEdit, Field(discriminator="do")]


class EditRequest(JsonRecord):
    """Some edits, which are one step to undo."""

    author: str  # the page that asks
    edits: list[AnyEdit]
    tab: str = ""  # which outlasts a reload, and has its own steps to undo; by default the page
    group: str = ""  # requests of one group, such as the letters of a word, are undone together
    typed: bool = False  # so the page's forms stay as they are
    version: str = ""  # of the game that the page has seen, in which the edits' places are meant
    card: str = ""  # whose face is on show
