"""Summaries of play logs as tables: for the terminal, a page and a spreadsheet."""

from collections import Counter
from typing import Any, NamedTuple

from lockwright.findings import count
from lockwright.publishing.logs.summary import QuestionResult, Summary, TeamSummary
from lockwright.publishing.pages import styles
from lockwright.resources import render
from lockwright.runtime.text.plain import clock
from lockwright.source.sheets.saving import csv_bytes

_TEAM_COLUMNS = ["team", "result", "time", "stuck longest", "typed in vain", "hints read", "told by the teacher"]
_TEAM_COLUMNS += ["penalties"]


class ReportTable(NamedTuple):
    """A titled table of texts."""

    title: str
    columns: list[str]
    rows: list[list[str]]


def headline(summary: Summary) -> str:
    """Returns the sentence that says how many teams played and won."""
    time = f", in a median of {clock(summary['median_seconds'] or 0)} before penalties" if summary["won"] else ""
    lesson = f", lesson {summary['lesson']}" if summary["lesson"] else ""
    return f"{summary['title']}{lesson}: {count(summary['games'], 'game')}, {summary['won']} won{time}."


def totals(summary: Summary) -> list[ReportTable]:
    """Returns the tables that add up all teams."""
    tables = []
    for title, rows in (
        ("Questions that teams got wrong", summary["questions"]),
        ("Where teams stalled", summary["stalls"]),
        ("Hints taken", summary["hints"]),
        ("Wrong answers", summary["wrong_answers"]),
    ):
        columns = [name.removesuffix("_seconds") for name in rows[0]] if rows else []
        cells = [[_cell(name, value, summary["cards"]) for name, value in row.items()] for row in rows]
        tables.append(ReportTable(title, columns, cells))
    return tables


def _cell(column: str, value: Any, cards: dict[str, str]) -> str:
    if column == "card":
        return cards.get(value, str(value))
    return clock(value) if column.endswith("_seconds") else str(value)


def by_team(summary: Summary) -> ReportTable:
    """Returns a row for each team, with its result and where it struggled."""
    return ReportTable("Team by team", _TEAM_COLUMNS, [_row(team, summary["cards"]) for team in summary["teams"]])


def by_question(summary: Summary) -> ReportTable:
    """Returns a row for each question, with each team's result."""
    results = [{_heading(each): _in_words(each) for each in team["questions"]} for team in summary["teams"]]
    questions = {_heading(each): each for team in summary["teams"] for each in team["questions"]}
    rows = [
        [each["number"], each["question"], each["lock"], *(own.get(heading, "") for own in results)]
        for heading, each in questions.items()
    ]
    return ReportTable(
        "Question by question", ["no.", "question", "lock", *(team["team"] for team in summary["teams"])], rows
    )


def _heading(result: QuestionResult) -> str:
    return f"{result['number']}. {' '.join(result['question'].split())} [{result['lock']}]"


def _in_words(result: QuestionResult) -> str:
    tries = result["wrong_tries"]
    near = f"{result['near_misses']} almost right" if result["near_misses"] else ""
    if result["result"] == "right":
        misses = " and ".join(filter(None, [f"{tries} wrong" if tries else "", near]))
        return f"right after {misses}" if misses else "right"
    verdict = f"wrong {tries} times" if tries > 1 else result["result"]
    return f"{verdict} ({near})" if near else verdict


def _row(team: TeamSummary, cards: dict[str, str]) -> list[str]:
    def printed(name: str) -> str:
        return cards.get(name, name)

    result = [team["ending"] or ("gave up" if team["gave_up"] else "unfinished"), team["reached"]]
    if team["stars"] is not None:
        result.append(count(team["stars"], "star"))
    if team["self_declared"]:
        result.append("self-declared")
    if team["went_ahead"]:
        result.append(f"skipped ahead to {' and '.join(map(printed, team['went_ahead']))}")
    tiers = Counter[str]()
    hints = []
    for hint in team["hints"]:
        tiers[card := printed(hint["card"])] += 1
        what = f"hint {tiers[card]} for {card}" if hint["kind"] == "hint" else f"help to find {card}"
        hints.append(f"{clock(hint['at'])} {what}")
    typed = [
        f"{clock(each['at'])} {each['answer']}" + (each["card"] and f" ({printed(each['card'])})")
        for each in team["typed"]
    ]
    stuck = f"{clock(team['stuck_seconds'])} {team['stuck']}"
    penalties = [f"{clock(each['at'])} {printed(each['card'])}".strip() for each in team["penalties"]]
    penalties += [f"{clock(team['lost_seconds'])} lost, with wrong answers"] * bool(team["lost_seconds"])
    lists = ["\n".join(lines) for lines in (typed, hints, team["messages"], penalties)]
    return [team["team"], ", ".join(filter(None, result)), clock(team["seconds"]), stuck, *lists]


def logs_html(summaries: list[Summary]) -> bytes:
    """Returns a page with all the tables of these summaries."""
    games = [(headline(summary), [by_question(summary), by_team(summary), *totals(summary)]) for summary in summaries]
    return render("board/logs.html", games=games, style=styles("desk.css", "board/board.css")).encode()


def logs_csv(summaries: list[Summary]) -> bytes:
    """Returns a row for each team. After the columns that every game has, there is one for each question."""
    teams = [(summary, team) for summary in summaries for team in summary["teams"]]
    headings = list(dict.fromkeys(_heading(each) for _, team in teams for each in team["questions"]))
    rows = []
    for summary, team in teams:
        results = {_heading(each): _in_words(each) for each in team["questions"]}
        own = [summary["title"], *_row(team, summary["cards"]), summary["lesson"]]
        rows.append(own + [results.get(heading, "") for heading in headings])
    return csv_bytes([["game", *_TEAM_COLUMNS, "lesson", *headings], *rows])
