"""A story: a folder with its pictures, and a story.yaml with its words in each language (docs/lessons.md)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from lockwright.findings import Findings, Phrase, Refused, has_errors, listing
from lockwright.resources import TEMPLATES
from lockwright.runtime.looks import THEME_NAMES
from lockwright.source.disk.files import refuse_file
from lockwright.source.disk.paths import keep_inside
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.media.images import PICTURE_SUFFIXES
from lockwright.source.model import types as t
from lockwright.source.model import values
from lockwright.source.model.part import Part, key
from lockwright.source.model.validators import PartsByName, ValuesByName
from lockwright.source.reader import read_mapping
from lockwright.source.yaml.nodes import Scalar

FILE = "story.yaml"
FORMAT = 2  # format 1 had no `rooms`
Scenes = t.OneOrMore[t.OneOrMore[t.Text]]
_SCENES = {"places": 3, "tools": 2, "things": 2, "opened": 2, "end": 2}


class StoryWords(Part, required="title intro places tools things opened locks end"):
    """A story's texts in one language."""

    noun = Phrase("a story's words")

    title: t.Text = key("The game's title.", "")
    intro: t.Text = key("How it begins.", "")
    places: Scenes = key("The title and the text of each place. The middle one may be left out.", [])
    tools: Scenes = key("Of the object that is found in each place but the last.", [])
    things: Scenes = key("Of what each is used on.", [])
    opened: Scenes = key("Of what that gives.", [])
    locks: t.Words = key("The titles of two locks or more.", [])
    end: Scenes = key("Of the last lock, and of the winning card.", [])


class Room(Part):
    """The things in one of a story's places."""

    noun = Phrase("a room of a story")

    locks: Annotated[dict[Scalar, t.Point], ValuesByName("{1: [0.2, 0.5]}", values.read_text)] = key(
        "The locks in its picture, by their numbers, and where each is.", {}
    )
    last: t.Point | None = key("Where the lock is that the others lead to.")
    hidden: t.Point | None = key("Where the tool lies.")


class StoryFile(Part, required="words"):
    """The keys of a story.yaml."""

    noun = Phrase("a story")

    format: Annotated[int, t.integer(1, FORMAT)] = key("The version of this format.", 1)
    theme: Annotated[str, t.choice(*THEME_NAMES)] = key("Its look.", "classic")
    ages: t.Text = key("For whom it is, such as `8-12`.", "")
    rooms: t.OneOrMore[Room] = key("What is in the picture of each place.", [])
    words: Annotated[dict[Scalar, StoryWords], PartsByName("")] = key("Its words, by language.", {})


@dataclass
class Story:
    """A story that has been read from its folder."""

    folder: Path
    written: StoryFile

    def telling(self, language: str) -> StoryWords:
        words = {str(code): telling for code, telling in self.written.words.items()}
        if telling := words.get(language) or words.get(language.partition("-")[0]):
            return telling
        message = Phrase("this story is not told in `{language}`", language=language)
        raise refuse_file(self.folder / FILE, "schema", message, Phrase("choose {known}", known=listing(words, "or")))

    def picture(self, name: str) -> Path:
        files = (
            file for file in Snapshot().visible_in(self.folder / "art") if file.suffix.casefold() in PICTURE_SUFFIXES
        )
        if file := next((file for file in files if file.stem == name), None):
            return keep_inside(file, self.folder)
        message = Phrase("this story has no picture `{name}`", name=name)
        raise refuse_file(self.folder / FILE, "asset", message, Phrase("put it in the story's `art` folder"))


def read_story(folder: Path) -> Story:
    """Reads a story's folder. Raises Refused."""
    findings = Findings()
    written = StoryFile.read(
        read_mapping(Snapshot(), folder / FILE, findings, Phrase("copy one of Lockwright's stories"), FORMAT), findings
    )
    for telling in written.words.values():
        for name, wanted in _SCENES.items():
            if [len(scene) for scene in telling.value(name)] != [2] * wanted and not telling.has_fault(name):
                message = Phrase("`{key}` needs {wanted} items, each a title and a text", key=name, wanted=wanted)
                findings.add("schema", telling.where(name), message, Phrase("copy one of Lockwright's stories"))
        if len(telling.locks) < 2 and not telling.has_fault("locks"):
            findings.add("schema", telling.where("locks"), Phrase("a story needs two locks or more"), Phrase("add one"))
        known = set(map(str, range(1, len(telling.locks))))
        if written.rooms and (
            len(written.rooms) != 3 or not all(room.locks and known >= set(room.locks) for room in written.rooms)
        ):
            message = Phrase("`rooms` needs three items, each with some of the story's `locks` but its last")
            findings.add("schema", written.where("rooms"), message, Phrase("copy one of Lockwright's stories"))
    if has_errors(findings):
        raise Refused(*findings)
    return Story(folder, written)


def story_folders(*own: Path) -> dict[str, Path]:
    """Returns Lockwright's stories, and those in these folders."""
    folders = (folder for shelf in (TEMPLATES / "stories", *own) for folder in Snapshot().visible_in(shelf))
    return {folder.name: folder for folder in folders if (folder / FILE).is_file()}
