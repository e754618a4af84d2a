"""A game that is ready to be played or printed."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lockwright.findings import Findings, Refused
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.stored.pack import Pack

if TYPE_CHECKING:
    from lockwright.pipeline.checked import Checked


@dataclass
class Opened:
    """A pack, with the path that it came from and, if that is a source, the results of its check."""

    path: Path
    pack: Pack
    checked: "Checked | None" = None  # for a source

    @classmethod
    def of(cls, checked: "Checked") -> "Opened":
        """Wraps a checked source.

        A source that is not well formed has no editions. It can still be passed on, to be mended.
        """
        return cls(checked.file, checked.complete or checked.pack or Pack(checked.slug, [], {}), checked)

    def errors_in(self, language: str | None) -> Findings:
        """Returns the errors of the translation that this language code would select."""
        errors = self.checked.translation_errors if self.checked and language else Findings()
        code = (language or "").casefold().replace("_", "-")
        if any(code == game.language.casefold() for game in self.pack.editions):
            return Findings(each for each in errors if each.language.casefold() == code)
        return Findings(each for each in errors if each.language.partition("-")[0] == code.partition("-")[0])

    def edition(self, language: str | None) -> AnyGame:
        """Returns the game in this language.

        Raises NoSuchLanguage, or Refused with the errors of a translation that has been left out.
        """
        errors = self.errors_in(language)
        if errors and all(game.language != errors[0].language for game in self.pack.editions):
            raise Refused(*errors)
        return self.pack.edition(language)
