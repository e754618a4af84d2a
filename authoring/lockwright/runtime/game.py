"""What a compiled game of either kind has. Pictures, sounds and fonts are named by their asset in the pack."""

import html
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from lockwright.runtime.looks import Shown, ThemeName
from lockwright.runtime.words import Words


@dataclass(kw_only=True)
class Theme:
    """The colours, fonts and template of a game's cards."""

    name: ThemeName = "classic"  # it gives the shapes; its colours and fonts are among those below
    shown: Shown = "disc"
    colours: dict[str, str] = field(default_factory=dict)
    font: str = ""
    heading: str = ""
    back: str = ""
    template: str = ""
    pictures: dict[str, str] = field(default_factory=dict)  # those that the template names, by their paths


@dataclass(kw_only=True)
class Insert:
    """A sheet that is printed apart from the cards."""

    title: str = ""
    text: str = ""
    art: str = ""
    alt: str = ""
    landscape: bool = False


@dataclass(kw_only=True)
class Game:
    """One edition of a game. Each kind of game has a subclass, and a line in `stored.games.GAMES`."""

    kind: ClassVar[str]  # what its source has under `game`
    title: str
    author: str = ""
    language: str = "en"
    players: str = ""
    age: str = ""
    difficulty: int | None = None
    cover: str = ""
    cover_alt: str = ""
    music: str = ""
    address: str = ""  # where the app is on the web
    fonts: list[str] = field(default_factory=list)
    theme: Theme = field(default_factory=Theme)
    inserts: list[Insert] = field(default_factory=list)
    text_pictures: list[str] = field(default_factory=list)  # those that stand in a line of text
    words: dict[str, str] = field(default_factory=dict)  # Lockwright's printed phrases, if it lacks this language

    @property
    def wording(self) -> Words:
        """Lockwright's phrases in the game's language."""
        return Words(self.language, self.words)

    def sounds(self) -> set[str]:
        """Returns the sounds that the app plays."""
        return {self.music} - {""}

    def app_pictures(self) -> set[str]:
        """Returns the pictures that the app shows by themselves, and not on a card."""
        return set()

    def modifier_numbers(self) -> dict[str, int]:
        """Returns the numbers that players use and that are no card's, by name."""
        return {}

    def assets(self) -> set[str]:
        own = {self.cover, self.music, self.theme.back, self.theme.template, *self.fonts, *self.theme.pictures.values()}
        return (own | {insert.art for insert in self.inserts} | set(self.text_pictures)) - {""}


def credits_of(assets: Mapping[str, bytes], names: Iterable[str] | None = None) -> list[str]:
    """Returns those whom these assets, or all, name in `data-credit`. A Creative Commons licence gets its address."""
    drawings = (assets[name] for name in (assets if names is None else names) if name.endswith(".svg"))
    found = (re.search(rb'<svg[^<>]* data-credit="([^"<>]{1,200})"', data[:2000]) for data in drawings)
    return sorted({_with_address(html.unescape(each[1].decode(errors="replace"))) for each in found if each})


def _with_address(credit: str) -> str:
    licence = re.search(r"CC (BY[A-Z-]*) ([0-9]\.[0-9])$", credit)
    return f"{credit} (creativecommons.org/licenses/{licence[1].lower()}/{licence[2]})" if licence else credit
