"""A checked source in the forms that commands give it: a graph, a walkthrough and JSON."""

import contextlib
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from lockwright.findings import Refused
from lockwright.findings.machine import as_json
from lockwright.pipeline.checked import Checked
from lockwright.pipeline.games import game_of
from lockwright.runtime.files import portable, shown_path
from lockwright.runtime.shape import Damaged
from lockwright.source.disk.paths import keep_inside

if TYPE_CHECKING:
    import networkx as nx

    from lockwright.escape.overview.walkthrough import Section


def graph_of(checked: Checked, view: str = "cards") -> "nx.MultiGraph[str]":
    """Returns a checked game as a graph of its "cards" or of its "puzzles"."""
    return game_of(checked).graph(checked, view)


def waits_of(checked: Checked, logs: Sequence[Path] = ()) -> dict[str, float]:
    """Returns how long teams took over each puzzle. With no `logs`, it reads those that lie in the usual places."""
    from lockwright.pipeline.lesson_logs import studio_logs
    from lockwright.publishing.logs.finding import read_logs
    from lockwright.publishing.logs.summing import median_waits

    if logs:
        return median_waits(record for game in read_logs(logs) for record in game)
    places = (checked.file.parent / "logs", Path("logs", portable(checked.slug)), studio_logs(checked.file))
    usual = [folder for folder in places if folder.is_dir()]
    titles = {game.title for game in checked.pack.editions} if checked.pack else set()
    with contextlib.suppress(Damaged, Refused):  # `lockwright logs` says what is wrong with it
        for entry in (entry for folder in usual for entry in (folder, *folder.rglob("*"))):
            keep_inside(entry, checked.file.parent)
        return median_waits(record for game in read_logs(usual) for record in game if record.title in titles)
    return {}


def walkthrough_of(checked: Checked) -> "list[Section]":
    """Returns the sections of a checked game's walkthrough."""
    return game_of(checked).walkthrough(checked)


def json_of(checked: Checked) -> dict[str, object]:
    """Returns a checked game as `check --format json` gives it."""
    analysis = checked.analysis
    return {
        "path": shown_path(checked.file),
        "game": checked.game,
        "cards": checked.cards,
        "solvable": checked.solvable,
        "solution": checked.solution,
        "numbers": checked.pack.numbers() if checked.pack else {},
        "puzzles": [placed.as_json() for placed in analysis.placed] if analysis else [],
        "answers": [answer._asdict() for answer in analysis.answers] if analysis else [],
        "pacing": analysis.pacing.as_json(analysis.adventure) if analysis and analysis.pacing else None,
        "simulation": asdict(checked.simulation) if checked.simulation else None,
        "findings": [as_json(finding) for finding in checked.findings],
    }
