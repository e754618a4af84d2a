"""A whole build: everything is made in memory, and the last good build is replaced only when all of it is ready."""

from pathlib import Path

from lockwright.escape.overview.walkthrough import as_markdown
from lockwright.findings import Findings, Refused
from lockwright.pack import pack_bytes
from lockwright.pipeline.checked import Checked
from lockwright.pipeline.opening import Opened
from lockwright.pipeline.printing import add_to_app, pressing, printed_matter
from lockwright.pipeline.reporting import report
from lockwright.pipeline.views import graph_of, walkthrough_of
from lockwright.printing.sizes import Setup
from lockwright.publishing.app import App
from lockwright.publishing.drawing import draw
from lockwright.publishing.zipapp import zipapp_bytes
from lockwright.runtime.files import file_name, write_together
from lockwright.source.lock import write_lock
from lockwright.watch import Progress, silent

# Files that only some games have. One that is left from an earlier build would mislead.
_OPTIONAL = ("inserts.pdf", "solution.pdf")


def build(checked: Checked, out: Path, force: bool = False, progress: Progress = silent) -> list[Path]:
    """The files written; none if errors stopped the build. What printing finds is added to `checked`."""
    pack = checked.complete
    if pack is None or not (checked.ok or force):
        return []
    opened = Opened(checked.file, pack, checked)
    try:
        files = _make(opened, checked, progress)
    except Refused as refused:
        checked.add(Findings(refused.findings))
        return []
    if not (checked.ok or force):
        return []
    folder = out / file_name(pack.slug)
    # The lock first: printed numbers must never be unrecorded.
    write_lock(checked.file, checked.lock)
    for name in set(_OPTIONAL) - set(files):
        (folder / name).unlink(missing_ok=True)
    # The pack last: `print --changed` compares with it, so it must not be new while a PDF is still old.
    last_first = write_together((folder / file_name(name), data) for name, data in reversed(files.items()))
    return last_first[::-1]


def _make(opened: Opened, checked: Checked, progress: Progress) -> dict[str, bytes]:
    pack, setup, app, findings = opened.pack, Setup(), App(), Findings()
    game, walkthrough = pack.editions[0], walkthrough_of(checked)
    files = {f"{pack.slug}.pack": pack_bytes(pack), "play.pyz": zipapp_bytes(pack)}
    with pressing(opened, game, findings, progress=progress) as press:
        files |= {f"{part}.pdf": pdf for part, pdf in printed_matter(opened, press, setup).items()}
        app.add(pack, press)
    add_to_app(app, opened, pack.editions[1:], findings, progress)
    files["app.html"] = app.html()
    progress("drawing the graph")
    files["graph.svg"] = draw(graph_of(checked), "svg")
    checked.add(findings)
    files["report.html"] = report(checked, app, files["graph.svg"])
    files["walkthrough.md"] = as_markdown(game.title, walkthrough).encode()
    return files
