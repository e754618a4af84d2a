"""The arguments and options that commands share."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lockwright.cli.output import MISREADINGS, note, progress, show
from lockwright.findings import listing
from lockwright.printing.sizes import CARDS, PAPERS, Size, parse_size
from lockwright.runtime.files import shown_path
from lockwright.watch import DEFAULT_TIME_LIMIT

if TYPE_CHECKING:
    from lockwright.pipeline.checked import Checked
    from lockwright.pipeline.opening import Opened

EXISTING = click.Path(exists=True, readable=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


class Amount(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        amount = super().convert(value, param, ctx)
        return self.fail("that is not a number", param, ctx) if math.isnan(amount) else amount


def _sized(named: dict[str, Size]) -> Callable[[click.Context, click.Parameter, str | None], Size | None]:
    def convert(ctx: click.Context, param: click.Parameter, text: str | None) -> Size | None:
        try:
            return None if text is None else parse_size(text, named)
        except ValueError as error:
            raise click.BadParameter(f"`{text}` is not a size: {error}") from None

    return convert


def _size_option(
    name: str, named: dict[str, Size], default: str | None, more: str = ""
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    def complete(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
        return [choice for choice in named if choice.startswith(start)]

    description = f"{', '.join(named)}, or WxH in mm.{more}"
    return click.option(
        name,
        default=default,
        show_default=True,
        metavar="SIZE",
        callback=_sized(named),
        shell_complete=complete,
        help=description,
    )


path = click.argument("path", type=EXISTING)
paths = click.argument("paths", metavar="PATH...", type=EXISTING, nargs=-1, required=True)
time_limit = click.option(
    "--time-limit",
    type=Amount(0),
    default=DEFAULT_TIME_LIMIT,
    metavar="SECONDS",
    show_default=True,
    help="For each source.",
)
language = click.option("--language", metavar="CODE", help="Use this translation, such as fr.")
low_ink = click.option("--low-ink", is_flag=True, help="Outlines in place of coloured areas, and white backs.")
paper = _size_option("--paper", PAPERS, "a4")
card = _size_option("--card", CARDS, None, " By default unlock, or square for a clue deck.")


browser = click.option("--no-browser", is_flag=True, help="Only print the link.")


def port(usual: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    kind = click.IntRange(0, 65535)
    return click.option(
        "--port", type=kind, default=usual, show_default=True, metavar="N", help="0 takes any free port."
    )


def sources(places: Iterable[Path]) -> list[Path]:
    from lockwright.pipeline.opening import is_pack
    from lockwright.source.search import find_sources

    files: list[Path] = []
    for place in places:
        if is_pack(place):
            raise click.UsageError(f"{shown_path(place)} is a pack, and this command needs its source.")
        found = find_sources([place])
        if not found:
            raise click.UsageError(
                f"There is no scenario.yaml, or other .yaml file with a game, in {shown_path(place)}."
            )
        files += found
    return find_sources(files)  # drops a source that two paths both lead to


def one_source(place: Path) -> Path:
    first, *others = sources([place])
    if others:
        raise click.UsageError(
            f"{shown_path(place)} holds {len(others) + 1} sources. Name one, such as {shown_path(first)}."
        )
    return first


def check_source(file: Path, **options: Any) -> "Checked":
    from lockwright.pipeline.checking import Options, check

    with progress(shown_path(file)) as report:
        return check(file, Options(progress=report, **options))


def open_path(place: Path, for_players: bool = True) -> "Opened":
    """A source or a pack. `for_players` is for output that leaves this machine."""
    from lockwright.pipeline.opening import open_game

    file = one_source(place) if place.is_dir() else place
    with progress(shown_path(file)) as report:
        opened = open_game(file, report, needs_assets=for_players)
    if opened.checked:
        show((finding for finding in opened.checked.findings if finding.rule in MISREADINGS), err=True)
    if for_players and opened.checked and opened.checked.lock != opened.checked.earlier:
        from lockwright.pipeline.renumbering import changes, renamings

        if renamed := renamings(opened.checked):
            note(renamed, "warning", "yellow")
        if moved := [f"{name} {old} → {new}" for name, old, new in changes(opened.checked) if old is not None]:
            note(f"cards printed earlier no longer match: {listing(moved)}", "warning", "yellow")
        note(f"these numbers are not recorded, so an edit may change them; run `lockwright number {shown_path(place)}`")
    return opened


def spare_inputs(output: Path, *inputs: Path) -> None:
    if output.resolve() in [each.resolve() for each in inputs] or output.suffix.casefold() in (
        ".yaml",
        ".yml",
        ".lock",
        ".pack",
    ):
        raise click.UsageError(
            f"Writing to {shown_path(output)} would replace a source or a pack. Choose another name."
        )
