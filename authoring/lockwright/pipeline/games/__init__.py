"""What differs between the games while a source is checked. Each is one module here, and a line in `MODELS`."""

from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from lockwright.deadline import Deadline
from lockwright.pipeline.checked import Checked, Options
from lockwright.source.media.assets import Assets
from lockwright.source.reader import Source

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.escape.overview.walkthrough import Section


class GameType(Protocol):
    """What each module of this folder has."""

    def check(self, checked: Checked, source: Source, assets: Assets, options: Options, deadline: Deadline) -> None:
        """Fills in `checked`. Its findings go to `assets.findings`."""

    def graph(self, checked: Checked, view: str) -> "nx.MultiGraph[str]": ...

    def walkthrough(self, checked: Checked) -> "list[Section]": ...


def game_of(checked: Checked) -> GameType:
    """Returns the module that checks this type of game. It is imported only now."""
    return cast(GameType, import_module(f"{__name__}.{checked.game}"))
