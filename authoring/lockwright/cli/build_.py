import sys
from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import note, progress, say, show_changes, show_verdict
from lockwright.runtime.files import shown_path, spelled


@click.command("build")
@arguments.paths
@click.option(
    "--out", type=arguments.FOLDER, default="build", show_default=True, help="Each game gets a folder in here."
)
@click.option("--force", is_flag=True, help="Build a well-formed deck even if it fails the proof.")
@arguments.time_limit
def command(paths: tuple[Path, ...], out: Path, force: bool, time_limit: float) -> None:
    """Check, then write the pack, cards, players, graph and walkthrough."""
    from lockwright.pipeline.making.building import build
    from lockwright.publishing.graphs.drawing import GET_GRAPHVIZ
    from lockwright.publishing.graphs.graphviz_program import has_graphviz
    from lockwright.source.search import slug

    files = arguments.sources(paths)
    slugs = dict[str, Path]()
    for file in files:
        first = slugs.setdefault(slug(file).casefold(), file)
        if first != file:
            both = f"{shown_path(first)} and {shown_path(file)}"
            raise click.UsageError(f"{both} have the same slug, `{slug(file)}`. Rename one, or build them apart.")
    failed = built = False
    for file in files:
        checked = arguments.check_source(file, time_limit=time_limit, scripts=True)
        try:
            with progress(shown_path(file)) as report:
                written = build(checked, out, force, report)
        except OSError:
            show_changes(checked)  # the new numbers may be recorded already, so no later build would tell of them
            raise
        show_verdict(checked)
        if written:
            show_changes(checked)
            say(f"Built {shown_path(written[0].parent)}/: {', '.join(spelled(path.name) for path in written)}")
            for language in () if force else dict.fromkeys(each.language for each in checked.translation_errors):
                say(f"The `{language}` translation has errors, and is left out.")
        else:
            say("Not built. --force builds it all the same." if checked.complete and not force else "Not built.")
        failed = failed or not checked.ok
        built = built or bool(written)
    if built and not has_graphviz():
        note(GET_GRAPHVIZ)
    sys.exit(1 if failed else 0)
