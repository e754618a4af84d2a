"""A whole build. Each file goes to a draft as it is made, and the last good build is replaced when all are ready."""

import contextlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from lockwright.deadline import Progress, silent
from lockwright.escape.overview.walkthrough import as_markdown
from lockwright.findings import Findings, Refused
from lockwright.pack import write_pack
from lockwright.pipeline.checked import Checked
from lockwright.pipeline.making.outputs import write_outputs
from lockwright.pipeline.making.printing import (
    QUICK_LOOK,
    add_to_app,
    booklet_of,
    pressing,
    printed_matter,
    solution_of,
)
from lockwright.pipeline.making.recording import record_numbers
from lockwright.pipeline.making.reporting import report_html
from lockwright.pipeline.opened import Opened
from lockwright.pipeline.views import graph_of, walkthrough_of
from lockwright.printing.sizes import Setup
from lockwright.publishing.app import App
from lockwright.publishing.graphs.drawing import draw
from lockwright.publishing.zipapp import write_zipapp
from lockwright.runtime.files import Content, delete, portable
from lockwright.source.disk.paths import keep_inside

# Files that only some games have. One that is left from an earlier build would mislead.
_OPTIONAL = ("key.pdf", "inserts.pdf", "solution.pdf")


def build(checked: Checked, out: Path, force: bool = False, progress: Progress = silent) -> list[Path]:
    """Builds a game, and returns the files written, which are none if errors stopped it.

    What printing finds is added to `checked`.
    """
    pack = checked.forced if force else checked.complete
    if pack is None or (checked.errors and not force):
        return []
    folder = out / portable(pack.slug)
    was_there = [each.exists() for each in (folder, out)]

    def files() -> Iterator[tuple[Path, Content]]:
        keep_inside(folder, checked.file.parent)
        for name, data in _make(Opened(checked.file, pack, checked), checked, force, progress):
            yield folder / portable(name), data
            del data
        if checked.errors and not force:
            raise Refused()
        record_numbers(checked)  # before any is replaced: printed numbers must never be unrecorded

    try:
        written = write_outputs(files(), checked.file)
    except Refused as refused:
        checked.add(Findings(refused.findings))
        for each, existed in zip((folder, out), was_there, strict=True):
            if not existed:
                with contextlib.suppress(OSError):
                    each.rmdir()
        return []
    for name in _OPTIONAL:
        if folder / name not in written:
            delete(folder / name)
    return [written[-1], *written[:-1]]


def _make(opened: Opened, checked: Checked, force: bool, progress: Progress) -> Iterator[tuple[str, Content]]:
    pack = opened.pack
    setup = Setup()
    app = App()
    findings = Findings()
    game = pack.editions[0]
    yield "play.pyz", partial(write_zipapp, pack)
    with pressing(opened, game, findings, progress=progress) as press:
        yield from ((f"{part}.pdf", pdf) for part, pdf in printed_matter(opened, press, setup).items())
        app.add(pack, press, booklet_of(game, solution_of(opened, QUICK_LOOK)))
    add_to_app(app, opened, pack.editions[1:], findings, progress, force=force)
    yield "app.html", app.page()
    progress("drawing the graph")
    graph = draw(graph_of(checked), "svg")
    yield "graph.svg", graph
    checked.add(findings)
    yield "report.html", report_html(checked, app, graph)
    del app
    yield "walkthrough.md", as_markdown(game.title, walkthrough_of(checked)).encode()
    # The pack last: `print --changed` compares with it, so it must not be new while a PDF is still old.
    yield f"{pack.slug}.pack", partial(write_pack, pack)
