"""The public API. Import these names from `lockwright`; docs/api.md describes them."""

import os
from dataclasses import dataclass
from pathlib import Path

from lockwright.deadline import DEFAULT_TIME_LIMIT
from lockwright.findings import Refused
from lockwright.findings.machine import as_json
from lockwright.pipeline import checking
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.opening import open_game
from lockwright.runtime.shape import Damaged
from lockwright.runtime.stored.pack import Pack
from lockwright.source.search import scenario_in

__all__ = ["Finding", "Game", "Report", "SourceError", "build", "check", "load"]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """An error or a warning about a source, with its place and a remedy."""

    rule: str
    severity: str
    message: str
    hint: str
    names: list[str]
    file: str
    line: int
    column: int
    play: list[str] | None
    repairs: list[dict[str, object]]


@dataclass(frozen=True, kw_only=True)
class Game:
    """A game that has been loaded from a source or a pack."""

    slug: str
    game: str
    title: str
    cards: list[str]
    numbers: dict[str, int | str]
    languages: list[str]


@dataclass(frozen=True, kw_only=True)
class Report:
    """What `check` or `build` has found out, and the files that were written."""

    ok: bool
    solvable: bool | None
    solution: list[str] | None
    numbers: dict[str, int | str]
    findings: list[Finding]
    files: list[Path]


class SourceError(Exception):
    """A source that is not well formed, or a damaged pack. For a source, `findings` says why."""

    def __init__(self, message: str, findings: list[Finding] | None = None) -> None:
        super().__init__(message)
        self.findings = findings or []


def load(path: str | os.PathLike[str]) -> Game:
    """Reads a source or a pack, without proving it."""
    try:
        pack: Pack = open_game(_file(path)).pack
    except Refused as refused:
        raise SourceError(str(refused), [Finding(**as_json(finding)) for finding in refused.findings]) from None
    except Damaged as damaged:
        raise SourceError(str(damaged)) from None
    game = pack.editions[0]
    languages = [edition.language for edition in pack.editions]
    cards = [card.name for card in game.cards]
    return Game(
        slug=pack.slug, game=pack.kind, title=game.title, cards=cards, numbers=pack.numbers(), languages=languages
    )


def check(
    path: str | os.PathLike[str], *, time_limit: float = DEFAULT_TIME_LIMIT, guesses: bool = False, cards: bool = False
) -> Report:
    """Checks and proves one source, and writes nothing."""
    return _report(
        checking.check(_file(path), Options(time_limit=time_limit, guesses=guesses, cards=cards, scripts=True)),
        [],
    )


def build(
    path: str | os.PathLike[str],
    out: str | os.PathLike[str] = "build",
    *,
    force: bool = False,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Report:
    """Checks one source, and writes its files to `out/SLUG/`."""
    from lockwright.pipeline.making import building

    checked = checking.check(_file(path), Options(time_limit=time_limit, scripts=True))
    return _report(checked, building.build(checked, Path(out), force))


def _file(path: str | os.PathLike[str]) -> Path:
    file = scenario_in(Path(path)) if Path(path).is_dir() else Path(path)
    if file is None or not file.exists():
        raise FileNotFoundError(f"there is no source at {os.fspath(path)}")
    return file


def _report(checked: Checked, files: list[Path]) -> Report:
    findings = [Finding(**as_json(finding)) for finding in checked.findings]
    numbers = checked.pack.numbers() if checked.pack else {}
    return Report(
        ok=checked.ok,
        solvable=checked.solvable,
        solution=checked.solution,
        numbers=numbers,
        findings=findings,
        files=files,
    )
