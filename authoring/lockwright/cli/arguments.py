"""The arguments and options that commands share."""

import math
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lockwright.cli.output import MISREADINGS, fail, note, progress, show, show_changes
from lockwright.deadline import DEFAULT_TIME_LIMIT
from lockwright.findings import Refused, count, listing
from lockwright.printing.sizes import CARD_SIZES, PAPER_SIZES, Size, parse_size
from lockwright.runtime.files import Content, shown_path

if TYPE_CHECKING:
    from lockwright.pipeline.checked import Checked
    from lockwright.pipeline.opened import Opened
    from lockwright.runtime.stored.games import AnyGame

EXISTING_PATH = click.Path(exists=True, readable=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


class AmountType(click.FloatRange):
    """The type of an option that takes a number within a range. It refuses `nan`."""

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


path = click.argument("path", type=EXISTING_PATH)
paths = click.argument("paths", metavar="PATH...", type=EXISTING_PATH, nargs=-1, required=True)
time_limit = click.option(
    "--time-limit",
    type=AmountType(0),
    default=DEFAULT_TIME_LIMIT,
    metavar="SECONDS",
    show_default=True,
    help="For each source.",
)
force = click.option("--force", is_flag=True, help="Go on even if the game has errors, or a text does not fit.")
language = click.option("--language", metavar="CODE", help="Use this translation, such as fr.")
low_ink = click.option("--low-ink", is_flag=True, help="Outlines in place of coloured areas, and white backs.")
paper = _size_option("--paper", PAPER_SIZES, "a4")
card = _size_option("--card", CARD_SIZES, None, " By default unlock, or square for a clue deck.")


browser = click.option("--no-browser", is_flag=True, help="Only print the link.")


def port(usual: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Returns the `--port` option, with this default."""
    kind = click.IntRange(0, 65535)
    return click.option(
        "--port", type=kind, default=usual, show_default=True, metavar="N", help="0 takes any free port."
    )


def sources(places: Iterable[Path]) -> list[Path]:
    """Returns the main file of each source at or below these paths. A path that holds none is a usage error."""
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
    """Returns the main file of the only source at this path. None, or several, is a usage error."""
    first, *others = sources([place])
    if others:
        raise click.UsageError(
            f"{shown_path(place)} holds {len(others) + 1} sources. Name one, such as {shown_path(first)}."
        )
    return first


def check_source(file: Path, **options: Any) -> "Checked":
    """Checks a source with these `Options`, and shows progress while that takes long."""
    from lockwright.pipeline.checked import Options
    from lockwright.pipeline.checking import check

    with progress(shown_path(file)) as report:
        return check(file, Options(progress=report, **options))


def open_to_play(place: Path, language: str | None) -> "Opened":
    """Opens a source or a pack to be played. A source is neither proved nor written to."""
    opened = _open(place, needs_assets=False)
    if errors := opened.errors_in(language):
        raise Refused(*errors)
    return opened


def open_proved(place: Path, force: bool, time_limit: float) -> "Opened":
    """Opens a source or a pack to make cards or an app from. Its errors end the command, unless `force` is set."""
    opened = _open(place, time_limit=time_limit, force=force)
    if opened.checked is None:
        return opened
    show((finding for finding in opened.checked.findings if finding.rule.endswith("-translation")), err=True)
    show((finding for finding in opened.checked.errors if finding.rule not in MISREADINGS), err=True)
    if opened.checked.errors and not force:
        fail("this game has errors, so nothing was made. Mend them, or add --force to use it as it is.")
    return opened


def tell_of_left_out(opened: "Opened") -> bool:
    """Shows the errors of each translation that an app is made without. True if there is one."""
    errors = opened.checked.translation_errors if opened.checked else []
    show(errors, err=True)
    kept = {game.language for game in opened.pack.editions}
    languages = [language for language in dict.fromkeys(error.language for error in errors) if language not in kept]
    for language in languages:
        note(f"the `{language}` translation has errors, and is left out", "warning", "yellow")
    return bool(languages)


def _open(place: Path, **options: Any) -> "Opened":
    from lockwright.pipeline.opening import open_game

    file = one_source(place) if place.is_dir() else place
    with progress(shown_path(file)) as report:
        opened = open_game(file, report, **options)
    if opened.checked:
        show(
            (finding for finding in opened.checked.findings if finding.rule in MISREADINGS and not finding.language),
            err=True,
        )
    return opened


def edition_to_print(opened: "Opened", language: str | None, force: bool) -> "AnyGame":
    """Returns the game in this language. An incomplete translation ends the command, unless `force` is set."""
    from lockwright.pipeline.translating import untranslated

    game = opened.edition(language)
    show(opened.errors_in(game.language), err=True)
    if opened.checked and (paths := untranslated(opened.checked, game.language)):
        fault = f"{count(len(paths), 'text')} in `{game.language}` would be missing or out of date"
        fault += f": {listing(paths, most=3)}"
        if not force:
            fail(f"{fault}. Run `lockwright translate` and mend them, or add --force.")
        note(fault, "warning", "yellow")
    return game


def record_numbers(opened: "Opened") -> None:
    """Records a source's numbers, and says what that has changed. It must come before any card leaves Lockwright."""
    from lockwright.pipeline.making import recording

    if opened.checked and recording.record_numbers(opened.checked):
        show_changes(opened.checked)


def deliver(files: Iterable[tuple[Path, Content]], *games: "Opened") -> list[Path]:
    """Writes cards or an app, and records the numbers in them."""
    from lockwright.pipeline.making.outputs import write_outputs

    def then_recorded() -> Iterator[tuple[Path, Content]]:
        yield from files
        for opened in games:
            record_numbers(opened)

    return write_outputs(then_recorded(), *(opened.path for opened in games))


def spare_inputs(output: Path, *inputs: Path) -> None:
    """Refuses an output path that would replace one of the inputs, a source or a pack."""
    if output.resolve() in [each.resolve() for each in inputs] or output.suffix.casefold() in (
        ".yaml",
        ".yml",
        ".lock",
        ".pack",
    ):
        raise click.UsageError(
            f"Writing to {shown_path(output)} would replace a source or a pack. Choose another name."
        )
