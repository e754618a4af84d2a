"""Printing a game, with what went wrong on the page traced back to the line that wrote it."""

import contextlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from lockwright.deadline import DEFAULT_TIME_LIMIT, Deadline, OutOfTime, Progress, silent
from lockwright.findings import Document, Finding, Findings, Phrase, Refused, Span, has_errors, stops_the_game
from lockwright.pipeline.opened import Opened
from lockwright.printing import faces
from lockwright.printing.card_faces import Piece
from lockwright.printing.flaws import Flaw, Unprintable
from lockwright.printing.games import printing_of
from lockwright.printing.paper import sheets
from lockwright.printing.paper.lesson_sheets import has_a_key, key_pdf
from lockwright.printing.press import Press
from lockwright.printing.sizes import CannotPrint, Setup
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.files import Content, shown_path
from lockwright.runtime.stored.games import AnyGame
from lockwright.runtime.text.plain import fold

if TYPE_CHECKING:
    from lockwright.escape.overview.walkthrough import Section
    from lockwright.pipeline.checked import Checked
    from lockwright.publishing.app import App

QUICK_LOOK = 10  # seconds to find the solution that the app shows to a team that gives up


@contextlib.contextmanager
def pressing(
    opened: Opened, game: AnyGame, findings: Findings, low_ink: bool = False, progress: Progress = silent
) -> Iterator[Press]:
    """Yields a press for this game.

    The press's flaws are added to `findings` when the block ends. Raises Refused if it cannot print at all.
    """
    try:
        with Press(game, opened.pack.assets, low_ink, progress) as press:
            yield press
    except Unprintable as jam:
        raise Refused(*locate(opened, game, [jam.flaw])) from None
    findings += locate(opened, game, press.flaws)


def locate(opened: Opened, game: AnyGame, flaws: list[Flaw]) -> Findings:
    """Returns flaws on the page as findings, each at the line of the text or picture that it is about."""
    findings = Findings()
    for flaw in dict.fromkeys(flaws):
        owner, key = flaw.source
        users = (
            [card.name for card in game.cards if key in (card.art, getattr(card, "back", ""))]
            if owner == "asset"
            else [owner]
        )
        span = (
            _place(opened.checked, game.language, owner, key)
            if opened.checked
            else Span(Document(shown_path(opened.path)))
        )
        names = tuple(name for name in users if name and name != "theme")
        findings.append(Finding(flaw.rule, flaw.message, span, flaw.hint, names, is_grave=flaw.is_grave))
    if game.language != opened.pack.editions[0].language:
        findings = Findings(finding.of_translation(game.language) for finding in findings)
    return opened.checked.unsilenced(findings) if opened.checked else findings.in_order()


def _place(checked: "Checked", language: str, owner: str, key: str) -> Span:
    """Returns where a text, an asset or a key of the theme was written."""
    scenario = checked.scenarios[language]
    if owner == "asset" and checked.assets:
        return checked.assets.spans[key]
    if owner == "theme" and scenario.theme and scenario.theme.has(key):
        return scenario.theme.where(key)
    puzzles = [placed.solution.puzzle for placed in checked.analysis.placed] if checked.analysis else []
    places = [name for puzzle in puzzles if puzzle for name in puzzle.places if fold(name) == fold(owner)]
    if key == "piece" and places:
        return places[0].span
    span: Span = getattr(scenario, "cards", {}).get(owner, scenario).where(key)
    return span


def typeset_everything(checked: "Checked", progress: Progress) -> Findings:
    """Returns what `build` and `print` would find on the page, in every language."""
    pack = checked.forced
    assert pack
    opened = Opened(checked.file, pack, checked)
    findings = Findings()
    setup = Setup()
    for game in pack.editions:
        try:
            with pressing(opened, game, findings, progress=progress) as press:
                printed_matter(opened, press, setup)
        except Refused as refused:
            findings += refused.findings
    return findings


def printed_matter(opened: Opened, press: Press, setup: Setup) -> dict[str, Content]:
    """Returns every PDF that this game has, by its part."""
    analysis = opened.checked.analysis if opened.checked else None
    parts = ["cards", "rules"]
    if has_a_key(press.game):
        parts.append("key")
    if press.game.inserts:
        parts.append("inserts")
    if analysis and analysis.solution is not None:
        parts.append("solution")
    pieces = pieces_of(opened, press.game, setup)
    return {part: part_pdf(opened, press, part, setup, pieces) for part in parts}


def add_to_app(
    app: "App",
    opened: Opened,
    editions: Iterable[AnyGame],
    findings: Findings,
    progress: Progress,
    with_solution: bool = True,
    force: bool = False,
) -> None:
    """Adds a game's editions to the app.

    A translation that has errors on the page is left out, unless `force` is set.
    """
    solution = solution_of(opened, QUICK_LOOK) if with_solution else None
    for game in editions:
        own = Findings()
        with pressing(opened, game, own, progress=progress) as press:
            app.add(opened.pack, press, booklet_of(game, solution) if with_solution else [])
        if has_errors(own) and not (stops_the_game(own) or force):
            app.leave_out(opened.pack, game.language)
        findings += own


def solution_of(opened: Opened, seconds: float) -> list[int] | None:
    """Returns a winning play, if one is known or can be found in this time."""
    from lockwright.escape.proof.prover import Prover

    game = opened.pack.editions[0]
    analysis = opened.checked.analysis if opened.checked else None
    if analysis and analysis.proof:
        return analysis.solution
    try:
        return Prover(game, Deadline(seconds)).solution if isinstance(game, Adventure) else None
    except OutOfTime:
        return None


def booklet_of(game: AnyGame, solution: list[int] | None) -> "list[Section]":
    """Returns the sections of a game's solution booklet. A clue game has none."""
    from lockwright.escape.overview.booklet import booklet

    return booklet(game, solution) if isinstance(game, Adventure) else []


def pieces_of(opened: Opened, game: AnyGame, setup: Setup) -> list[Piece]:
    """Returns a game's cards and components at the size that the setup asks for."""
    return faces.pieces(game, setup.card or printing_of(game).USUAL_CARD)


def part_pdf(opened: Opened, press: Press, part: str, setup: Setup, pieces: list[Piece]) -> Content:
    """Returns the PDF of one part, such as "cards" or "rules". Raises CannotPrint if the game has no such part."""
    if part in ("cards", "contact"):
        return (sheets.cards_pdf if part == "cards" else sheets.contact_pdf)(press, pieces, setup)
    from lockwright.printing.paper import box, documents

    if part == "box":
        return box.box_pdf(press, pieces, setup)
    if part == "calibration":
        return sheets.calibration_pdf(press, setup)
    if part == "rules":
        return documents.rules_pdf(press, setup.paper)
    if part == "key":
        if not has_a_key(press.game):
            raise CannotPrint(Phrase("this game asks no questions, so it has no key. Try `--part solution`."))
        return key_pdf(press, setup.paper)
    if part == "inserts":
        if not press.game.inserts:
            raise CannotPrint(Phrase("this game has no `inserts`."))
        return documents.inserts_pdf(press, setup.paper)
    if not isinstance(press.game, Adventure):
        raise CannotPrint(Phrase("a clue deck has no solution booklet."))
    solution = solution_of(opened, DEFAULT_TIME_LIMIT)
    if solution is None:
        raise CannotPrint(
            Phrase("no way to win this adventure was found, so it has no solution booklet. Run `lockwright check`.")
        )
    return documents.solution_pdf(press, setup.paper, booklet_of(press.game, solution))
