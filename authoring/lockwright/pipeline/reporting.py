"""The report on a checked source, and the live preview's two pages."""

from dataclasses import dataclass, field
from pathlib import Path

from lockwright.findings import Findings, Refused
from lockwright.findings.text import render
from lockwright.pipeline.checked import Checked
from lockwright.pipeline.checking import Options, check
from lockwright.pipeline.opening import Opened
from lockwright.pipeline.printing import add_to_app
from lockwright.pipeline.views import graph_of, walkthrough_of
from lockwright.publishing.app import App
from lockwright.publishing.drawing import draw
from lockwright.publishing.report import report_html
from lockwright.publishing.server import Site
from lockwright.runtime.terminal import Ink
from lockwright.watch import silent


def report(checked: Checked, app: App, graph: bytes) -> bytes:
    """For a source that has a pack. The faces are those in `app`."""
    assert checked.pack
    analysis = checked.analysis
    return report_html(
        game=checked.pack.editions[0],
        verdict=f"This game {checked.summary()}" if checked.ok else "",
        findings=checked.findings,
        graph=graph,
        pacing=analysis.pacing if analysis else None,
        simulation=checked.simulation,
        sections=walkthrough_of(checked),
        faces={"faces": app.first_faces(), "shared": app.faces.shared()},
    )


@dataclass
class Preview:
    file: Path
    site: Site = field(default_factory=Site)
    _app: App = field(default_factory=App)

    def refresh(self) -> Checked:
        """The findings go out first, with the faces from before, since typesetting takes longer than the proof."""
        checked = check(self.file, Options(scripts=True))
        if checked.pack is None:
            self.site.publish(problem="\n\n".join(render(finding, Ink()) for finding in checked.findings[:20]))
            return checked
        graph = draw(graph_of(checked), "svg")
        self.site.publish({"/": report(checked, self._app, graph)})
        app, findings = App(), Findings()
        try:
            add_to_app(app, Opened(self.file, checked.pack, checked), checked.pack.editions, findings, silent)
            self._app = app
        except Refused as refused:
            findings += refused.findings
        checked.add(findings)
        self.site.publish(
            {"/": report(checked, self._app, graph)} | ({"/app.html": app.html()} if self._app is app else {})
        )
        return checked
