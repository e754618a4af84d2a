"""One look at a game as it now is: its numbers, its faces and its proof, each told of as soon as it is known."""

import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from lockwright.deadline import DEFAULT_TIME_LIMIT, Deadline, OutOfTime
from lockwright.findings import Finding, Findings, Phrase, Span
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.making.printing import locate
from lockwright.pipeline.opened import Opened
from lockwright.pipeline.views import graph_of, waits_of
from lockwright.publishing.graphs.drawing import draw
from lockwright.publishing.page_data import cards_of, shown_findings
from lockwright.runtime.stored.games import GAMES
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.yaml.nodes import Mapping as Nodes
from lockwright.source.yaml.nodes import lookup
from lockwright.studio.faces import DrawnFace, typeset, wanted_of
from lockwright.studio.messages import ReviewState
from lockwright.studio.places import place_of


class Review:
    """Checks a game and typesets its faces in the background. `state` is what the page shows of that.

    `faces` outlasts the review, so that a face is typeset only once. The face of the card named `first` is drawn before
    the others, and `changed` is called whenever there is news.
    """

    def __init__(self, file: Path, faces: dict[str, DrawnFace], first: str, changed: Callable[[], None]) -> None:
        self.file = file
        self.faces = faces
        self.first = first
        self.state = ReviewState(verdict="checking", summary="", findings=[], proved=False)
        self.numbered: Checked | None = None
        self.findings = Findings()
        self.is_numbered = threading.Event()  # or never will be
        self.is_proved = threading.Event()  # or never will be
        self.is_stopped = False
        self._changed = changed
        self._errors = 1
        self._deadline = Deadline(DEFAULT_TIME_LIMIT)
        self._graphs: dict[str, bytes] = {}
        self._drawing = threading.Lock()
        self._telling = threading.Lock()  # the proof and the typesetting both have news

    def start(self, snapshot: Snapshot) -> None:
        threading.Thread(target=self._run, args=(snapshot,), daemon=True).start()

    def stop(self) -> None:
        self.is_stopped = True
        self._deadline.stop()

    def errors(self) -> int:
        """Waits for the proof. One that was cut short counts as an error."""
        self.is_proved.wait()
        return self._errors

    def _tell(self, **news: object) -> None:
        with self._telling:
            self.state = self.state.model_copy(update=news)
        if not self.is_stopped:
            self._changed()

    def _run(self, snapshot: Snapshot) -> None:
        try:
            with ThreadPoolExecutor(1) as pool, contextlib.suppress(OutOfTime):
                self._review(snapshot, pool)
            if self.state.verdict == "checking":
                self._tell(verdict="failed", summary=Phrase("The time limit ran out before the game was checked."))
        except Exception as error:  # whatever it is, the page must not wait for ever, or show green
            self._tell(verdict="failed", summary=f"Lockwright has a bug ({type(error).__name__}: {error}).")
        finally:
            self.is_numbered.set()
            self.is_proved.set()

    def _review(self, snapshot: Snapshot, pool: ThreadPoolExecutor) -> None:
        typesetting: list[Future[Findings]] = []

        def numbered(checked: Checked) -> None:
            self.numbered = checked
            self.is_numbered.set()
            typesetting.append(pool.submit(self._typeset, checked))

        checked = check(self.file, Options(scripts=True, deadline=self._deadline, numbered=numbered), snapshot)
        summary = checked.summary() if checked.ok else ""
        self._errors = len(checked.errors)
        self.is_proved.set()
        self._report(checked, summary, is_final=not typesetting)
        if typesetting:
            checked.add(typesetting[0].result())
            self._report(checked, summary, is_final=True)

    def _report(self, checked: Checked, summary: str, is_final: bool) -> None:
        game = checked.pack.editions[0] if checked.pack else None
        findings = shown_findings(checked.findings, game)
        for told, finding in zip(findings, checked.findings, strict=False):
            told.card = _card_of(finding, checked)
            told.place = place_of(finding.span, checked.source) if checked.source else []
        verdict = "errors" if not checked.ok else "sound" if is_final and not self.is_stopped else "checking"
        self.findings = checked.findings
        errors = sum(finding.severity == "error" for finding in checked.findings)
        news: dict[str, object] = {
            "verdict": verdict,
            "findings": findings,
            "errors": errors,
            "proved": game is not None,
        }
        puzzles = checked.analysis.placed if checked.analysis else []
        news["puzzles"] = [placed.as_json() | {"is_proved": placed.is_proved} for placed in puzzles]
        if game and checked.simulation:
            news["cards"] = cards_of(game, checked.simulation.hardest_keys)
        self._tell(summary=Phrase("This game {summary}", summary=summary) if checked.ok else "", **news)

    def _typeset(self, checked: Checked) -> Findings:
        assert checked.pack
        pack = checked.pack
        game = checked.pack.editions[0]
        wanted = sorted(wanted_of(pack), key=lambda each: (each.piece["name"] != self.first, each.side != "front"))

        def tell() -> None:
            drawn = [each for each in wanted if each.key in self.faces and self.faces[each.key].svg]
            self._tell(
                **{side: {e.piece["name"]: e.key for e in drawn if e.side == side} for side in ("front", "back")}
            )

        with self._telling:
            if self.state.cards is None:  # the proof may have been quicker, and knows more of them
                self.state = self.state.model_copy(update={"cards": cards_of(game)})
        missing = [each for each in wanted if each.key not in self.faces]
        for faces in typeset(pack, missing) if missing else [{}]:
            self.faces.update(faces)
            if self.is_stopped:
                raise OutOfTime
            tell()
        flaws = [flaw for each in wanted for flaw in self.faces[each.key].flaws]
        for key in list(self.faces)[: -3 * len(wanted) - 200]:
            if all(key != each.key for each in wanted):
                self.faces.pop(key, None)
        return locate(Opened(self.file, pack, checked), game, flaws)

    def graph(self, view: str, language: str) -> bytes:
        """Returns the SVG of one view of the game's map, which is empty if there is none to draw."""
        self.is_proved.wait()
        checked = self.numbered
        key = f"{view} {language}"
        with self._drawing:
            if key not in self._graphs and checked and self.state.verdict != "failed" and not self.is_stopped:
                self._graphs[key] = draw(graph_of(checked, view), "svg", waits_of(checked), language)
        return self._graphs.get(key, b"")


def _card_of(finding: Finding, checked: Checked) -> str:
    """Returns the card in whose lines a finding stands, or else the first that it names."""
    tree = checked.source.tree if checked.source else None
    cards = lookup(tree, "cards")
    names = list(cards) if isinstance(cards, Nodes) else []

    def place(span: Span) -> tuple[int, int]:
        return span.line, span.column

    above = [key for key in (*(tree or ()), *names) if key.span.document is finding.span.document]
    last = max(
        (key for key in above if place(key.span) <= place(finding.span)), key=lambda key: place(key.span), default=None
    )
    if any(last is name for name in names):
        return str(last)
    return next(iter(finding.names), "") if GAMES[checked.game].has_gallery else ""
