import sys
from functools import partial
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import progress, say, show
from lockwright.findings import Findings, Refused, has_errors, listing, stops_the_game
from lockwright.runtime.files import Content, portable, shown_path


@click.command("bundle")
@arguments.paths
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="An .html file, a .pyz file, or a folder for both. By default build/SLUG.",
)
@click.option("--site", is_flag=True, help="Write a folder for a web host. It installs on phones, and works offline.")
@arguments.force
@arguments.time_limit
def command(paths: tuple[Path, ...], output: Path | None, site: bool, force: bool, time_limit: float) -> None:
    """Write app.html and play.pyz, players that need nothing installed.

    With several games, the app offers a choice of them.
    """
    from lockwright.pipeline.making.printing import add_to_app
    from lockwright.publishing.app import App
    from lockwright.publishing.site import site_files
    from lockwright.publishing.zipapp import write_zipapp

    files = [file for path in paths for file in (arguments.sources([path]) if path.is_dir() else [path])]
    games = [arguments.open_proved(file, force, time_limit) for file in dict.fromkeys(files)]
    output = output or Path("build", portable(games[0].pack.slug) if len(games) == 1 else "", "site" if site else "")
    kind = output.suffix.casefold()
    findings = Findings()
    made: dict[Path, Content] = {}
    if site and kind in (".html", ".htm", ".pyz"):
        raise click.UsageError("A site is several files. Give -o a folder.")
    if kind == ".pyz" and len(games) > 1:
        raise click.UsageError("A .pyz holds one game. Bundle several into an .html file.")
    if kind not in (".html", ".htm") and len(games) == 1 and not site:
        made[output if kind == ".pyz" else output / "play.pyz"] = partial(write_zipapp, games[0].pack)
    if kind != ".pyz":
        app = App()
        with progress("bundling") as report:
            for opened in games:
                add_to_app(app, opened, opened.pack.editions, findings, report, force=force)
        if stops_the_game(findings) and not force:
            raise Refused(*findings)
        if site:
            made = {output / name: data for name, data in site_files(app).items()}
        else:
            made[output if kind in (".html", ".htm") else output / "app.html"] = app.page()
    show(findings, err=True)
    left_out = [opened for opened in games if arguments.tell_of_left_out(opened)]
    say(f"Wrote {listing(map(shown_path, arguments.deliver(made.items(), *games)))}")
    sys.exit(1 if left_out or (has_errors(findings) and not force) else 0)
