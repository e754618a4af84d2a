"""Summaries of play logs as tables: for the terminal, a page and a spreadsheet."""

from collections import Counter
from typing import Any, NamedTuple

from lockwright.findings import count
from lockwright.publishing.pages import styles
from lockwright.resources import render
from lockwright.runtime.text.plain import clock
from lockwright.source.sheets.saving import csv_bytes

Summary = dict[str, Any]
_TOTALS = {"questions": "Questions that teams got wrong"}
_TOTALS |= {"stalls": "Where teams stalled", "hints": "Hints taken", "wrong_answers": "Wrong answers"}
_TEAM_COLUMNS = ["team", "result", "time", "stuck longest", "typed in vain", "hints read", "told by the teacher"]
_TEAM_COLUMNS += ["penalties"]


class Table(NamedTuple):
    title: str
    columns: list[str]
    rows: list[list[str]]


def headline(summary: Summary) -> str:
    time = f", in a median of {clock(summary['median_seconds'])} before penalties" if summary["won"] else ""
    lesson = f", lesson {summary['lesson']}" if summary["lesson"] else ""
    return f"{summary['title']}{lesson}: {count(summary['games'], 'game')}, {summary['won']} won{time}."


def totals(summary: Summary) -> list[Table]:
    return [
        Table(
            title,
            [name.removesuffix("_seconds") for row in summary[key][:1] for name in row],
            [[clock(v) if k.endswith("_seconds") else str(v) for k, v in row.items()] for row in summary[key]],
        )
        for key, title in _TOTALS.items()
    ]


def by_team(summary: Summary) -> Table:
    return Table("Team by team", _TEAM_COLUMNS, [_row(team) for team in summary["teams"]])


def _row(team: Summary) -> list[str]:
    result = [team["ending"] or ("gave up" if team["gave_up"] else "unfinished"), team["reached"]]
    if team["stars"] is not None:
        result.append(count(team["stars"], "star"))
    if team["self_declared"]:
        result.append("self-declared")
    if team["went_ahead"]:
        result.append(f"skipped ahead to {' and '.join(team['went_ahead'])}")
    tiers, hints = Counter[str](), []
    for hint in team["hints"]:
        tiers[card := hint["card"]] += 1
        what = f"hint {tiers[card]} for {card}" if hint["kind"] == "hint" else f"help to find {card}"
        hints.append(f"{clock(hint['at'])} {what}")
    typed = [
        f"{clock(each['at'])} {each['answer']}" + (each["card"] and f" ({each['card']})") for each in team["typed"]
    ]
    stuck = f"{clock(team['stuck_seconds'])} {team['stuck']}"
    penalties = [f"{clock(each['at'])} {each['card']}".strip() for each in team["penalties"]]
    penalties += [f"{clock(team['lost_seconds'])} lost, with wrong answers"] * bool(team["lost_seconds"])
    lists = ["\n".join(lines) for lines in (typed, hints, team["messages"], penalties)]
    return [team["team"], ", ".join(filter(None, result)), clock(team["seconds"]), stuck, *lists]


def logs_html(summaries: list[Summary]) -> bytes:
    games = [(headline(summary), [by_team(summary), *totals(summary)]) for summary in summaries]
    return render("board/logs.html", games=games, style=styles("desk.css", "board/board.css")).encode()


def logs_csv(summaries: list[Summary]) -> bytes:
    rows = [[summary["title"], *row, summary["lesson"]] for summary in summaries for row in by_team(summary).rows]
    return csv_bytes([["game", *_TEAM_COLUMNS, "lesson"], *rows])
