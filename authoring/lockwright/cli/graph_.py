from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import note, progress, say
from lockwright.findings import Refused
from lockwright.pipeline.making.outputs import write_outputs
from lockwright.runtime.files import shown_path
from lockwright.runtime.stored.games import GAMES


@click.command("graph")
@arguments.path
@click.option("-o", "--output", type=arguments.FILE, required=True, help="A .svg, .dot, .mmd, .png or .pdf file.")
@click.option(
    "--view",
    type=click.Choice(["cards", "puzzles"], False),
    default="cards",
    show_default=True,
    help="Every card, or only what players work out, by place.",
)
@click.option("--logs", type=arguments.EXISTING_PATH, multiple=True, help="Play logs by which to colour the puzzles.")
@arguments.time_limit
def command(path: Path, output: Path, view: str, logs: tuple[Path, ...], time_limit: float) -> None:
    """Draw how the cards lead to each other, with any faults marked."""
    from lockwright.pipeline.views import graph_of, waits_of
    from lockwright.publishing.graphs.drawing import FORMATS, GET_GRAPHVIZ, draw
    from lockwright.publishing.graphs.graphviz_program import has_graphviz

    form = output.suffix.casefold()[1:]
    if form not in FORMATS:
        raise click.BadParameter(f"its name must end in {', '.join('.' + each for each in FORMATS)}", param_hint="-o")
    checked = arguments.check_source(arguments.one_source(path), time_limit=time_limit)
    if checked.pack is None:
        raise Refused(*checked.findings)
    if view == "puzzles" and not GAMES[checked.game].has_steps:
        raise click.UsageError("A clue deck has no puzzles. Leave --view out to see the links between its cards.")
    with progress("drawing the graph"):
        write_outputs([(output, draw(graph_of(checked, view), form, waits_of(checked, logs)))], checked.file)
    say(f"Wrote {shown_path(output)}")
    if errors := dict.fromkeys(finding.rule for finding in checked.findings if finding.severity == "error"):
        note(f"this deck has errors ({', '.join(errors)}); `lockwright check` explains them")
    if view == "cards" and form not in ("dot", "mmd") and not has_graphviz():
        note(GET_GRAPHVIZ)
