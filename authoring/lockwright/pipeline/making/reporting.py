"""The report on a checked source, whole or step by step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lockwright.deadline import Deadline, silent
from lockwright.deduction.simulation import rates_of_keys
from lockwright.findings import Findings, Refused
from lockwright.pipeline.checked import Checked
from lockwright.pipeline.making.printing import add_to_app, typeset_everything
from lockwright.pipeline.opened import Opened
from lockwright.pipeline.views import graph_of, waits_of, walkthrough_of
from lockwright.publishing.app import App
from lockwright.publishing.graphs.drawing import draw
from lockwright.publishing.report import ReportPage
from lockwright.runtime.deduction.deck import ClueDeck
from lockwright.runtime.files import Content


def _first_report(checked: Checked) -> ReportPage:
    """Returns the report with all that needs neither Typst nor Graphviz."""
    assert checked.pack
    report = ReportPage(
        checked.pack.editions[0], checked.findings, "", walkthrough_of(checked), simulation=checked.simulation
    )
    if checked.analysis:
        report.pacing = checked.analysis.pacing
        report.graphs["puzzles"] = draw(graph_of(checked, "puzzles"), "svg", waits_of(checked))
    return report


def _typeset(report: ReportPage, checked: Checked, app: App) -> ReportPage:
    faces = {"faces": app.first_faces(), "shared": app.faces.shared()}
    return replace(report, findings=checked.findings, summary=checked.summary() if checked.ok else "", faces=faces)


def _finished(report: ReportPage, graph: bytes) -> ReportPage:
    rates = rates_of_keys(report.game, Deadline()) if isinstance(report.game, ClueDeck) and report.simulation else ()
    return replace(report, graphs=report.graphs | {"cards": graph}, rates=rates)


def report_html(checked: Checked, app: App, graph: bytes) -> Content:
    """Returns the report of a source that has a pack. The faces are those in `app`."""
    return _finished(_typeset(_first_report(checked), checked, app), graph).page()


@dataclass
class Preview:
    """The pages of `serve`. Findings come first, with the faces and the graph from before, since those take longer."""

    _last: ReportPage | None = None

    def pages(self, checked: Checked) -> Iterator[dict[str, bytes]]:
        """Yields the pages three times, as more is ready. `checked` has all its findings once the second has come."""
        assert checked.pack
        report = _first_report(checked)
        if self._last:
            report = replace(report, faces=self._last.faces, graphs=self._last.graphs | report.graphs)
        yield {"/": report.html()}
        app = App()
        findings = Findings()
        pages = {}
        try:
            opened = Opened(checked.file, checked.forced or checked.pack, checked)
            add_to_app(app, opened, opened.pack.editions, findings, silent, force=True)
            pages["/app.html"] = app.html()
            findings += typeset_everything(checked, silent) if checked.forced else []
        except Refused as refused:
            findings += refused.findings
        checked.add(findings)
        self._last = _typeset(report, checked, app)
        yield pages | {"/": self._last.html()}
        self._last = _finished(self._last, draw(graph_of(checked), "svg"))
        yield {"/": self._last.html()}
