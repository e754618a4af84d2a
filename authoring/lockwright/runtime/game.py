"""What a compiled game of either kind has. Pictures, sounds and fonts are named by their asset in the pack."""

from dataclasses import dataclass, field


@dataclass(kw_only=True)
class Theme:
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
    music: str = ""
    fonts: list[str] = field(default_factory=list)
    theme: Theme = field(default_factory=Theme)
    inserts: list[Insert] = field(default_factory=list)

    def assets(self) -> set[str]:
        own = {self.cover, self.music, self.theme.back, self.theme.template, *self.fonts, *self.theme.pictures.values()}
        return (own | {insert.art for insert in self.inserts}) - {""}
