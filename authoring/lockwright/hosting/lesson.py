"""One lesson: its teams and the teacher's orders. All of it is on disk, so that a restart loses nothing."""

import contextlib
import secrets
import time
import unicodedata
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from lockwright.runtime.files import write_atomically
from lockwright.runtime.record import Record, read_record
from lockwright.runtime.shape import Damaged, from_data, parse_json, to_json
from lockwright.runtime.text import fold, printable

FORMAT = 1
ROSTER = "lesson.roster"  # not .json, since it lies among the logs
MAX_TEAMS, MAX_NAME, MAX_MESSAGE = 60, 30, 2000
LIBERTIES = ("pause", "undo", "timer")
SAME_LESSON = 6 * 3600  # seconds without a move, after which `host` begins a new one
CLOCK_EVERY = 15  # seconds; a log in which only the clock has moved is written no more often


@dataclass
class Team:
    number: int
    name: str
    token: str  # known to its phone alone
    messages: list[str] = field(default_factory=list)


@dataclass
class Roster:
    rules: str  # the game's fingerprint
    id: str
    secret: str
    format: int = FORMAT
    running: bool = False
    allowed: list[str] = field(default_factory=list)
    joined: int = 0  # teams so far, removed ones too
    teams: list[Team] = field(default_factory=list)


class NotAdmitted(Exception):
    """Its argument is the phrase that says why."""


class Lesson:
    def __init__(self, folder: Path, roster: Roster) -> None:
        self.folder, self.roster = folder, roster
        self.logs: dict[int, Record] = {}
        self.heard: dict[int, float] = {}  # when each team last reported
        self._revisions: dict[int, int] = {}
        self._written: dict[int, int] = {}  # the clock in each team's file

    @classmethod
    def begin(cls, logs: Path, rules: str, secret: str = "") -> "Lesson":
        roster = Roster(rules, secrets.token_hex(4), secret or secrets.token_urlsafe(16))
        lesson = cls(logs / f"{datetime.now():%Y-%m-%d-%H%M%S}-{roster.id}", roster)
        lesson.save()
        return lesson

    @classmethod
    def resume(cls, logs: Path, rules: str) -> "Lesson | None":
        """The latest lesson of this very game, if it is recent."""
        recent = [file for file in logs.glob(f"*/{ROSTER}") if time.time() - file.parent.stat().st_mtime < SAME_LESSON]
        for file in sorted(recent, key=lambda each: -each.stat().st_mtime_ns):
            try:
                lesson = cls(file.parent, from_data(Roster, parse_json(file.read_bytes())))
            except Damaged as damaged:
                raise Damaged(f"{file} is damaged: {damaged}. Begin another lesson with --new.") from None
            if lesson.roster.rules == rules and lesson.roster.format <= FORMAT:
                for team in lesson.roster.teams:
                    with contextlib.suppress(Damaged):  # the team's phone sends it again
                        lesson.logs[team.number] = read_record(lesson.file_of(team))
                return lesson
        return None

    def save(self) -> None:
        write_atomically(self.folder / ROSTER, to_json(self.roster))

    def file_of(self, team: Team) -> Path:
        return self.folder / f"team-{team.number:02}.json"

    def team_with(self, token: str) -> Team | None:
        return next((team for team in self.roster.teams if team.token == token), None)

    def join(self, token: str, name: str) -> Team:
        if known := self.team_with(token):
            return known  # its first answer was lost on the way
        visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf" or letter == "\u200d")
        name = printable(" ".join(visible.split()))[:MAX_NAME]
        if not name:
            raise NotAdmitted("class_name")
        if any(fold(team.name) == fold(name) for team in self.roster.teams):
            raise NotAdmitted("class_taken")
        if len(self.roster.teams) >= MAX_TEAMS:
            raise NotAdmitted("class_full")
        self.roster.joined += 1
        self.roster.teams.append(team := Team(self.roster.joined, name, token))
        self.save()
        return team

    def hear(self, team: Team, revision: int, log: Record | None) -> None:
        """A phone sends its whole log each time. One that was overtaken on the way is dropped."""
        self.heard[team.number] = time.monotonic()
        if log is None or revision <= self._revisions.get(team.number, 0):
            return
        log, before = replace(log, team=team.name, messages=list(team.messages)), self.logs.get(team.number)
        is_news = before is None or replace(before, elapsed=log.elapsed) != log
        if is_news or log.elapsed >= self._written.get(team.number, 0) + CLOCK_EVERY:
            write_atomically(self.file_of(team), to_json(log))
            self._written[team.number] = log.elapsed
        self.logs[team.number], self._revisions[team.number] = log, revision

    def orders(self, team: Team) -> dict[str, object]:
        return {"running": self.roster.running, "allowed": self.roster.allowed, "messages": team.messages}

    def tell(self, text: str, number: int | None) -> None:
        """One team, or all."""
        for team in self.roster.teams:
            if number in (None, team.number):
                team.messages.append(text[:MAX_MESSAGE])

    def remove(self, number: int) -> None:
        """Its log stays in the folder."""
        self.roster.teams = [team for team in self.roster.teams if team.number != number]
