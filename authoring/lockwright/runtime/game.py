"""What a compiled game of either kind has. Pictures, sounds and fonts are named by their asset in the pack."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lockwright.runtime.looks import Shown, ThemeName


@dataclass(kw_only=True)
class Theme:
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
    title: str = ""
    text: str = ""
    art: str = ""
    alt: str = ""
    landscape: bool = False


@dataclass(kw_only=True)
class Game:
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

    def assets(self) -> set[str]:
        own = {self.cover, self.music, self.theme.back, self.theme.template, *self.fonts, *self.theme.pictures.values()}
        return (own | {insert.art for insert in self.inserts} | set(self.text_pictures)) - {""}


def credits_of(assets: Mapping[str, bytes]) -> list[str]:
    """Those whom its SVG pictures name, in `data-credit`."""
    found = (re.search(rb'<svg[^<>]* data-credit="([^"<>]{1,200})"', data[:2000]) for data in assets.values())
    return sorted({html.unescape(each[1].decode(errors="replace")) for each in found if each})
